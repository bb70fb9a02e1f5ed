//! A board as the player sees it.

use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

/// The open cells' numbers and the mine total: all that a coach is told. Flags are no part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Position {
    size: Size,
    mine_count: usize,
    clues: Vec<Option<u8>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum InvalidPosition {
    #[error("the cells do not fill the board")]
    WrongCellCount,
    #[error("a number is above 8")]
    ClueTooLarge,
    #[error("there are more mines than cells")]
    TooManyMines,
}

impl Position {
    /// Takes each cell's number in reading order, `None` where it is closed.
    /// Whether any layout fits them is for the coach to say.
    ///
    /// # Errors
    /// The cells or the mines do not fit the size, or a number is above 8.
    pub fn new(size: Size, mine_count: usize, clues: Vec<Option<u8>>) -> Result<Self, InvalidPosition> {
        if clues.len() != size.area() {
            Err(InvalidPosition::WrongCellCount)
        } else if clues.iter().any(|&clue| clue > Some(8)) {
            Err(InvalidPosition::ClueTooLarge)
        } else if mine_count > size.area() {
            Err(InvalidPosition::TooManyMines)
        } else {
            Ok(Self { size, mine_count, clues })
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    /// The number on an open cell, or `None` where it is closed.
    pub fn clue(&self, cell: Cell) -> Option<u8> {
        self.clues[cell]
    }

    pub fn clues(&self) -> &[Option<u8>] {
        &self.clues
    }
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    mine_count: usize,
    clues: Vec<Option<u8>>,
}

impl TryFrom<Unchecked> for Position {
    type Error = InvalidPosition;

    fn try_from(Unchecked { size, mine_count, clues }: Unchecked) -> Result<Self, InvalidPosition> {
        Self::new(size, mine_count, clues)
    }
}
