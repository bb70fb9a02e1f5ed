//! What a Minesweeper win amounts to, beside the player's other games.

use super::outcome::{Ending, Origin, Outcome, best_time, daily_streak};
use crate::{Entry, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// With the margin over the best before it, if there was one.
    NewBest { by_ms: Option<u32> },
    /// An earlier win on this board and deal was at least as fast.
    Behind { best_ms: u32 },
    /// A daily puzzle, the last of this many days in a row.
    DailyStreak(usize),
    /// Practice, or a game played with help.
    Unranked,
}

impl Standing {
    /// `None` unless `game` is a win among the `results`, which are in order of date.
    pub fn of(game: Id, results: &[Entry<Outcome>]) -> Option<Self> {
        let place = results.iter().rposition(|entry| entry.id == game && entry.value.ending == Ending::Won)?;
        let win = &results[place].value;
        Some(match (win.origin, win.ranked_deal()) {
            (Origin::Daily { day }, _) => Self::DailyStreak(daily_streak(results, win.setup.level()?, day)),
            (_, Some(deal)) => match best_time(&results[..place], win.setup, deal).map(|best| best.value.millis) {
                Some(best_ms) if best_ms <= win.millis => Self::Behind { best_ms },
                beaten => Self::NewBest { by_ms: beaten.map(|best_ms| best_ms - win.millis) },
            },
            (_, None) => Self::Unranked,
        })
    }
}
