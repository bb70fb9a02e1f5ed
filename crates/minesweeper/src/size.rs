//! The shape of a board, and which cells touch.

use serde::{Deserialize, Serialize};

/// A cell's place in reading order: `row * width + column`.
pub type Cell = usize;

/// A width and a height, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(u8, u8)", into = "(u8, u8)")]
pub struct Size {
    width: u8,
    height: u8,
}

/// A side was zero, or longer than [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("each side of a board must be from 1 to 255 cells")]
pub struct InvalidSize;

impl Size {
    pub const MAX_SIDE: usize = 255;

    /// # Errors
    /// A side is zero or too long.
    pub const fn new(width: usize, height: usize) -> Result<Self, InvalidSize> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return Err(InvalidSize);
        }
        Ok(Self { width: width as u8, height: height as u8 })
    }

    pub const fn width(self) -> usize {
        self.width as usize
    }

    pub const fn height(self) -> usize {
        self.height as usize
    }

    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// The cell at a row and column, if that is on the board.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.height() && column < self.width()).then(|| row * self.width() + column)
    }

    pub const fn row_and_column(self, cell: Cell) -> (usize, usize) {
        (cell / self.width(), cell % self.width())
    }

    /// The up to eight cells that touch `cell`, in reading order.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let (row, column) = self.row_and_column(cell);
        let (mut found, mut count) = ([0; 8], 0);
        for row in row.saturating_sub(1)..(row + 2).min(self.height()) {
            for column in column.saturating_sub(1)..(column + 2).min(self.width()) {
                let other = row * self.width() + column;
                if other != cell {
                    found[count] = other;
                    count += 1;
                }
            }
        }
        found.into_iter().take(count)
    }
}

impl TryFrom<(u8, u8)> for Size {
    type Error = InvalidSize;

    fn try_from((width, height): (u8, u8)) -> Result<Self, InvalidSize> {
        Self::new(width.into(), height.into())
    }
}

impl From<Size> for (u8, u8) {
    fn from(size: Size) -> Self {
        (size.width, size.height)
    }
}
