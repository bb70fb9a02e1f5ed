//! The move most likely to win the game. `docs/internals/minesweeper-odds.md` explains the method.

mod chart;
mod endgame;
mod features;
mod forced;
mod forecast;
mod guesser;
mod lookahead;
mod network;
mod shortlist;
#[cfg(any(test, feature = "training"))]
mod training;

use oraksil_minesweeper::Position;
use oraksil_minesweeper::advice::{Guess, OddsError};

use crate::odds::Counter;
use crate::odds::board::Board;
pub(crate) use forecast::Forecast;
pub use forecast::outlook;
pub(crate) use guesser::Guesser;
#[cfg(feature = "training")]
pub use training::Trainer;

/// The coach's move: a safe cell if there is one, or else the guess most likely to win the game.
/// `None` once only mines are closed.
///
/// Its effort is bounded by the work done, so a position always gets the same answer.
///
/// # Errors
/// As for [`odds`](crate::odds()).
pub fn best_move(position: &Position) -> Result<Option<Guess>, OddsError> {
    let mut board = Board::new(position)?;
    let mut counter = Counter::default();
    while counter.deduce(&mut board)? && board.safe().is_empty() {}
    if let Some(&spot) = board.safe().iter().min() {
        return Ok(Some(Guess { cell: board.cell(spot), risk: 0.0 }));
    }
    Ok((board.unknown_count() > 0).then(|| {
        let spot = Guesser::default().best(&board, &counter);
        Guess { cell: board.cell(spot), risk: counter.chance(&board, spot) }
    }))
}
