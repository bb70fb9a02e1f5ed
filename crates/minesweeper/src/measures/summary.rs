//! Every measure of one game.

use serde::{Deserialize, Serialize};

use super::{Performance, Survey};
use crate::{Clicks, Replay, Setup, Status};

/// What playing a replay through the engine shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub setup: Setup,
    pub won: bool,
    pub time_ms: u32,
    pub clicks: Clicks,
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub openings: usize,
    pub islands: usize,
    pub zini: usize,
    pub human_zini: usize,
}

impl Summary {
    pub fn of(replay: &Replay) -> Self {
        let (game, survey) = (replay.final_game(), Survey::of(replay.layout()));
        Self {
            setup: game.setup(),
            won: game.status() == Status::Won,
            time_ms: game.time_ms(),
            clicks: game.clicks(),
            bbbv: survey.bbbv(),
            solved_bbbv: survey.solved_bbbv(|cell| game.tile(cell).clue().is_some()),
            openings: survey.openings(),
            islands: survey.islands(),
            zini: survey.zini(),
            human_zini: survey.human_zini(),
        }
    }

    pub fn performance(&self) -> Performance {
        Performance {
            bbbv: self.bbbv,
            solved_bbbv: self.solved_bbbv,
            millis: self.time_ms,
            clicks: self.clicks.total() as usize,
            effective_clicks: self.clicks.effective as usize,
        }
    }
}
