//! Finished games and duels as one list, and the best result before each.

use oraksil_baseball::{Ending, Game, Rules, Side, Status, Tally};

use super::in_play::Match;
use crate::{Entry, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Past<'a> {
    Game(&'a Entry<Game>),
    Duel(&'a Entry<Match>),
}

impl Past<'_> {
    pub fn id(self) -> Id {
        match self {
            Self::Game(entry) => entry.id,
            Self::Duel(entry) => entry.id,
        }
    }

    pub fn created(self) -> u64 {
        match self {
            Self::Game(entry) => entry.created,
            Self::Duel(entry) => entry.created,
        }
    }
}

/// Both lists start with the oldest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub games: Vec<Entry<Game>>,
    pub duels: Vec<Entry<Match>>,
}

impl History {
    pub fn count(&self) -> usize {
        self.games.len() + self.duels.len()
    }

    pub fn newest_first(&self) -> impl Iterator<Item = Past<'_>> {
        let mut games = self.games.iter().rev().map(Past::Game).peekable();
        let mut duels = self.duels.iter().rev().map(Past::Duel).peekable();
        std::iter::from_fn(move || {
            let is_newest = |duel: &Past| games.peek().is_none_or(|game| game.created() < duel.created());
            duels.next_if(is_newest).or_else(|| games.next())
        })
    }
}

/// The fewest tries under `rules`, of the `results` that count and came before `game`.
pub fn best_before(results: &[Entry<Game>], game: Id, rules: Rules) -> Option<usize> {
    let is_rival = |game: &&Game| game.rules() == rules && Tally::counts(game) && game.status() == Status::Won;
    before(results, game).filter(is_rival).map(Game::tries).min()
}

/// The fewest tries in which the same opponent was beaten under the same rules, before the duel `id`.
pub fn best_duel_before(results: &[Entry<Match>], id: Id, played: &Match) -> Option<usize> {
    let is_alike = |other: &&Match| (other.computer, other.duel.rules()) == (played.computer, played.duel.rules());
    before(results, id).filter(is_alike).filter_map(Match::beaten_in).min()
}

fn before<T>(results: &[Entry<T>], id: Id) -> impl Iterator<Item = &T> {
    results.iter().take_while(move |entry| entry.id != id).map(|entry| &entry.value)
}

impl Match {
    /// The player's tries, if they beat the computer by finding its secret.
    pub fn beaten_in(&self) -> Option<usize> {
        let game = self.duel.game(Side::First);
        let has_won = self.duel.ending() == Some(Ending::Winner(Side::First)) && game.status() == Status::Won;
        (has_won && self.computer.is_some()).then(|| game.tries())
    }
}
