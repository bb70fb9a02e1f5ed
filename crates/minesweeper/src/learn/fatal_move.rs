//! The moment at which a game was lost.

use serde::{Deserialize, Serialize};

use super::PuzzleBoard;
use crate::{Cell, ClickKind, Replay, Status, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FatalMove {
    /// As it stood before the fatal move.
    pub board: PuzzleBoard,
    /// The mines that the move opened, and after them the wrong flags that it relied on, if it was a chord.
    pub misjudged: Vec<Cell>,
}

impl FatalMove {
    /// `None` unless the game was lost.
    pub fn of(replay: &Replay) -> Option<Self> {
        let mut playback = replay.playback();
        let fatal = playback.by_ref().filter_map(|step| step.click).last()?;
        let game = Some(playback.game()).filter(|game| game.status() == Status::Lost)?;
        let chorded = fatal.cell.filter(|_| fatal.kind == ClickKind::Chord);
        let relied_on = chorded.into_iter().flat_map(|cell| game.size().neighbours(cell));
        let exploded = game.just_opened().iter().copied().filter(|&cell| game.tile(cell) == Tile::Exploded);
        let misjudged = exploded.chain(relied_on.filter(|&cell| game.tile(cell) == Tile::WrongFlag)).collect();
        let before = game.position_before_click();
        Some(Self { board: PuzzleBoard::new(replay.layout().clone(), |cell| before.clue(cell).is_some()), misjudged })
    }
}
