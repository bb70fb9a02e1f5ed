//! How a wrong answer is shown to be wrong.

use crate::advice::Finding;
use crate::{Cell, Layout, Tile};

/// A layout that fits every number in view, and in which `cell` is not what the player called it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    pub layout: Layout,
    pub cell: Cell,
}

impl Refutation {
    /// What the player called the cell.
    pub fn called(&self) -> Finding {
        if self.layout.is_mine(self.cell) { Finding::Safe } else { Finding::Mine }
    }

    /// What a cell shows when the layout is drawn over a board on which it showed `before`.
    pub fn tile(&self, cell: Cell, before: Tile) -> Tile {
        match (self.layout.is_mine(cell), cell == self.cell) {
            (true, true) => Tile::Exploded,
            (true, false) => Tile::Mine,
            (false, true) => Tile::WrongFlag,
            (false, false) => before,
        }
    }
}
