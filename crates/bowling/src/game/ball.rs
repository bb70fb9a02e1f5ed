//! One ball: what the scorer says of it, the pins that it faces, and what it comes to.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Pins, Scoring};

/// A ball as a scorer enters it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Throw {
    Count(u8),
    /// All ten pins. After a miss or a foul, that is a spare.
    Strike,
    Spare,
    Foul,
    /// The pins left standing.
    Leaving(Pins),
    /// A count that left a split whose pins were not noted.
    Split(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ThrowError {
    #[error("a ball knocks down 0 to 10 pins")]
    NotACount,
    #[error("only {standing} pins are standing")]
    TooMany { standing: u8 },
    #[error("a first ball cannot be a spare")]
    SpareOnFirstBall,
    #[error("a pin that is down cannot be left standing")]
    PinAlreadyDown,
    #[error("only a first ball of 1 to 8 pins can leave a split")]
    NotASplit,
    #[error("no ball belongs there")]
    NoSuchBall,
    #[error("the game is over")]
    GameOver,
}

/// What the score sheet shows for a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Count(u8),
    Strike,
    Spare,
    Foul,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(0) => f.pad("-"),
            Self::Count(count) => count.fmt(f),
            Self::Strike => f.pad("X"),
            Self::Spare => f.pad("/"),
            Self::Foul => f.pad("F"),
        }
    }
}

/// A ball that has been bowled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ball {
    count: u8,
    mark: Mark,
    first: bool,
    split: bool,
    /// Empty also when the pins were not noted.
    left: Pins,
}

impl Ball {
    pub(super) const MISS: Self = Self { count: 0, mark: Mark::Count(0), first: true, split: false, left: Pins::NONE };

    /// The pins that fell and count: none for a foul, and nine for a no-tap strike.
    pub const fn count(self) -> u8 {
        self.count
    }

    pub const fn mark(self) -> Mark {
        self.mark
    }

    /// Whether it was the first ball at a fresh rack, of which the tenth frame has up to three.
    pub const fn is_first(self) -> bool {
        self.first
    }

    pub const fn is_split(self) -> bool {
        self.split
    }

    /// The pins left standing, if there were any and they were noted.
    pub fn left(self) -> Option<Pins> {
        (self.left != Pins::NONE).then_some(self.left)
    }

    /// The throw that gives this ball again.
    pub fn throw(self) -> Throw {
        match (self.mark, self.left()) {
            (_, Some(pins)) => Throw::Leaving(pins),
            (Mark::Foul, _) => Throw::Foul,
            (Mark::Spare, _) => Throw::Spare,
            _ if self.split => Throw::Split(self.count),
            _ => Throw::Count(self.count),
        }
    }

    pub(super) const fn points(self) -> u16 {
        if matches!(self.mark, Mark::Strike) { 10 } else { self.count as u16 }
    }

    pub(super) const fn clears(self) -> bool {
        matches!(self.mark, Mark::Strike | Mark::Spare)
    }
}

/// The pins that a ball faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rack {
    fresh: bool,
    standing: u8,
    candidates: Pins,
}

impl Rack {
    pub(super) const FRESH: Self = Self { fresh: true, standing: 10, candidates: Pins::ALL };

    pub(super) fn after(ball: Ball) -> Self {
        if ball.clears() {
            return Self::FRESH;
        }
        Self { fresh: false, standing: 10 - ball.count, candidates: ball.left().unwrap_or(Pins::ALL) }
    }

    pub const fn is_fresh(self) -> bool {
        self.fresh
    }

    pub const fn standing(self) -> u8 {
        self.standing
    }

    /// The pins that may be standing: all ten, when the ball before was entered as a count.
    pub const fn candidates(self) -> Pins {
        self.candidates
    }

    pub fn allows(self, throw: Throw) -> bool {
        self.receive(throw, Scoring::Traditional).is_ok()
    }

    pub(super) fn receive(self, throw: Throw, scoring: Scoring) -> Result<Ball, ThrowError> {
        let too_many = ThrowError::TooMany { standing: self.standing };
        let count = match throw {
            Throw::Count(11..) => return Err(ThrowError::NotACount),
            Throw::Count(count) => count,
            Throw::Split(count @ 1..=8) if self.fresh => count,
            Throw::Split(_) => return Err(ThrowError::NotASplit),
            Throw::Strike => 10,
            Throw::Spare if self.fresh => return Err(ThrowError::SpareOnFirstBall),
            Throw::Spare => self.standing,
            Throw::Foul => 0,
            Throw::Leaving(pins) if !pins.is_within(self.candidates) => return Err(ThrowError::PinAlreadyDown),
            Throw::Leaving(pins) => self.standing.checked_sub(pins.count()).ok_or(too_many)?,
        };
        let mark = match self.standing.checked_sub(count).ok_or(too_many)? {
            _ if throw == Throw::Foul => Mark::Foul,
            0 if self.fresh => Mark::Strike,
            1 if self.fresh && scoring == Scoring::NoTap => Mark::Strike,
            0 => Mark::Spare,
            _ => Mark::Count(count),
        };
        let left = if let Throw::Leaving(pins) = throw { pins } else { Pins::NONE };
        let split = self.fresh && (matches!(throw, Throw::Split(_)) || left.is_split());
        Ok(Ball { count, mark, first: self.fresh, split, left })
    }
}
