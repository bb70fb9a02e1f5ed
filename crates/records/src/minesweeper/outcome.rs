//! What is kept of every game, and the bests and streaks that follow from it.

use oraksil_minesweeper::{Deal, Level, Setup};

use crate::{Entry, streak::days_in_a_row};

/// Where a game's layout came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was dealt at the first click.
    Dealt(Deal),
    /// The puzzle of a local date, in days since 1970-01-01.
    Daily { day: i32 },
    /// A link, a file, a retry or an undone loss: practice.
    Known,
    /// Practice that goes on from another program's replay. It holds moves that are not the player's, so it gets no result.
    Imported,
}

impl Origin {
    /// The origin of a game that goes on from a position of this one.
    #[must_use]
    pub fn continued(self) -> Self {
        if self == Self::Imported { self } else { Self::Known }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    /// Replaced by another game after its first cell was opened.
    Abandoned,
}

/// What is kept of every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub setup: Setup,
    pub origin: Origin,
    pub ending: Ending,
    /// Whether a hint or the odds were shown.
    pub helped: bool,
    pub millis: u32,
    pub bbbv: u16,
    pub solved_bbbv: u16,
    pub clicks: u32,
    pub used_flags: bool,
}

impl Outcome {
    /// The deal whose records this game counts towards: none for practice, a daily puzzle or a game with help.
    pub fn ranked_deal(&self) -> Option<Deal> {
        match self.origin {
            Origin::Dealt(deal) if !self.helped => Some(deal),
            _ => None,
        }
    }

    /// Whether it competes for the best time of this set-up and deal.
    pub fn sets_time(&self, setup: Setup, deal: Deal) -> bool {
        self.ending == Ending::Won && self.setup == setup && self.ranked_deal() == Some(deal)
    }
}

/// The fastest ranked win; the earliest, of equals.
pub fn best_time(results: &[Entry<Outcome>], setup: Setup, deal: Deal) -> Option<&Entry<Outcome>> {
    results.iter().filter(|entry| entry.value.sets_time(setup, deal)).min_by_key(|entry| entry.value.millis)
}

/// For how many days in a row a level's daily puzzle has been solved. An unsolved `today` does not yet break it.
pub fn daily_streak(results: &[Entry<Outcome>], level: Level, today: i32) -> usize {
    let solved = results.iter().filter_map(|entry| match entry.value {
        Outcome { origin: Origin::Daily { day }, ending: Ending::Won, setup, .. } if setup == level.setup() => {
            Some(day)
        }
        _ => None,
    });
    days_in_a_row(&solved.collect::<Vec<_>>(), today)
}
