//! A player's own notes. They may be wrong, and nothing checks them.

use serde::{Deserialize, Serialize};

use crate::{Digit, Fact, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    #[default]
    Unknown,
    In,
    Out,
}

/// For each digit, whether it is in the secret, and the places that it is not in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemoPad {
    marks: [Mark; 10],
    /// Bit `d` of a place is set once digit `d` is crossed out there.
    crossed: [u16; Rules::MAX_LENGTH],
}

impl MemoPad {
    pub const fn mark(&self, digit: Digit) -> Mark {
        self.marks[digit as usize]
    }

    /// Goes from unknown to out, to in, and back.
    pub const fn cycle(&mut self, digit: Digit) {
        self.marks[digit as usize] = match self.mark(digit) {
            Mark::Unknown => Mark::Out,
            Mark::Out => Mark::In,
            Mark::In => Mark::Unknown,
        };
    }

    pub const fn is_crossed(&self, digit: Digit, place: usize) -> bool {
        self.crossed[place] >> digit & 1 == 1
    }

    pub const fn toggle(&mut self, digit: Digit, place: usize) {
        self.crossed[place] ^= 1 << digit;
    }

    /// Whether the marks say this. A digit is shown in a place by being in, and crossed out of every other.
    pub fn shows(&self, rules: Rules, fact: Fact) -> bool {
        let Fact { digit, place, holds } = fact;
        let mut places = 0..rules.length();
        match (place, holds) {
            (None, true) => self.mark(digit) == Mark::In,
            (None, false) => self.mark(digit) == Mark::Out,
            (Some(place), true) => {
                self.mark(digit) == Mark::In && places.all(|other| self.is_crossed(digit, other) != (other == place))
            }
            (Some(place), false) => {
                let is_taken_by = |other| other != digit && self.shows(rules, Fact::is_at(other, place));
                self.mark(digit) == Mark::Out || self.is_crossed(digit, place) || rules.digits().any(is_taken_by)
            }
        }
    }

    /// Writes a fact down, over any mark that denies it.
    pub fn note(&mut self, rules: Rules, fact: Fact) {
        let Fact { digit, place, holds } = fact;
        match (place, holds) {
            (None, true) => self.marks[usize::from(digit)] = Mark::In,
            (None, false) => self.marks[usize::from(digit)] = Mark::Out,
            (Some(place), true) => {
                self.note(rules, Fact::is_in(digit));
                (0..rules.length()).for_each(|other| self.note(rules, Fact::is_not_at(digit, other)));
                self.toggle(digit, place);
            }
            (Some(place), false) => self.crossed[place] |= 1 << digit,
        }
    }
}
