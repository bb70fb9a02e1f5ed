//! Statistics over finished games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Game, Origin, Rules, Status};

/// How many games were lost, and how many were won in each number of tries.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    losses: usize,
    /// Wins in one try come first. The last count is not zero.
    wins: Vec<usize>,
}

impl Tally {
    /// Games with help, or with a secret that someone chose, do not count.
    pub fn counts(game: &Game) -> bool {
        !game.was_helped() && game.origin() != Origin::Chosen
    }

    /// A tally of the games that count, for each set of rules played.
    pub fn by_rules<'a>(games: impl IntoIterator<Item = &'a Game>) -> BTreeMap<Rules, Self> {
        let mut tallies = BTreeMap::<Rules, Self>::new();
        for game in games.into_iter().filter(|game| Self::counts(game)) {
            match game.status() {
                Status::Playing => {}
                Status::Won => tallies.entry(game.rules()).or_default().add_win(game.tries()),
                Status::GaveUp | Status::OutOfInnings | Status::ThreeOuts => {
                    tallies.entry(game.rules()).or_default().losses += 1
                }
            }
        }
        tallies
    }

    /// `tries` is at least 1.
    pub fn add_win(&mut self, tries: usize) {
        self.wins.resize(self.wins.len().max(tries), 0);
        self.wins[tries - 1] += 1;
    }

    pub fn games(&self) -> usize {
        self.wins() + self.losses
    }

    pub fn wins(&self) -> usize {
        self.wins.iter().sum()
    }

    pub fn wins_in(&self, tries: usize) -> usize {
        tries.checked_sub(1).and_then(|index| self.wins.get(index)).copied().unwrap_or(0)
    }

    /// The tries of all wins together.
    pub fn total_tries(&self) -> usize {
        self.wins.iter().zip(1..).map(|(wins, tries)| wins * tries).sum()
    }

    pub fn mean(&self) -> Option<f64> {
        (self.wins() > 0).then(|| self.total_tries() as f64 / self.wins() as f64)
    }

    pub fn best(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins > 0).map(|index| index + 1)
    }

    pub fn worst(&self) -> Option<usize> {
        (!self.wins.is_empty()).then_some(self.wins.len())
    }
}
