//! Secrets and guesses.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Score;

/// A number from 0 to 9.
pub type Digit = u8;

/// Three to five distinct digits. Codes of one length are ordered as numbers.
///
/// Inside, each place has ten bits of which one is set, and ten more hold the set of digits, so that scoring is two
/// population counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Code(u64);

pub(crate) const MIN_LENGTH: usize = 3;
pub(crate) const MAX_LENGTH: usize = 5;

const FIELD_BITS: usize = 10;
const FIELD: u64 = (1 << FIELD_BITS) - 1;

/// The rule that a would-be code breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidCode {
    #[error("a character is not a digit")]
    NotADigit(char),
    #[error("the number has the wrong length")]
    Length { expected: usize, found: usize },
    #[error("zero is not in play")]
    Zero,
    #[error("zero may not come first")]
    LeadingZero,
    #[error("a digit is repeated")]
    Repeated(Digit),
}

impl Code {
    /// # Errors
    /// There are too few or too many digits, or one is repeated or above 9.
    #[inline]
    pub fn new(digits: &[Digit]) -> Result<Self, InvalidCode> {
        let found = digits.len();
        let expected = found.clamp(MIN_LENGTH, MAX_LENGTH);
        if found != expected {
            return Err(InvalidCode::Length { expected, found });
        }
        let mut bits = 0;
        for (place, &digit) in digits.iter().enumerate() {
            if digit > 9 {
                return Err(InvalidCode::NotADigit(char::REPLACEMENT_CHARACTER));
            }
            if bits >> digit & 1 == 1 {
                return Err(InvalidCode::Repeated(digit));
            }
            bits |= (1 << shift(place) | 1) << digit;
        }
        Ok(Self(bits))
    }

    #[inline]
    pub const fn length(self) -> usize {
        self.digit_set().count_ones() as usize
    }

    /// The digit in `place`, which counts from 0 at the left and must be below the length.
    #[inline]
    pub const fn digit(self, place: usize) -> Digit {
        (self.0 >> shift(place)).trailing_zeros() as Digit
    }

    #[inline]
    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        (0..self.length()).map(move |place| self.digit(place))
    }

    /// Bit `d` is set if digit `d` occurs.
    #[inline]
    pub const fn digit_set(self) -> u16 {
        (self.0 & FIELD) as u16
    }

    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.digit_set() >> digit & 1 == 1
    }

    /// What this guess earns against `secret`. Swapping the two gives the same score.
    #[inline]
    pub const fn score(self, secret: Self) -> Score {
        let shared = self.0 & secret.0;
        let strikes = (shared >> FIELD_BITS).count_ones() as u8;
        Score::new(strikes, (shared & FIELD).count_ones() as u8 - strikes)
    }
}

#[inline]
const fn shift(place: usize) -> usize {
    (MAX_LENGTH - place) * FIELD_BITS
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.digits().try_for_each(|digit| write!(formatter, "{digit}"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// The stored form: the digits as a decimal number behind a 1, which keeps a leading zero.
impl From<Code> for u32 {
    fn from(code: Code) -> Self {
        code.digits().fold(1, |number, digit| number * 10 + Self::from(digit))
    }
}

impl TryFrom<u32> for Code {
    type Error = InvalidCode;

    fn try_from(mut number: u32) -> Result<Self, InvalidCode> {
        let mut digits = [0; 10];
        let mut start = digits.len();
        while number > 1 {
            start -= 1;
            digits[start] = (number % 10) as Digit;
            number /= 10;
        }
        // Without its leading 1, the number holds no code.
        Self::new(if number == 1 { &digits[start..] } else { &[] })
    }
}
