//! Strikes and balls.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::code::{is_separator, read_digit};

/// How many digits of a guess are in the right place (strikes), and how many in another (balls).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Score {
    strikes: u8,
    balls: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidScore {
    #[error("a score is written like 1S2B")]
    Unreadable,
    #[error("no guess can earn this score")]
    Impossible(Score),
}

impl Score {
    pub const OUT: Self = Self::new(0, 0);

    #[inline]
    pub const fn new(strikes: u8, balls: u8) -> Self {
        Self { strikes, balls }
    }

    #[inline]
    pub const fn strikes(self) -> usize {
        self.strikes as usize
    }

    #[inline]
    pub const fn balls(self) -> usize {
        self.balls as usize
    }

    /// Reads `1S2B`, `2b 1s`, `2 balls`, `1스트라이크 2볼`, `1 2` (strikes first), `out`, `아웃` or `0`.
    pub(crate) fn read(typed: &str) -> Option<Self> {
        let text: String = typed.chars().filter(|&c| !is_separator(c)).map(|c| c.to_ascii_lowercase()).collect();
        if matches!(text.as_str(), "0" | "o" | "out" | "아웃" | "낫싱") {
            return Some(Self::OUT);
        }
        let counts: Vec<u8> = text.chars().filter_map(read_digit).collect();
        let words: Vec<&str> = text.split(|c| read_digit(c).is_some()).collect();
        let strike = |word| matches!(word, "s" | "strike" | "strikes" | "스" | "스트라이크");
        let ball = |word| matches!(word, "b" | "ball" | "balls" | "볼");
        match (&counts[..], &words[..]) {
            (&[strikes], &["", word]) if strike(word) => Some(Self::new(strikes, 0)),
            (&[balls], &["", word]) if ball(word) => Some(Self::new(0, balls)),
            (&[strikes, balls], &["", "", ""]) => Some(Self::new(strikes, balls)),
            (&[strikes, balls], &["", first, second]) if strike(first) && ball(second) => {
                Some(Self::new(strikes, balls))
            }
            (&[balls, strikes], &["", first, second]) if ball(first) && strike(second) => {
                Some(Self::new(strikes, balls))
            }
            _ => None,
        }
    }
}

/// As in `1S2B`.
impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}S{}B", self.strikes, self.balls)
    }
}
