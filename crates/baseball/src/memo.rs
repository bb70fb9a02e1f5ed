//! A player's own notes. They may be wrong, and nothing checks them.

use serde::{Deserialize, Serialize};

use crate::{Digit, Rules};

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
}
