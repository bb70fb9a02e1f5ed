//! Reading what is typed into the set-up form.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{CardError, Event, Label, Name, Occasion, ValueError, When};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Name,
    BoardName,
    EventName,
    Date,
    Place,
    Lane,
    Basis,
    Percent,
    Team,
    Ball,
    StartingAverage,
    FixedHandicap,
    Blind,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("{0:?}: {1}")]
    Invalid(Field, ValueError),
    #[error("a bowler needs a name")]
    NoName,
    #[error("{0} is already playing")]
    AlreadyPlaying(String),
    #[error("at most {0} can play")]
    TooMany(usize),
    #[error("a league or tournament needs a name")]
    NoEventName,
    #[error("{0} has no average to make a blind score from")]
    NoAverage(Name),
    #[error(transparent)]
    Card(#[from] CardError),
}

impl Field {
    pub(super) fn read<T: FromStr<Err = ValueError>>(self, typed: &str) -> Result<T, SetupError> {
        typed.parse().map_err(|error| SetupError::Invalid(self, error))
    }

    pub(super) fn read_if_filled<T: FromStr<Err = ValueError>>(self, typed: &str) -> Result<Option<T>, SetupError> {
        (!typed.trim().is_empty()).then(|| self.read(typed)).transpose()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum EventKind {
    #[default]
    Practice,
    League,
    Tournament,
}

/// When, where and for what, as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct OccasionDraft {
    pub kind: EventKind,
    pub event_name: String,
    pub day: Option<i32>,
    pub place: String,
    pub lane: String,
}

impl From<&Occasion> for OccasionDraft {
    fn from(occasion: &Occasion) -> Self {
        let kind = match occasion.event {
            Event::Practice => EventKind::Practice,
            Event::League(_) => EventKind::League,
            Event::Tournament(_) => EventKind::Tournament,
        };
        let event_name = occasion.event.name().map(Label::to_string).unwrap_or_default();
        Self {
            kind,
            event_name,
            day: occasion.day(),
            place: occasion.place.to_string(),
            lane: occasion.lane.to_string(),
        }
    }
}

impl OccasionDraft {
    /// The event, even while its name is missing or too long.
    pub fn event(&self) -> Event {
        let name = self.event_name.parse().unwrap_or_default();
        match self.kind {
            EventKind::Practice => Event::Practice,
            EventKind::League => Event::League(name),
            EventKind::Tournament => Event::Tournament(name),
        }
    }

    /// The occasion of the day's first game.
    ///
    /// # Errors
    /// Names the first field that is missing or invalid.
    pub fn read(&self) -> Result<Occasion, SetupError> {
        if self.kind != EventKind::Practice && Field::EventName.read::<Label>(&self.event_name)?.is_empty() {
            return Err(SetupError::NoEventName);
        }
        let when = self.day.map(|day| When::new(day, None)).transpose();
        Ok(Occasion {
            event: self.event(),
            place: Field::Place.read(&self.place)?,
            lane: Field::Lane.read(&self.lane)?,
            ..Occasion::on(when.map_err(|error| SetupError::Invalid(Field::Date, error))?)
        })
    }
}
