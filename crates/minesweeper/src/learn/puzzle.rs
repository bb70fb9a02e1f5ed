//! A question about a board, with its answer.

use serde::{Deserialize, Serialize};

use super::{PuzzleBoard, Theme};
use crate::Cell;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub board: PuzzleBoard,
    pub task: Task,
    /// The hardest reasoning that it needs.
    pub theme: Theme,
    /// How hard it is, on the scale of a player's rating.
    pub rating: u16,
    /// Every closed cell on which all layouts agree, in reading order. The board's layout says what each holds.
    pub certain: Vec<Cell>,
    /// The cells that the task asks for, easiest first.
    pub asked: Vec<Cell>,
    /// Certain mines that are flagged from the start.
    pub flags: Vec<Cell>,
    /// The numbers to point out from the start.
    pub clues: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Say of each asked cell whether it is safe or a mine. Nothing opens, since a new number would settle more.
    Settle,
    /// Flag the certain mines.
    Flag,
    /// Open the safe cells, as in a game. Every cell of the board is certain.
    Open,
    /// As [`Task::Open`], but only by chording.
    Chord,
    /// Pick any one of the asked cells, which are the least likely to be mines. It has each closed cell's chance.
    Guess(Vec<Option<f64>>),
}

impl Puzzle {
    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.certain.iter().copied().filter(|&cell| !self.board.layout().is_mine(cell))
    }

    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.certain.iter().copied().filter(|&cell| self.board.layout().is_mine(cell))
    }
}

impl Task {
    /// Whether a cell that is rightly called safe shows its number.
    pub fn opens_cells(&self) -> bool {
        matches!(self, Self::Open | Self::Chord)
    }
}
