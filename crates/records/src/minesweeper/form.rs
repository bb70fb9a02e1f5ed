//! How a finished Minesweeper game stands among the player's own, and how the latest ones went.

use super::outcome::{Ending, Outcome};
use crate::{Entry, Id};

const LATEST: usize = 12;
/// With fewer wins than this, of any kind, a player is a beginner.
const WINS_OF_A_REGULAR: usize = 10;

/// Of the ranked games on one board and deal, up to one of them. It is empty for a game that is not ranked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// Oldest first, losses included.
    pub latest: Vec<Outcome>,
    pub wins: usize,
    /// The game's place among the wins by time, from 1. Of equal times the earlier is ahead.
    pub place: Option<usize>,
    /// The mean times of the last wins, once there are that many.
    pub mean_of_5_ms: Option<u32>,
    pub mean_of_12_ms: Option<u32>,
    pub is_beginner: bool,
}

impl Form {
    /// `results` are in order of date.
    pub fn of(game: Id, results: &[Entry<Outcome>]) -> Self {
        let is_won = |outcome: &Outcome| outcome.ending == Ending::Won;
        let is_beginner = results.iter().filter(|entry| is_won(&entry.value)).nth(WINS_OF_A_REGULAR - 1).is_none();
        let index = results.iter().rposition(|entry| entry.id == game && entry.value.ranked_deal().is_some());
        let Some(index) = index else { return Self { is_beginner, ..Self::default() } };
        let this = results[index].value;
        let alike = (results[..=index].iter().map(|entry| entry.value))
            .filter(|other| other.setup == this.setup && other.ranked_deal() == this.ranked_deal());
        let times: Vec<u32> = alike.clone().filter(is_won).map(|win| win.millis).collect();
        let mean_of = |count: usize| {
            let last = &times[times.len().checked_sub(count)?..];
            Some((last.iter().copied().map(u64::from).sum::<u64>() / count as u64) as u32)
        };
        let mut latest: Vec<Outcome> = alike.rev().take(LATEST).collect();
        latest.reverse();
        Self {
            latest,
            wins: times.len(),
            place: is_won(&this).then(|| times.iter().filter(|&&millis| millis <= this.millis).count()),
            mean_of_5_ms: mean_of(5),
            mean_of_12_ms: mean_of(12),
            is_beginner,
        }
    }
}
