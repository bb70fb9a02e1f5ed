//! What a Minesweeper win amounts to, beside the player's other games.

use super::outcome::{Ending, Origin, Outcome, best_time, daily_streak};
use crate::{Entry, Id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    NewBest,
    /// An earlier win on this board and deal was at least as fast.
    Behind {
        best_ms: u32,
    },
    /// A daily puzzle, the last of this many days in a row.
    DailyStreak(usize),
    /// Practice, or a game played with help.
    Unranked,
}

impl Standing {
    /// `None` unless `game` is a win among the `results`.
    pub fn of(game: Id, results: &[Entry<Outcome>]) -> Option<Self> {
        let win = &results.iter().rfind(|entry| entry.id == game && entry.value.ending == Ending::Won)?.value;
        Some(match (win.origin, win.ranked_deal()) {
            (Origin::Daily { day }, _) => Self::DailyStreak(daily_streak(results, win.setup.level()?, day)),
            (_, Some(deal)) => match best_time(results, win.setup, deal)? {
                best if best.id == game => Self::NewBest,
                best => Self::Behind { best_ms: best.value.millis },
            },
            (_, None) => Self::Unranked,
        })
    }
}
