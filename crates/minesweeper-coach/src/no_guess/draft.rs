//! A layout in the making.

use oraksil_minesweeper::advice::NoGuessError;
use oraksil_minesweeper::{Cell, Layout, Size};

use super::dice::Dice;

/// Mines that may still be moved, none of them on or beside the first cell.
pub(super) struct Draft {
    size: Size,
    start: Cell,
    /// The mines asked for. During repair a few more or fewer are `placed`.
    wanted: usize,
    placed: usize,
    is_mine: Vec<bool>,
    /// The cells that may hold a mine, in no particular order.
    sites: Vec<Cell>,
}

impl Draft {
    pub fn new(size: Size, wanted: usize, start: Cell) -> Result<Self, NoGuessError> {
        if start >= size.area() {
            return Err(NoGuessError::StartOffBoard);
        }
        let mut in_opening = vec![false; size.area()];
        size.neighbours(start).chain([start]).for_each(|cell| in_opening[cell] = true);
        let sites: Vec<Cell> = (0..size.area()).filter(|&cell| !in_opening[cell]).collect();
        if wanted > sites.len() {
            return Err(NoGuessError::NoRoom);
        }
        Ok(Self { size, start, wanted, placed: 0, is_mine: vec![false; size.area()], sites })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn sites(&self) -> &[Cell] {
        &self.sites
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.is_mine[cell]
    }

    pub fn mine_count(&self) -> usize {
        self.placed
    }

    pub fn safe_count(&self) -> usize {
        self.size.area() - self.placed
    }

    /// How many more mines are placed than were asked for.
    pub fn surplus(&self) -> isize {
        self.placed as isize - self.wanted as isize
    }

    /// Lays all the mines afresh, uniformly.
    pub fn scatter(&mut self, dice: &mut Dice) {
        self.is_mine.fill(false);
        dice.draw(&mut self.sites, self.wanted).iter().for_each(|&mine| self.is_mine[mine] = true);
        self.placed = self.wanted;
    }

    /// Adds or removes a mine, and returns the change in their number.
    pub fn flip(&mut self, cell: Cell) -> i8 {
        self.is_mine[cell] ^= true;
        let change = if self.is_mine[cell] { 1 } else { -1 };
        self.placed = self.placed.wrapping_add_signed(change.into());
        change
    }

    pub fn into_layout(self) -> Layout {
        Layout::new(self.size, self.sites.into_iter().filter(|&cell| self.is_mine[cell]))
            .expect("the sites are distinct cells of the board, and the first cell is not among them")
    }
}
