//! What each way to play keeps while it is on the screen.

use oraksil_baseball::{Clues, Duel, Game, MemoPad, Strength};

/// One player's game, with their notes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub game: Game,
    pub memo: MemoPad,
}

impl From<Game> for Round {
    fn from(game: Game) -> Self {
        Self { game, memo: MemoPad::default() }
    }
}

/// A duel on one device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub duel: Duel,
    /// The strength of the second side, unless that is a friend.
    pub computer: Option<Strength>,
    pub memos: [MemoPad; 2],
}

/// A game in which a person gives the scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assisted {
    pub role: Role,
    pub clues: Clues,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The computer guesses a number that the player keeps in mind.
    Guesser,
    /// The player enters a game that is played elsewhere.
    Helper,
}
