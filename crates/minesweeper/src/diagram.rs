//! A position as it is drawn, sent and stored.

use serde::{Deserialize, Serialize};

use crate::{Cell, Game, Position, Status};

/// A position together with the player's flags, which prove nothing but are worth showing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagram {
    pub position: Position,
    pub flags: Vec<Cell>,
}

impl Diagram {
    /// What a game's player sees, or saw before the click that lost it.
    pub fn of(game: &Game) -> Self {
        let position = if game.status() == Status::Lost { game.position_before_click() } else { game.position() };
        Self { position, flags: game.flags().collect() }
    }
}
