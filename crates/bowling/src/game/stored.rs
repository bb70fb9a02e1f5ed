//! A game's stored form: its scoring, then a small number for each ball. Reading one bowls it again, so that damaged
//! bytes cannot make an illegal game.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Game, Scoring, Spot, Throw, ThrowError};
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
    fn codes(&self) -> Vec<u16> {
        let mut codes = Vec::new();
        for frame in 0..self.frames_begun() {
            codes.extend(self.frame(frame).iter().map(|ball| match ball.throw() {
                Throw::Foul => FOUL,
                Throw::Split(count) => SPLIT + u16::from(count),
                Throw::Leaving(pins) => LEAVING + pins.bits(),
                Throw::Count(_) | Throw::Strike | Throw::Spare => u16::from(ball.count()),
            }));
            codes.extend(self.missing_in(frame).map(|_| GAP));
        }
        codes
    }

    fn from_codes(scoring: Scoring, codes: &[u16]) -> Result<Self, ThrowError> {
        let mut game = Self::new(scoring);
        let mut spot = Spot { frame: 0, ball: 0 };
        for &code in codes {
            let throw = match code {
                GAP => None,
                FOUL => Some(Throw::Foul),
                ..SPLIT => Some(Throw::Count(code as u8)),
                SPLIT..LEAVING => Some(Throw::Split((code - SPLIT) as u8)),
                LEAVING.. => Some(Throw::Leaving(Pins::try_from(code - LEAVING).or(Err(ThrowError::NotACount))?)),
            };
            throw.map(|throw| game.set(spot, throw)).transpose()?;
            spot = throw.and(game.missing_in(spot.frame)).unwrap_or(Spot { frame: spot.frame + 1, ball: 0 });
        }
        Ok(game)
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
