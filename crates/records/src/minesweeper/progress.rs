//! What a player's Minesweeper results add up to.

use oraksil_minesweeper::advice::Headline;
use oraksil_minesweeper::{Deal, Setup};
use serde::{Deserialize, Serialize};

use super::outcome::{Ending, Outcome};
use crate::{Entry, Id, Log, Records, v1::Source};

/// Why each game was lost, under the id of its result. The coach answers after the result is stored.
pub const CAUSES: Log<Cause> = Log::with_older("minesweeper-causes", &[Source::PLAIN_LOG]);

/// This is a frozen form: add variants at the end, and change none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    /// The position had too many possibilities to count.
    Unknown,
    BadLuck,
    Avoidable,
    /// A guess had to be made, but a much better one was there.
    PoorGuess,
}

frozen_as_they_are!(Cause);

impl From<Headline> for Cause {
    fn from(headline: Headline) -> Self {
        match headline.avoidable() {
            Some(true) => Self::Avoidable,
            Some(false) if matches!(headline, Headline::PoorGuess { .. }) => Self::PoorGuess,
            Some(false) => Self::BadLuck,
            None => Self::Unknown,
        }
    }
}

/// The stored causes, in order of id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Causes(Vec<(u64, Cause)>);

impl Causes {
    pub fn read(records: &Records) -> Self {
        Self::new(records.read(&CAUSES))
    }

    /// From the entries of [`CAUSES`].
    pub fn new(entries: Vec<Entry<Cause>>) -> Self {
        let mut causes: Vec<_> = entries.into_iter().map(|entry| (entry.id.into(), entry.value)).collect();
        causes.sort_unstable_by_key(|&(id, _)| id);
        Self(causes)
    }

    /// The losses among the `stored` replays that have no cause, as when a tab closed before the coach answered.
    pub fn missing(&self, results: &[Entry<Outcome>], stored: &[Id]) -> Vec<Id> {
        let mut unjudged: Vec<u64> = stored.iter().filter(|&&id| self.of(id).is_none()).map(|&id| id.into()).collect();
        unjudged.sort_unstable();
        let losses = results.iter().filter(|game| game.value.ending == Ending::Lost).map(|game| game.id);
        losses.filter(|&id| unjudged.binary_search(&id.into()).is_ok()).collect()
    }

    pub fn of(&self, game: Id) -> Option<Cause> {
        self.0.binary_search_by_key(&game.into(), |&(id, _)| id).ok().map(|index| self.0[index].1)
    }
}

/// Each set-up and deal that has a ranked game, from the one last played.
pub fn kinds_played(results: &[Entry<Outcome>], most: usize) -> Vec<(Setup, Deal)> {
    let mut kinds = Vec::new();
    for kind in results.iter().rev().filter_map(|game| Some((game.value.setup, game.value.ranked_deal()?))) {
        if kinds.len() < most && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

/// The ranked games of one set-up and deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Abandoned games included: they count as lost.
    pub games: usize,
    /// From the oldest.
    pub wins: Vec<Outcome>,
    pub streak: usize,
    pub best_streak: usize,
    pub judged_losses: usize,
    pub avoidable_losses: usize,
}

impl Progress {
    pub fn of(results: &[Entry<Outcome>], causes: &Causes, setup: Setup, deal: Deal) -> Self {
        let mut progress = Self::default();
        for game in results.iter().filter(|game| game.value.setup == setup && game.value.ranked_deal() == Some(deal)) {
            progress.games += 1;
            if game.value.ending == Ending::Won {
                progress.wins.push(game.value);
                progress.streak += 1;
                progress.best_streak = progress.best_streak.max(progress.streak);
            } else {
                let cause = causes.of(game.id);
                progress.streak = 0;
                progress.judged_losses +=
                    usize::from(matches!(cause, Some(Cause::BadLuck | Cause::Avoidable | Cause::PoorGuess)));
                progress.avoidable_losses += usize::from(cause == Some(Cause::Avoidable));
            }
        }
        progress
    }

    pub fn best_ms(&self) -> Option<u32> {
        self.wins.iter().map(|win| win.millis).min()
    }

    pub fn best_ms_without_flags(&self) -> Option<u32> {
        self.wins.iter().filter(|win| !win.used_flags).map(|win| win.millis).min()
    }

    pub fn median_ms(&self) -> Option<u32> {
        let mut times: Vec<u32> = self.wins.iter().map(|win| win.millis).collect();
        let lower_middle = times.len().checked_sub(1)? / 2;
        let is_even = times.len().is_multiple_of(2);
        let (_, &mut lower, above) = times.select_nth_unstable(lower_middle);
        Some(above.iter().min().filter(|_| is_even).map_or(lower, |&upper| lower.midpoint(upper)))
    }
}
