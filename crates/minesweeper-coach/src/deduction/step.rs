//! The outcome of a rule.

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::Finding;

use super::window::Window;

/// What one number, or a pair of them, settles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    /// The number whose unshared cells are safe. It equals `hungry` when one number is enough.
    pub filled: Cell,
    /// The number whose unshared cells are mines.
    pub hungry: Cell,
    pub(super) centre: Cell,
    pub(super) width: usize,
    pub(super) safe: Window,
    pub(super) mines: Window,
}

impl Step {
    pub fn safe(self) -> impl Iterator<Item = Cell> {
        self.safe.cells(self.centre, self.width)
    }

    pub fn mines(self) -> impl Iterator<Item = Cell> {
        self.mines.cells(self.centre, self.width)
    }

    pub fn findings(self) -> impl Iterator<Item = (Cell, Finding)> {
        self.safe().map(|cell| (cell, Finding::Safe)).chain(self.mines().map(|cell| (cell, Finding::Mine)))
    }
}
