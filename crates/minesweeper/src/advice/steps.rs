//! A hint is given away a step at a time, so that the player can stop as soon as they see it.

use serde::{Deserialize, Serialize};

use super::deduction::Deduction;
use super::hint::{Hint, Proof};
use super::mark::Mark;
use super::outlook::Outlook;
use crate::Cell;

/// What a hint says now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintStep<'a> {
    /// What kind of move there is.
    Exists(&'a Hint),
    /// Which numbers to look at.
    Where(&'a Proof),
    /// One deduction on the way to the move.
    Why(&'a Deduction),
    /// The guesses to choose from.
    Choose(&'a Outlook),
}

/// A hint, and how much of it has been given away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HintSteps {
    hint: Hint,
    reasons: Reasons,
    shown: usize,
}

/// What stands behind a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reasons {
    Deductions(Vec<Deduction>),
    Outlook(Outlook),
}

/// That a move exists, and where to look.
const STEPS_BEFORE_DEDUCTIONS: usize = 2;

impl HintSteps {
    pub fn new(hint: Hint, reasons: Reasons) -> Self {
        Self { hint, reasons, shown: 0 }
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn step(&self) -> HintStep<'_> {
        match (self.shown, &self.reasons, self.hint.proof()) {
            (1.., Reasons::Outlook(outlook), _) => HintStep::Choose(outlook),
            (1, _, Some(proof)) => HintStep::Where(proof),
            (STEPS_BEFORE_DEDUCTIONS.., Reasons::Deductions(steps), _) => {
                HintStep::Why(&steps[self.shown - STEPS_BEFORE_DEDUCTIONS])
            }
            _ => HintStep::Exists(&self.hint),
        }
    }

    pub fn is_first(&self) -> bool {
        self.shown == 0
    }

    pub fn is_last(&self) -> bool {
        match &self.reasons {
            Reasons::Deductions(steps) => self.shown + 1 == STEPS_BEFORE_DEDUCTIONS + steps.len(),
            Reasons::Outlook(_) => !self.is_first(),
        }
    }

    /// Gives away one more step, if there is one.
    pub fn advance(&mut self) {
        self.shown += usize::from(!self.is_last());
    }

    pub fn go_back(&mut self) {
        self.shown = self.shown.saturating_sub(1);
    }

    /// The cells that the step points at. The one that matters most comes first.
    pub fn marks(&self) -> Vec<(Cell, Mark)> {
        match self.step() {
            HintStep::Exists(_) => Vec::new(),
            HintStep::Where(proof) => proof.clue_marks(),
            HintStep::Why(deduction) => {
                let mut marks = deduction.marks.clone();
                tiny_sort::stable::sort_by_key(&mut marks, |&(cell, _)| cell != self.hint.cell());
                marks
            }
            HintStep::Choose(outlook) => outlook.marks(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::advice::{Candidate, Finding, Guess, Reason, Rule};

    fn marks_of_five(mut steps: HintSteps) -> [(Vec<(Cell, Mark)>, bool); 5] {
        std::array::from_fn(|_| {
            let shown = (steps.marks(), steps.is_last());
            steps.advance();
            shown
        })
    }

    #[test]
    fn a_proof_shows_nothing_then_its_clues_then_each_deduction_and_stays_on_the_last() {
        let (clues, support, mines, safe) = (vec![0], vec![], vec![1], vec![2]);
        let proof = Proof { cell: 2, finding: Finding::Safe, reason: Reason::Chain, clues, support, mines, safe };
        let marks = [vec![(1, Mark::Mine)], vec![(2, Mark::Safe)]];
        let deductions = marks.clone().map(|marks| Deduction {
            rule: Rule::Suppose,
            finding: Finding::Safe,
            cells: vec![],
            is_supposed: false,
            marks,
        });
        let [mine, safe] = marks;
        assert_eq!(
            marks_of_five(HintSteps::new(Hint::Safe(proof), Reasons::Deductions(deductions.into()))),
            [(vec![], false), (vec![(0, Mark::Clue)], false), (mine, false), (safe.clone(), true), (safe, true)]
        );
    }

    #[test]
    fn a_guess_takes_two_steps() {
        let candidates = vec![Candidate { cell: 2, risk: 0.5, win: None }];
        let outlook = Outlook { candidates, is_exact: false, toss_ups: vec![], silent: vec![] };
        let [first, second, ..] =
            marks_of_five(HintSteps::new(Hint::Guess(Guess { cell: 2, risk: 0.5 }), Reasons::Outlook(outlook)));
        assert_eq!([first, second], [(vec![], false), (vec![(2, Mark::Candidate(0))], true)]);
    }
}
