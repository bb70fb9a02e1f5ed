//! Exact odds, reasons, best guesses and no-guess boards for Minesweeper.

mod guess;
mod odds;

pub use guess::best_move;
pub use odds::{Odds, odds};
