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
    /// The mine that went off.
    pub mine: Cell,
    /// On the fatal move.
    pub verdict: Verdict,
    /// The verdict's proof, if it has one, a step at a time.
    pub deductions: Vec<Deduction>,
}

impl Loss {
    /// What the player could have gone by: the cell to open or avoid, and the clues that show it. The mine is
    /// marked last, so that it stays in view with them.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        let advice = match self.verdict.proof() {
            Some(proof) => {
                let found = if proof.finding == Finding::Safe { Mark::Safe } else { Mark::Mine };
                [(proof.cell, found)].into_iter().chain(proof.clue_marks()).collect()
            }
            None => Vec::from_iter(self.verdict.better_cell().map(|better| (better, Mark::Guess))),
        };
        [advice, vec![(self.mine, Mark::Mine)]].concat()
    }
}
