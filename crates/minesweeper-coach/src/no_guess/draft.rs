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
    /// The cells that may hold a mine. Those that were scattered come first.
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

    /// Whether a scattered mine could swap with a safe cell beside it and change no other cell's number. Such a board needs a
    /// guess, and this finds it out far sooner than playing would.
    pub fn has_toss_up(&self) -> bool {
        let (width, height) = (self.size.width() as isize, self.size.height() as isize);
        let is_safe = |row: isize, column: isize| {
            (0..height).contains(&row) && (0..width).contains(&column) && !self.is_mine[(row * width + column) as usize]
        };
        self.sites[..self.wanted].iter().any(|&mine| {
            let (row, column) = (mine as isize / width, mine as isize % width);
            [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(|(down, right)| {
                // Only the three cells past each end of the pair touch one of its cells and not the other.
                let lookouts = |steps: isize| {
                    let at = |aside: isize| {
                        is_safe(row + steps * down + aside * right, column + steps * right + aside * down)
                    };
                    at(-1) | at(0) | at(1)
                };
                !lookouts(-1) && !lookouts(2) && is_safe(row + down, column + right)
            })
        })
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
