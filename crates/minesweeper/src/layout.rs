//! Where the mines are.

use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

/// The hidden truth of a board: its mines, and the count that each safe cell would show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Mines", into = "Mines")]
pub struct Layout {
    size: Size,
    mine_count: usize,
    /// Adjacent mines, plus [`MINE`] where the cell holds one.
    cells: Vec<u8>,
}

const MINE: u8 = 0x10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum InvalidLayout {
    #[error("a mine is off the board")]
    MineOffBoard,
    #[error("two mines share a cell")]
    RepeatedMine,
    #[error("every cell is a mine")]
    NoSafeCell,
}

impl Layout {
    /// # Errors
    /// A mine is off the board or repeated, or no cell is left to open.
    pub fn new(size: Size, mines: impl IntoIterator<Item = Cell>) -> Result<Self, InvalidLayout> {
        let mut cells = vec![0; size.area()];
        let mut mine_count = 0;
        for mine in mines {
            let cell = cells.get_mut(mine).ok_or(InvalidLayout::MineOffBoard)?;
            if *cell >= MINE {
                return Err(InvalidLayout::RepeatedMine);
            }
            *cell += MINE;
            mine_count += 1;
            size.neighbours(mine).for_each(|neighbour| cells[neighbour] += 1);
        }
        if mine_count == size.area() {
            return Err(InvalidLayout::NoSafeCell);
        }
        Ok(Self { size, mine_count, cells })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.cells[cell] >= MINE
    }

    /// The number that opening `cell` shows, or `None` for a mine.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        Some(self.cells[cell]).filter(|&count| count < MINE)
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        (0..self.size.area()).filter(|&cell| self.is_mine(cell))
    }
}

/// The form in which a layout travels to and from a worker.
#[derive(Serialize, Deserialize)]
struct Mines(Size, Vec<Cell>);

impl From<Layout> for Mines {
    fn from(layout: Layout) -> Self {
        Self(layout.size, layout.mines().collect())
    }
}

impl TryFrom<Mines> for Layout {
    type Error = InvalidLayout;

    fn try_from(Mines(size, mines): Mines) -> Result<Self, InvalidLayout> {
        Self::new(size, mines)
    }
}
