//! What the coach says. The types are here so that a screen can show them without linking the coach.

use serde::{Deserialize, Serialize};

use crate::{Code, Digit, Turn};

/// The best guess that the coach found for a position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub guess: Code,
    /// The mean number of guesses still needed, this one and the winning one included.
    pub expected: f64,
    /// Whether the search proved that no guess is better. If not, both the guess and the mean are estimates.
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The secrets that remain, in ascending order: at least one.
    pub secrets: Vec<Code>,
    pub best: Choice,
}

impl Advice {
    /// The chance, from 0 to 1, that `digit` is in `place`.
    pub fn chance(&self, digit: Digit, place: usize) -> f64 {
        let count = self.secrets.iter().filter(|secret| secret.digit(place) == digit).count();
        count as f64 / self.secrets.len() as f64
    }
}

/// The judgement of one guess. Its figures are in guesses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub turn: Turn,
    /// How many secrets were possible before the guess.
    pub before: usize,
    pub after: usize,
    /// The earlier turns, counted from 0, whose scores had already ruled this guess out as the secret.
    pub contradicts: Vec<usize>,
    /// The guess itself, if none was found to be better.
    pub best: Code,
    /// How many more guesses this one needs on average than the best. Never negative.
    pub cost: f64,
    /// How many guesses its score saved, against the average score for this guess.
    pub luck: f64,
    /// Whether `best` and `cost` are proved.
    pub exact: bool,
}

/// A game, guess by guess. If it was won, its tries are `par + cost - luck`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The mean tries of the coach's own strategy.
    pub par: f64,
    pub verdicts: Vec<Verdict>,
}

impl Review {
    /// Later guesses are not judged.
    pub const MAX_TURNS: usize = 30;

    pub fn cost(&self) -> f64 {
        self.verdicts.iter().map(|verdict| verdict.cost).sum()
    }

    pub fn luck(&self) -> f64 {
        self.verdicts.iter().map(|verdict| verdict.luck).sum()
    }

    pub fn is_exact(&self) -> bool {
        self.verdicts.iter().all(|verdict| verdict.exact)
    }
}
