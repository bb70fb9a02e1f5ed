//! What a guesser knows. It cannot hold the secret, so it is all that the coach is given.

use serde::{Deserialize, Serialize};

use crate::{Code, InvalidCode, InvalidScore, Rules, Score};

/// A guess and the score that it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Turn {
    pub guess: Code,
    pub score: Score,
}

impl Turn {
    /// Whether `secret` would have given this score.
    pub fn allows(self, secret: Code) -> bool {
        self.guess.score(secret) == self.score
    }
}

/// The turns so far. Each fits the rules, but scores given by a person may contradict each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Clues {
    pub(crate) rules: Rules,
    pub(crate) turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidClue {
    #[error(transparent)]
    Guess(#[from] InvalidCode),
    #[error(transparent)]
    Score(#[from] InvalidScore),
}

/// Turns, counted from 0, that cannot all be right. Without any one of them the rest could be.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[error("no secret fits all of these scores")]
pub struct Contradiction {
    pub turns: Vec<usize>,
}

impl Clues {
    pub const fn new(rules: Rules) -> Self {
        Self { rules, turns: Vec::new() }
    }

    /// # Errors
    /// As for [`Clues::push`].
    pub fn of(rules: Rules, turns: Vec<Turn>) -> Result<Self, InvalidClue> {
        let mut clues = Self::new(rules);
        turns.into_iter().try_for_each(|turn| clues.push(turn))?;
        Ok(clues)
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// # Errors
    /// The guess or the score does not fit the rules.
    pub fn push(&mut self, turn: Turn) -> Result<(), InvalidClue> {
        self.rules.check(turn.guess)?;
        self.rules.check_score(turn.score)?;
        self.turns.push(turn);
        Ok(())
    }

    /// Changes the score of the turn at `index`, if there is one. A win drops the turns after it.
    ///
    /// # Errors
    /// No guess can earn the score.
    pub fn correct(&mut self, index: usize, score: Score) -> Result<(), InvalidScore> {
        self.rules.check_score(score)?;
        if let Some(turn) = self.turns.get_mut(index) {
            turn.score = score;
            if score == self.rules.win() {
                self.turns.truncate(index + 1);
            }
        }
        Ok(())
    }

    pub fn remove(&mut self, index: usize) -> Option<Turn> {
        (index < self.turns.len()).then(|| self.turns.remove(index))
    }

    /// Whether the last turn was all strikes.
    pub fn is_solved(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.score == self.rules.win())
    }

    /// The secrets that fit every turn, in ascending order: at least one.
    ///
    /// # Errors
    /// Names turns that contradict each other.
    pub fn secrets(&self) -> Result<Vec<Code>, Contradiction> {
        let mut secrets = self.rules.codes();
        secrets.retain(|&secret| self.turns.iter().all(|turn| turn.allows(secret)));
        if secrets.is_empty() {
            Err(Contradiction { turns: self.turns_against(self.rules.codes()) })
        } else {
            Ok(secrets)
        }
    }

    /// Turns, counted from 0, that rule out all of `allowed` with none to spare. Together the turns must rule out all.
    ///
    /// The turns are applied in order until no code is left. The last one applied is needed, so it is kept, and the
    /// search is repeated among the codes that the kept turns allow.
    pub fn turns_against(&self, mut allowed: Vec<Code>) -> Vec<usize> {
        let mut turns = Vec::new();
        let first_to_rule_out = |secret: &Code| self.turns.iter().position(|turn| !turn.allows(*secret));
        while let Some(needed) = allowed.iter().filter_map(first_to_rule_out).max() {
            allowed.retain(|&secret| self.turns[needed].allows(secret));
            turns.insert(0, needed);
        }
        turns
    }
}

#[derive(Deserialize)]
struct Unchecked {
    rules: Rules,
    turns: Vec<Turn>,
}

impl TryFrom<Unchecked> for Clues {
    type Error = InvalidClue;

    fn try_from(Unchecked { rules, turns }: Unchecked) -> Result<Self, InvalidClue> {
        Self::of(rules, turns)
    }
}
