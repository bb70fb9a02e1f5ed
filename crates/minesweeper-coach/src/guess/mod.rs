//! The move most likely to win the game.

use oraksil_minesweeper::Position;
use oraksil_minesweeper::advice::{Guess, OddsError};

/// The coach's move: a safe cell if there is one, or else its best guess. `None` once only mines are closed.
///
/// # Errors
/// As for [`odds`](crate::odds()).
pub fn best_move(position: &Position) -> Result<Option<Guess>, OddsError> {
    let odds = crate::odds(position)?;
    let moves = odds.probabilities().enumerate().filter_map(|(cell, risk)| Some(Guess { cell, risk: risk? }));
    Ok(moves.filter(|guess| guess.risk < 1.0).min_by(|a, b| a.risk.total_cmp(&b.risk)))
}
