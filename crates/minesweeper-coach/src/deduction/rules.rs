//! The two rules.

use oraksil_minesweeper::Cell;

use super::knowledge::Knowledge;
use super::step::Step;
use super::window::Window;

impl Knowledge {
    /// A live number that has all its mines, or needs every cell it has left.
    pub fn one_clue_step(&self, clue: Cell) -> Option<Step> {
        let cells = self.unsettled_window(clue);
        let (safe, mines) = match self.missing(clue) {
            0 => (cells, Window::EMPTY),
            missing if missing == cells.len() => (Window::EMPTY, cells),
            _ => return None,
        };
        Some(Step { filled: clue, hungry: clue, centre: clue, width: self.size().width(), safe, mines })
    }

    /// The pairs of `clue` and a number that shares a cell with it, in which one needs so many more mines than the
    /// other that all its own cells are mines, and all the other's own cells are safe.
    pub fn two_clue_steps(&self, clue: Cell) -> impl Iterator<Item = Step> {
        let width = self.size().width();
        let cells = self.unsettled_window(clue);
        let partners = cells.offsets().fold(Window::EMPTY, |partners, offset| {
            let shared = offset.from(clue, width);
            partners | (self.neighbour_window(shared) - self.unsettled_window(shared)).moved_to(offset)
        });
        (partners - Window::CENTRE).offsets().filter_map(move |offset| {
            let partner = offset.from(clue, width);
            self.number(partner)?;
            let partner_cells = self.unsettled_window(partner).moved_to(offset);
            let (own, partners_own) = (cells - partner_cells, partner_cells - cells);
            let excess = self.missing(clue) - self.missing(partner);
            let (filled, hungry, safe, mines) = if cells == partner_cells {
                return None;
            } else if excess == own.len() {
                (partner, clue, partners_own, own)
            } else if -excess == partners_own.len() {
                (clue, partner, own, partners_own)
            } else {
                return None;
            };
            Some(Step { filled, hungry, centre: clue, width, safe, mines })
        })
    }
}
