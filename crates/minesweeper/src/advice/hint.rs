//! Hints, and the arguments behind them.

use serde::{Deserialize, Serialize};

use super::mark::Mark;
use crate::Cell;

/// The coach's advice on a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// A cell can be opened without risk.
    Safe(Proof),
    /// A flag stands on a cell that the open numbers prove safe.
    WrongFlag(Proof),
    /// No cell is certainly safe.
    Guess(Guess),
}

/// What the numbers settle whatever the mine total is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Certainties {
    /// For each cell, what is certain of it.
    pub findings: Vec<Option<Finding>>,
    /// The proof for the cell that was asked about, or else for the plainest safe cell.
    pub proof: Option<Proof>,
}

/// A cell to try, and the chance from 0 to 1 that it holds a mine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub cell: Cell,
    pub risk: f64,
}

/// An argument that settles one closed cell. It needs no numbers but those in `clues` and `support`, and the mine
/// total only where the reason is [`Reason::MineCount`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    pub cell: Cell,
    pub finding: Finding,
    pub reason: Reason,
    /// The open cells that the reason speaks of: where to look.
    pub clues: Vec<Cell>,
    /// Further open cells, which settle what the reason takes as known.
    pub support: Vec<Cell>,
    /// The mines that the argument finds or leans on.
    pub mines: Vec<Cell>,
    /// The closed cells that it shows to be safe.
    pub safe: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    Safe,
    Mine,
}

/// The kinds of argument, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// A number has all its mines, or only as many cells left as it needs.
    OneClue { number: u8 },
    /// `hungry` must put so many mines in the cells it shares with `filled` that `filled` can take no more. Where
    /// that does not settle the cell itself, it lets one more number, `then`, do so.
    TwoClues { filled: Need, hungry: Need, pattern: Option<Pattern>, then: Option<u8> },
    /// The opposite finding would contradict the clues taken together.
    Chain,
    /// With the opposite finding, the mines `left` to place cannot satisfy the clues.
    MineCount { left: usize, beside_a_clue: bool },
}

/// A number, and how many of its mines are not yet placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Need {
    pub number: u8,
    pub missing: u8,
}

/// Numbers in a line, named as players name them: by the mines that each still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pattern {
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
}

impl Hint {
    /// The cell to open, or to take the flag from.
    pub fn cell(&self) -> Cell {
        match self {
            Self::Safe(proof) | Self::WrongFlag(proof) => proof.cell,
            Self::Guess(guess) => guess.cell,
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Safe(proof) | Self::WrongFlag(proof) => Some(proof),
            Self::Guess(_) => None,
        }
    }
}

impl Proof {
    /// Its numbers, without its conclusion.
    pub fn clue_marks(&self) -> Vec<(Cell, Mark)> {
        Mark::Clue.on(&self.clues).chain(Mark::Support.on(&self.support)).collect()
    }

    /// The whole argument at once.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        self.clue_marks().into_iter().chain(Mark::Safe.on(&self.safe)).chain(Mark::Mine.on(&self.mines)).collect()
    }
}
