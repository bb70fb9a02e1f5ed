//! One thing that may be known about the secret.

use serde::{Deserialize, Serialize};

use crate::{Code, Digit, Rules};

/// That a digit is, or is not, in the secret or in one place of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Fact {
    pub digit: Digit,
    /// Counted from 0. With none, the fact speaks of the whole secret.
    pub place: Option<usize>,
    pub holds: bool,
}

impl Fact {
    pub const fn is_in(digit: Digit) -> Self {
        Self { digit, place: None, holds: true }
    }

    pub const fn is_out(digit: Digit) -> Self {
        Self { digit, place: None, holds: false }
    }

    pub const fn is_at(digit: Digit, place: usize) -> Self {
        Self { digit, place: Some(place), holds: true }
    }

    pub const fn is_not_at(digit: Digit, place: usize) -> Self {
        Self { digit, place: Some(place), holds: false }
    }

    pub const fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    /// Everything that could be said of a secret under these rules.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let places = [None].into_iter().chain((0..rules.length()).map(Some));
        let claims = places.flat_map(move |place| rules.digits().map(move |digit| Self { digit, place, holds: true }));
        claims.flat_map(|claim| [claim, claim.opposite()])
    }

    /// The facts that are true of every one of `secrets`.
    pub fn common_to(rules: Rules, secrets: &[Code]) -> Vec<Self> {
        Self::all(rules).filter(|fact| secrets.iter().all(|&secret| fact.is_true_of(secret))).collect()
    }

    #[inline]
    pub fn is_true_of(self, code: Code) -> bool {
        self.holds == self.place.map_or(code.contains(self.digit), |place| code.digit(place) == self.digit)
    }

    /// Whether `other` goes without saying once this is known.
    pub fn implies(self, other: Self) -> bool {
        let same_digit = self.digit == other.digit;
        match (self.place, self.holds, other.place, other.holds) {
            (None, false, Some(_), false) | (Some(_), true, None, true) => same_digit,
            (Some(place), true, Some(other_place), false) => same_digit != (place == other_place),
            _ => self == other,
        }
    }
}
