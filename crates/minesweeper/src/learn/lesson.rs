//! The course, from what a number means to the best guess.

use serde::{Deserialize, Serialize};

use super::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lesson {
    Numbers,
    Flags,
    Chording,
    Reasoning(Theme),
    Guess,
}

impl Lesson {
    /// The boards of each lesson.
    pub const BOARDS: usize = 3;

    /// In the order in which they are taught.
    pub fn all() -> impl Iterator<Item = Self> {
        let basics = [Self::Numbers, Self::Flags, Self::Chording];
        basics.into_iter().chain(Theme::ALL.map(Self::Reasoning)).chain([Self::Guess])
    }

    /// Its name in links and in stored progress.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Flags => "flags",
            Self::Chording => "chording",
            Self::Reasoning(theme) => theme.name(),
            Self::Guess => "guess",
        }
    }

    /// Its address in the page.
    pub fn link(self) -> String {
        format!("#/learn/minesweeper/lesson/{}", self.name())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.name() == name)
    }
}
