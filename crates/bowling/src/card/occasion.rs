//! When, where and for what a card was bowled.

use serde::{Deserialize, Serialize};

use crate::{Label, ValueError};

/// A date on the bowler's own calendar, and perhaps a time of day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct When {
    day: i32,
    second: Option<u32>,
}

impl When {
    /// `day` counts from 1970-01-01, and `second` from midnight.
    ///
    /// # Errors
    /// The day is outside the years 1900 to 2999, or the second outside the day.
    pub fn new(day: i32, second: Option<u32>) -> Result<Self, ValueError> {
        let valid = (-25_567..376_200).contains(&day) && second.is_none_or(|second| second < 24 * 60 * 60);
        valid.then_some(Self { day, second }).ok_or(ValueError::Date)
    }

    pub const fn day(self) -> i32 {
        self.day
    }

    pub const fn second(self) -> Option<u32> {
        self.second
    }
}

#[derive(Deserialize)]
struct Unchecked {
    day: i32,
    second: Option<u32>,
}

impl TryFrom<Unchecked> for When {
    type Error = ValueError;

    fn try_from(Unchecked { day, second }: Unchecked) -> Result<Self, ValueError> {
        Self::new(day, second)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Event {
    #[default]
    Practice,
    League(Label),
    Tournament(Label),
}

impl Event {
    pub fn name(&self) -> Option<&Label> {
        match self {
            Self::Practice => None,
            Self::League(name) | Self::Tournament(name) => Some(name),
        }
    }
}

/// Cards with the same day, event and `series` are one series.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Occasion {
    /// Unknown for a game from a sheet without dates.
    pub when: Option<When>,
    pub event: Event,
    /// Which series of the day, from 1.
    pub series: u16,
    /// Which game of the series, from 1.
    pub game: u16,
    /// The bowling centre.
    pub place: Label,
    /// A note on the lane, such as its number or oil pattern.
    pub lane: Label,
}

impl Occasion {
    /// The first game of the day's first practice.
    pub fn on(when: Option<When>) -> Self {
        Self { when, event: Event::Practice, series: 1, game: 1, place: Label::default(), lane: Label::default() }
    }

    pub fn day(&self) -> Option<i32> {
        self.when.map(When::day)
    }

    /// Sorts cards in the order in which they were bowled.
    pub fn order(&self) -> (Option<When>, u16, u16) {
        (self.when, self.series, self.game)
    }

    /// The same occasion, as the first game of a series that follows all of that day's series in `earlier`.
    #[must_use]
    pub fn in_new_series<'a>(self, earlier: impl IntoIterator<Item = &'a Self>) -> Self {
        let last = earlier.into_iter().filter(|other| other.day() == self.day()).map(|other| other.series).max();
        Self { series: last.unwrap_or(0).saturating_add(1), game: 1, ..self }
    }

    /// The next game of the series, which keeps its date even past midnight.
    #[must_use]
    pub fn next_game(&self) -> Self {
        Self { game: self.game.saturating_add(1), ..self.clone() }
    }
}
