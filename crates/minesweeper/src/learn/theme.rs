//! The ideas that puzzles practise.

use serde::{Deserialize, Serialize};

use crate::advice::{Pattern, Reason};

/// A kind of reasoning, simplest first. Each has a lesson of the same name, and puzzles that need it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Theme {
    OneNumber,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Larger numbers, which make a pattern once their known mines are taken off.
    Reduction,
    Chain,
    Count,
}

impl Theme {
    pub const ALL: [Self; 8] = [
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Chain,
        Self::Count,
    ];

    /// Its name in links and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Chain => "chain",
            Self::Count => "count",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The theme that teaches an argument. A pair that is no named pattern goes with the pattern that reasons alike.
    pub fn of(reason: Reason) -> Self {
        match reason {
            Reason::OneClue { .. } => Self::OneNumber,
            Reason::TwoClues { filled, hungry, pattern, .. } => match pattern {
                _ if filled.missing < filled.number || hungry.missing < hungry.number => Self::Reduction,
                Some(Pattern::OneTwoTwoOne) => Self::OneTwoTwoOne,
                Some(Pattern::OneTwoOne) => Self::OneTwoOne,
                _ if filled.missing == hungry.missing => Self::OneOne,
                _ => Self::OneTwo,
            },
            Reason::Chain => Self::Chain,
            Reason::MineCount { .. } => Self::Count,
        }
    }

    /// The address of its lesson in the page.
    pub fn lesson_link(self) -> String {
        format!("#/learn/minesweeper/lesson/{}", self.name())
    }

    /// The address of its endless puzzles in the page.
    pub fn puzzles_link(self) -> String {
        format!("#/learn/minesweeper/puzzles?theme={}", self.name())
    }
}
