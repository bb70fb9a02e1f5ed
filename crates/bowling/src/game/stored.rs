//! A game's stored form: its scoring, then a small number for each ball. Reading one bowls it again, so that damaged
//! bytes cannot make an illegal game.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{FRAMES, Game, Scoring, Throw, ThrowError};
use crate::Pins;

// 0 to 10 are counts.
const FOUL: u16 = 11;
/// Ends a frame that lacks a ball.
const GAP: u16 = 12;
/// Plus the count.
const SPLIT: u16 = 16;
/// Plus the bits of the pins left.
const LEAVING: u16 = 32;

impl Game {
    /// A small number for each ball. Links and stored cards hold these, so their meaning never changes.
    pub fn codes(&self) -> Vec<u16> {
        let mut codes = Vec::new();
        for frame in 0..self.frames_begun() {
            codes.extend(self.frame(frame).iter().map(|ball| match ball.throw() {
                Throw::Foul => FOUL,
                Throw::Split(count) => SPLIT + u16::from(count),
                Throw::Leaving(pins) => LEAVING + pins.bits(),
                Throw::Count(_) | Throw::Strike | Throw::Spare => u16::from(ball.count()),
            }));
            codes.extend(self.open_rack(frame).map(|_| GAP));
        }
        codes
    }

    /// # Errors
    /// The numbers are not those of [`Self::codes`] for any game.
    pub fn from_codes(scoring: Scoring, codes: &[u16]) -> Result<Self, ThrowError> {
        let mut game = Self::new(scoring);
        let mut codes = codes.iter();
        for frame in 0..FRAMES {
            while let Some(rack) = game.open_rack(frame)
                && let Some(&code) = codes.next()
            {
                let throw = match code {
                    GAP => break,
                    FOUL => Throw::Foul,
                    ..SPLIT => Throw::Count(code as u8),
                    SPLIT..LEAVING => Throw::Split((code - SPLIT) as u8),
                    LEAVING.. => Throw::Leaving(Pins::try_from(code - LEAVING).or(Err(ThrowError::NotACount))?),
                };
                game.push(frame, rack.receive(throw, scoring)?);
            }
        }
        if codes.next().is_some() { Err(ThrowError::GameOver) } else { Ok(game) }
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.scoring, self.codes()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (scoring, codes) = <(Scoring, Vec<u16>)>::deserialize(deserializer)?;
        Self::from_codes(scoring, &codes).map_err(de::Error::custom)
    }
}
