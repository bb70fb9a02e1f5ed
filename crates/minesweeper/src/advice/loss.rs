//! A loss, explained on the board where it happened.

use serde::{Deserialize, Serialize};

use super::deduction::Deduction;
use super::hint::Finding;
use super::mark::Mark;
use super::review::{Headline, Verdict};
use crate::Cell;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub headline: Headline,
    /// On the fatal move.
    pub verdict: Verdict,
    /// The verdict's proof, if it has one, a step at a time.
    pub deductions: Vec<Deduction>,
}

impl Loss {
    /// What the player could have gone by: the cell to open or avoid, and the clues that show it.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let Some(proof) = self.verdict.proof() else {
            return Vec::from_iter(self.verdict.better_cell().map(|better| (better, Mark::Guess)));
        };
        let found = if proof.finding == Finding::Safe { Mark::Safe } else { Mark::Mine };
        [(proof.cell, found)].into_iter().chain(proof.clue_marks()).collect()
    }
}
