//! What the coach says. The types are here so that a screen can show them without linking the coach.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Code, Deduction, Deductions, Digit, Score, Turn};

/// The best guess that the coach found for a position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub guess: Code,
    /// The mean number of guesses still needed, this one and the winning one included.
    pub expected: f64,
    /// The chance, from 0 to 1, of losing to a limit on innings or outs even so.
    pub risk: f64,
    /// Whether the search proved that no guess is better. If not, both the guess and the mean are estimates.
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// The secrets that remain, in ascending order: at least one.
    pub secrets: Vec<Code>,
    pub best: Choice,
    pub deductions: Deductions,
}

impl Advice {
    /// The chance, from 0 to 1, that `digit` is in `place`.
    pub fn chance(&self, digit: Digit, place: usize) -> f64 {
        let count = self.secrets.iter().filter(|secret| secret.digit(place) == digit).count();
        count as f64 / self.secrets.len() as f64
    }

    /// Each score that the best guess can get, with the number of secrets that give it, most first.
    pub fn split(&self) -> Vec<(Score, usize)> {
        let mut parts = BTreeMap::new();
        for &secret in &self.secrets {
            *parts.entry(self.best.guess.score(secret)).or_default() += 1;
        }
        let mut parts: Vec<(Score, usize)> = parts.into_iter().collect();
        tiny_sort::stable::sort_by_key(&mut parts, |&(_, secrets)| Reverse(secrets));
        parts
    }

    /// Whether the best guess could be the secret.
    pub fn can_win_now(&self) -> bool {
        self.secrets.binary_search(&self.best.guess).is_ok()
    }
}

/// The judgement of one guess.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub turn: Turn,
    /// How many secrets were possible before the guess.
    pub before: usize,
    pub after: usize,
    /// Why the guess could not have been the secret, if it could not.
    pub ruled_out: Option<RuledOut>,
    /// The guess itself, if none was found to be better.
    pub best: Code,
    /// From 0, for a guess that tells nothing, to 100 for the best.
    pub skill: u8,
    /// How many more guesses this one needs on average than the best. Only a limit can make it negative.
    pub cost: f64,
    /// How many guesses its score saved, against the average score for this guess.
    pub saved: f64,
    /// Whether `best` and `cost` are proved.
    pub exact: bool,
}

/// Why a code cannot be the secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RuledOut {
    ByFact(Deduction),
    /// No single fact denies it, but as the secret it would have given the turn at `index` another score.
    ByTurn {
        index: usize,
        turn: Turn,
        would_get: Score,
    },
}

impl RuledOut {
    /// `deductions` are those of `turns`.
    pub fn find(guess: Code, turns: &[Turn], deductions: &Deductions) -> Option<Self> {
        let (index, &turn) = turns.iter().enumerate().find(|(_, turn)| !turn.allows(guess))?;
        let by_turn = Self::ByTurn { index, turn, would_get: turn.guess.score(guess) };
        Some(deductions.against(guess).map_or(by_turn, Self::ByFact))
    }

    /// The turns that it rests on, counted from 0.
    pub fn because(&self) -> Vec<usize> {
        match self {
            Self::ByFact(deduction) => deduction.because.clone(),
            Self::ByTurn { index, .. } => vec![*index],
        }
    }
}

/// A game, guess by guess. If it was won, its tries are `par + cost - saved`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The mean tries of the coach's own strategy.
    pub par: f64,
    /// From 0 to 100: the share of the coach's own games in which the results helped less than here.
    pub luck: u8,
    pub verdicts: Vec<Verdict>,
}

impl Review {
    /// Later guesses are not judged.
    pub const MAX_TURNS: usize = 30;

    /// From 0 to 100: the mean skill of the guesses. The first needs none, and counts only if it is the only one.
    pub fn skill(&self) -> Option<u8> {
        let judged = &self.verdicts[usize::from(self.verdicts.len() > 1)..];
        let sum: usize = judged.iter().map(|verdict| usize::from(verdict.skill)).sum();
        sum.checked_div(judged.len()).map(|mean| mean as u8)
    }

    /// The index of the guess with the least skill, unless every guess was the best.
    pub fn weakest(&self) -> Option<usize> {
        let flawed = self.verdicts.iter().enumerate().filter(|(_, verdict)| verdict.best != verdict.turn.guess);
        flawed.min_by_key(|(_, verdict)| verdict.skill).map(|(index, _)| index)
    }

    pub fn cost(&self) -> f64 {
        self.verdicts.iter().map(|verdict| verdict.cost).sum()
    }

    pub fn saved(&self) -> f64 {
        self.verdicts.iter().map(|verdict| verdict.saved).sum()
    }

    pub fn is_exact(&self) -> bool {
        self.verdicts.iter().all(|verdict| verdict.exact)
    }
}
