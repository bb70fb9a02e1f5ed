//! What the numbers alone settle, for a position whose mine total is not known.

use oraksil_minesweeper::advice::OddsError;
use oraksil_minesweeper::{Position, Size};

use super::board::Board;
use super::tally::Rest;
use super::{Counter, Odds};

/// Whether some layout, of however many mines, fits these numbers. Numbers too complex to count are taken to fit.
pub fn numbers_fit(size: Size, clues: Vec<Option<u8>>) -> bool {
    let Ok(position) = Position::new(size, size.area(), clues) else { return false };
    let built = Board::new(&position).and_then(|board| Counter::default().build(&board));
    built != Err(OddsError::Impossible)
}

/// Odds that are 0 or 1 exactly where every layout of any total agrees. The other chances mean nothing.
pub(crate) fn odds_for_any_total(position: &Position) -> Result<Odds, OddsError> {
    let board = Board::new(position)?;
    let mut counter = Counter::default();
    counter.build(&board)?;
    // Imaginary cells away from the numbers, with room for whatever number of mines the frontier leaves over.
    let mines = counter.frontier.cells + 1;
    counter.weigh(Rest { cells: 2 * mines, mines })?;
    Ok(counter.odds(&board, position.size()))
}
