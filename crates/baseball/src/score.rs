//! Strikes and balls.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::typed::{is_separator, read_digit};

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

    /// Reads a score in any of the [`NOTATIONS`], or `+1 -2`, `1 2` (strikes first), `out`, `아웃` or `0`.
    pub(crate) fn read(typed: &str) -> Option<Self> {
        let text: String = typed.chars().filter(|&c| !is_separator(c)).map(|c| c.to_ascii_lowercase()).collect();
        if matches!(text.as_str(), "0" | "o" | "out" | "아웃" | "낫싱") {
            return Some(Self::OUT);
        }
        let counts: Vec<u8> = text.chars().filter_map(read_digit).collect();
        let words: Vec<&str> =
            text.split(|c| read_digit(c).is_some()).map(|word| word.trim_end_matches("and")).collect();
        match (&counts[..], &words[..]) {
            (&[strikes, balls], ["", "", ""]) => Some(Self::new(strikes, balls)),
            (_, ["", names @ ..]) => NOTATIONS.iter().find_map(|notation| notation.read(&counts, names)),
            (_, [signs @ .., ""]) => SIGNS.read(&counts, signs),
            _ => None,
        }
    }
}

/// What one way of writing scores calls a strike and a ball.
struct Notation {
    strike: &'static [&'static str],
    ball: &'static [&'static str],
}

/// These name a count after it. The first that fits is taken, so `B` is a bull only beside a cow.
const NOTATIONS: [Notation; 2] = [
    Notation {
        strike: &["s", "a", "strike", "strikes", "스", "스트라이크"], ball: &["b", "ball", "balls", "볼"]
    },
    Notation { strike: &["b", "bull", "bulls"], ball: &["c", "cow", "cows"] },
];
/// These stand before a count.
const SIGNS: Notation = Notation { strike: &["+", "＋"], ball: &["-", "−", "–", "－"] };

impl Notation {
    fn read(&self, counts: &[u8], names: &[&str]) -> Option<Score> {
        let (is_strike, is_ball) = (|name| self.strike.contains(name), |name| self.ball.contains(name));
        match (counts, names) {
            (&[strikes], [name]) if is_strike(name) => Some(Score::new(strikes, 0)),
            (&[balls], [name]) if is_ball(name) => Some(Score::new(0, balls)),
            (&[strikes, balls], [first, second]) | (&[balls, strikes], [second, first])
                if is_strike(first) && is_ball(second) =>
            {
                Some(Score::new(strikes, balls))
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
