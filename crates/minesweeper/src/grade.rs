//! How hard a no-guess board is.

use serde::{Deserialize, Serialize};

/// The hardest reasoning that a board calls for, from a player who always takes the simplest step there is.
/// A board that single numbers clear has no grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Grade {
    /// Two numbers together.
    Pairs,
    /// Three or more numbers together.
    Chain,
    /// The number of mines that are left.
    Count,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Pairs, Self::Chain, Self::Count];

    /// The name in links and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.name().eq_ignore_ascii_case(name))
    }
}
