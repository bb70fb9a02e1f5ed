//! The puzzle of the day.

use oraksil_minesweeper::{Cell, Layout, Level};

use super::deal::deal_no_guess;
use super::dice::Dice;

/// The no-guess board for a calendar date, counted in days from 1970-01-01, and the cell to start from.
///
/// It is the first board in a fixed random sequence that logic can clear, so a change to the solver cannot change it.
pub fn daily(level: Level, day: i32) -> (Layout, Cell) {
    let setup = level.setup();
    let seed = u64::from(day.cast_unsigned()) << 32 | setup.mines() as u64;
    let start = Dice::new(!seed).below(setup.size().area());
    let layout = deal_no_guess(setup.size(), setup.mines(), start, seed).expect("the levels are sparse enough");
    (layout, start)
}
