//! What a board reports to its owner.

use oraksil_minesweeper::{Action, Cell, Point};

/// What the player did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A movement, press or release, for the engine's mouse.
    Mouse(Action, Point),
    Tap(Cell),
    LongPress(Cell),
    /// [`Action::Open`], [`Action::Flag`] or [`Action::Chord`], at the keyboard's cursor.
    Key(Action, Cell),
}
