//! A board part of the way through a game.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

use crate::{Cell, Layout, Position, Size};

/// A layout, and which of its safe cells are open.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleBoard {
    layout: Layout,
    open: Vec<bool>,
}

/// One of the eight ways to turn or mirror a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    swaps_sides: bool,
    flips_rows: bool,
    flips_columns: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum InvalidPuzzle {
    #[error("the puzzle's code is cut short or mistyped")]
    Unreadable,
    #[error("the board is too large for a puzzle")]
    TooLarge,
    #[error("no cell of the board is certainly safe")]
    NothingSafe,
}

/// A code has two bits for each cell.
const CELLS_PER_BYTE: usize = 4;
const MINE: u8 = 1;
const OPEN: u8 = 2;

impl PuzzleBoard {
    /// The longest side that a link may carry.
    pub const MAX_LINKED_SIDE: usize = 12;

    /// A mine stays closed, whatever `is_open` says.
    pub fn new(layout: Layout, is_open: impl Fn(Cell) -> bool) -> Self {
        let open = (0..layout.size().area()).map(|cell| is_open(cell) && !layout.is_mine(cell)).collect();
        Self { layout, open }
    }

    pub fn size(&self) -> Size {
        self.layout.size()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open[cell]
    }

    /// What the player sees.
    pub fn position(&self) -> Position {
        let clues = (0..self.size().area()).map(|cell| self.layout.clue(cell).filter(|_| self.open[cell]));
        Position::new(self.size(), self.layout.mine_count(), clues.collect()).expect("a layout's numbers are valid")
    }

    #[must_use]
    pub fn turned(&self, turn: Turn) -> Self {
        let moved = |cell| turn.cell(self.size(), cell);
        let layout = Layout::new(turn.size(self.size()), self.layout.mines().map(moved)).expect("it is the same board");
        let mut open = vec![false; self.open.len()];
        self.open.iter().enumerate().for_each(|(cell, &is_open)| open[moved(cell)] = is_open);
        Self { layout, open }
    }

    /// The board itself as base64url, so that a link outlives any change to the generator.
    pub fn code(&self) -> String {
        let (width, height) = self.size().into();
        let mut bytes = vec![0; self.open.len().div_ceil(CELLS_PER_BYTE)];
        for (cell, &is_open) in self.open.iter().enumerate() {
            let bits = MINE * u8::from(self.layout.is_mine(cell)) + OPEN * u8::from(is_open);
            bytes[cell / CELLS_PER_BYTE] |= bits << (cell % CELLS_PER_BYTE * 2);
        }
        URL_SAFE_NO_PAD.encode([&[width, height], bytes.as_slice()].concat())
    }

    /// The address of its puzzle in the page.
    pub fn link(&self) -> String {
        format!("#/learn/minesweeper/puzzles?puzzle={}", self.code())
    }

    /// Reads what [`Self::code`] wrote.
    ///
    /// # Errors
    /// The code is damaged, or a side is longer than [`Self::MAX_LINKED_SIDE`].
    pub fn from_code(code: &str) -> Result<Self, InvalidPuzzle> {
        use InvalidPuzzle::{TooLarge, Unreadable};
        let bytes = URL_SAFE_NO_PAD.decode(code.trim().trim_end_matches('=')).or(Err(Unreadable))?;
        let (&[width, height], cells) = bytes.split_first_chunk().ok_or(Unreadable)?;
        let size = Size::try_from((width, height)).or(Err(Unreadable))?;
        if cells.len() != size.area().div_ceil(CELLS_PER_BYTE) {
            return Err(Unreadable);
        }
        if size.width().max(size.height()) > Self::MAX_LINKED_SIDE {
            return Err(TooLarge);
        }
        let has = |cell: Cell, bit: u8| cells[cell / CELLS_PER_BYTE] >> (cell % CELLS_PER_BYTE * 2) & bit != 0;
        let layout = Layout::new(size, (0..size.area()).filter(|&cell| has(cell, MINE))).or(Err(Unreadable))?;
        Ok(Self::new(layout, |cell| has(cell, OPEN)))
    }
}

impl Turn {
    pub const COUNT: u8 = 8;

    /// Turn 0 changes nothing, and after turn 7 they repeat.
    pub const fn numbered(number: u8) -> Self {
        Self { swaps_sides: number & 4 != 0, flips_rows: number & 2 != 0, flips_columns: number & 1 != 0 }
    }

    pub fn size(self, before: Size) -> Size {
        let (width, height) = before.into();
        if self.swaps_sides { Size::try_from((height, width)).expect("the sides are the same") } else { before }
    }

    /// Where a cell of a board of the size `before` ends up.
    pub fn cell(self, before: Size, cell: Cell) -> Cell {
        let (row, column) = before.row_and_column(cell);
        let row = if self.flips_rows { before.height() - 1 - row } else { row };
        let column = if self.flips_columns { before.width() - 1 - column } else { column };
        if self.swaps_sides { column * before.height() + row } else { row * before.width() + column }
    }
}
