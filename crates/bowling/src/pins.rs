//! Sets of pins, and which of them are splits.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Some of the ten pins, which are numbered from the head pin, left to right in each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Pins(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("pins are numbered 1 to 10")]
pub struct InvalidPins;

/// The column of each pin, from the 7 pin's to the 10 pin's.
const COLUMNS: [u8; 10] = [3, 2, 4, 1, 3, 5, 0, 2, 4, 6];
const ROWS: [u8; 10] = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3];

/// The rule, worked out for every leave at compile time: reading a season asks it of each first ball.
static SPLITS: [bool; 1024] = {
    let (mut splits, mut bits) = ([false; 1024], 0);
    while bits < splits.len() {
        splits[bits] = Pins(bits as u16).follows_split_rule();
        bits += 1;
    }
    splits
};

impl Pins {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11_1111_1111);

    pub const fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub const fn contains(self, pin: u8) -> bool {
        self.0 & bit(pin) != 0
    }

    /// The same set with `pin` added or taken away.
    #[must_use]
    pub const fn toggled(self, pin: u8) -> Self {
        Self(self.0 ^ bit(pin))
    }

    pub fn numbers(self) -> impl Iterator<Item = u8> {
        (1..=10).filter(move |&pin| self.contains(pin))
    }

    /// Where a pin stands: its column (0 to 6, from the left) and its row (0 to 3, from the head pin).
    pub const fn place(pin: u8) -> Option<(u8, u8)> {
        if bit(pin) == 0 { None } else { Some((COLUMNS[pin as usize - 1], ROWS[pin as usize - 1])) }
    }

    /// Whether these pins, left by a first ball, are a split: the head pin is down, and either a column is empty
    /// between standing pins, or two stand side by side with the pin ahead of them down.
    pub fn is_split(self) -> bool {
        SPLITS[usize::from(self.0)]
    }

    const fn follows_split_rule(self) -> bool {
        let (mut columns, mut has_pair, mut pin) = (0u8, false, 1);
        while let Some((column, row)) = Self::place(pin) {
            if self.contains(pin) {
                columns |= 1 << column;
            } else if row < 3 {
                has_pair |= self.contains(pin + row + 1) && self.contains(pin + row + 2);
            }
            pin += 1;
        }
        let has_gap = columns != 0 && (columns >> columns.trailing_zeros()).trailing_ones() != columns.count_ones();
        !self.contains(1) && (has_gap || has_pair)
    }

    pub(crate) const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn bits(self) -> u16 {
        self.0
    }
}

const fn bit(pin: u8) -> u16 {
    if matches!(pin, 1..=10) { 1 << (pin - 1) } else { 0 }
}

/// Pin 1 is the lowest bit.
impl TryFrom<u16> for Pins {
    type Error = InvalidPins;

    fn try_from(bits: u16) -> Result<Self, InvalidPins> {
        Self(bits).is_within(Self::ALL).then_some(Self(bits)).ok_or(InvalidPins)
    }
}

/// Reads `3-6-10`, or the same with spaces or any other punctuation between the numbers.
impl FromStr for Pins {
    type Err = InvalidPins;

    fn from_str(text: &str) -> Result<Self, InvalidPins> {
        let mut numbers = text.split(|c: char| !c.is_alphanumeric()).filter(|number| !number.is_empty());
        numbers.try_fold(Self::NONE, |pins, number| match number.parse() {
            Ok(pin @ 1..=10) => Ok(Self(pins.0 | bit(pin))),
            _ => Err(InvalidPins),
        })
    }
}

impl fmt::Display for Pins {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.numbers().enumerate().try_for_each(|(i, pin)| write!(f, "{}{pin}", if i == 0 { "" } else { "-" }))
    }
}
