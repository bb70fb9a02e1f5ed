//! Every measure of a board, and of one game on it.

use serde::{Deserialize, Serialize};

use super::{Performance, Survey};
use crate::{Clicks, Replay, Setup, Status};

/// How much work a layout is. [`Survey`] defines each figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficulty {
    pub bbbv: usize,
    pub openings: usize,
    pub islands: usize,
    pub zini: usize,
    pub human_zini: usize,
}

impl Survey {
    pub fn difficulty(&self) -> Difficulty {
        Difficulty {
            bbbv: self.bbbv(),
            openings: self.openings(),
            islands: self.islands(),
            zini: self.zini(),
            human_zini: self.human_zini(),
        }
    }
}

/// What playing a replay through the engine shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub setup: Setup,
    pub board: Difficulty,
    pub won: bool,
    /// The time stamp of the event that started the clock.
    pub start_ms: u32,
    pub time_ms: u32,
    pub clicks: Clicks,
    pub solved_bbbv: usize,
}

impl Summary {
    pub fn of(replay: &Replay) -> Self {
        let (game, survey) = (replay.final_game(), Survey::of(replay.layout()));
        Self {
            setup: game.setup(),
            board: survey.difficulty(),
            won: game.status() == Status::Won,
            start_ms: game.last_event().map_or(0, |last| last.time_ms) - game.time_ms(),
            time_ms: game.time_ms(),
            clicks: game.clicks(),
            solved_bbbv: survey.solved_bbbv(|cell| game.tile(cell).clue().is_some()),
        }
    }

    pub fn performance(&self) -> Performance {
        Performance {
            bbbv: self.board.bbbv,
            solved_bbbv: self.solved_bbbv,
            millis: self.time_ms,
            clicks: self.clicks.total() as usize,
            effective_clicks: self.clicks.effective as usize,
        }
    }
}
