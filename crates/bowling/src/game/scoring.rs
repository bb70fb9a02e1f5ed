//! The ways in which a game can be scored.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Scoring {
    #[default]
    Traditional,
    /// World Bowling's: a strike is 30, a spare is 10 plus the first ball, and there are no fill balls.
    CurrentFrame,
    /// Traditional, but nine pins with a first ball are a strike.
    NoTap,
}

impl Scoring {
    pub const ALL: [Self; 3] = [Self::Traditional, Self::CurrentFrame, Self::NoTap];
}
