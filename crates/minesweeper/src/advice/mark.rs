//! How the coach points at cells. Each front end draws the marks in its own way.

use serde::{Deserialize, Serialize};

use crate::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// A number that an argument speaks of.
    Clue,
    /// The second number in a sentence about two.
    Partner,
    /// A number that an argument leans on.
    Support,
    /// A closed cell that touches both numbers.
    Shared,
    Safe,
    Mine,
    /// Found by an earlier step.
    KnownSafe,
    KnownMine,
    /// True only under a supposition.
    SupposedSafe,
    SupposedMine,
    /// A cell to open at some risk.
    Guess,
    /// One of the leading guesses, by its place in their list.
    Candidate(u8),
    /// Part of a true 50/50.
    TossUp,
    /// A cell whose number is known before it is opened.
    Silent,
    /// The cell that an answer on the Q&A board points at.
    Pointed,
    /// The safe cell to begin at.
    Start,
    /// A cell that may have been misread from a picture.
    Doubt,
}

impl Mark {
    pub fn on(self, cells: &[Cell]) -> impl Iterator<Item = (Cell, Self)> {
        cells.iter().map(move |&cell| (cell, self))
    }

    /// Whether the words shown speak of the cell, so that it has to be in view.
    pub fn is_spoken_of(self) -> bool {
        !matches!(self, Self::Support | Self::KnownSafe | Self::KnownMine | Self::TossUp | Self::Silent | Self::Doubt)
    }

    /// The letter that names a candidate: A for the first.
    pub fn letter(place: u8) -> char {
        char::from(b'A' + place % 26)
    }
}
