//! The choice that a player has when no cell is safe.

use serde::{Deserialize, Serialize};

use super::mark::Mark;
use crate::Cell;

/// The guesses worth making in a position, and the cells that deserve a warning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    /// The coach's guess, and then its nearest rivals. Never empty.
    pub candidates: Vec<Candidate>,
    /// Whether the chances of winning come from a search of the whole game, and not from an estimate.
    pub is_exact: bool,
    /// The cells of true 50/50s, which nothing opened elsewhere can ever settle.
    pub toss_ups: Vec<Cell>,
    /// Other cells that can show only one number, and so tell nothing.
    pub silent: Vec<Cell>,
}

/// A guess. Its figures are chances from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Candidate {
    pub cell: Cell,
    pub risk: f64,
    /// Of winning the game by opening it now. There is none on a board too large or dense to estimate.
    pub win: Option<f64>,
}

impl Outlook {
    /// The candidates come first, since a cell shows only its first mark.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let candidates = self.candidates.iter().zip(0..).map(|(guess, place)| (guess.cell, Mark::Candidate(place)));
        candidates.chain(Mark::TossUp.on(&self.toss_ups)).chain(Mark::Silent.on(&self.silent)).collect()
    }
}
