//! A hint is given away a step at a time, so that the player can stop as soon as they see it.

use super::hint::Hint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// What kind of move there is.
    Exists,
    /// Which numbers to look at.
    Where,
    /// The move and its reason.
    Why,
}

/// A hint, and how much of it has been given away.
#[derive(Clone, Debug, PartialEq)]
pub struct HintSteps {
    hint: Hint,
    step: HintStep,
}

impl HintSteps {
    pub fn new(hint: Hint) -> Self {
        Self { hint, step: HintStep::Exists }
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn step(&self) -> HintStep {
        self.step
    }

    pub fn is_last(&self) -> bool {
        self.step == HintStep::Why
    }

    /// Gives away one more step, if there is one. A guess has no numbers to look at, so it skips that step.
    pub fn advance(&mut self) {
        self.step = match (self.step, &self.hint) {
            (HintStep::Exists, Hint::Safe(_) | Hint::WrongFlag(_)) => HintStep::Where,
            _ => HintStep::Why,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::{HintStep::*, *};
    use crate::advice::{Finding, Guess, Proof, Reason};

    fn first_four(hint: Hint) -> [(HintStep, bool); 4] {
        let mut steps = HintSteps::new(hint);
        std::array::from_fn(|_| {
            let shown = (steps.step(), steps.is_last());
            steps.advance();
            shown
        })
    }

    #[test]
    fn a_proof_takes_three_steps_and_stays_on_the_last() {
        let (clues, support, mines, safe) = (vec![0], vec![], vec![1], vec![2]);
        let proof = Proof { cell: 2, finding: Finding::Safe, reason: Reason::Chain, clues, support, mines, safe };
        for hint in [Hint::Safe(proof.clone()), Hint::WrongFlag(proof)] {
            assert_eq!(first_four(hint), [(Exists, false), (Where, false), (Why, true), (Why, true)]);
        }
    }

    #[test]
    fn a_guess_takes_two() {
        let steps = first_four(Hint::Guess(Guess { cell: 2, risk: 0.5 }));
        assert_eq!(steps, [(Exists, false), (Why, true), (Why, true), (Why, true)]);
    }
}
