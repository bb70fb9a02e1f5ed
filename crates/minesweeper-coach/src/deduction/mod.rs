//! The reasoning that players do by eye: from one number, or from two that share cells.
//!
//! Hints, no-guess dealing and the review all reason through [`Knowledge`].

mod knowledge;
mod rules;
mod step;
mod window;

pub(crate) use knowledge::Knowledge;
pub(crate) use step::Step;

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::Finding;

use crate::Odds;

impl Odds {
    /// What every layout agrees on for a closed cell.
    pub(crate) fn finding(&self, cell: Cell) -> Option<Finding> {
        self.is_safe(cell).then_some(Finding::Safe).or(self.is_mine(cell).then_some(Finding::Mine))
    }
}
