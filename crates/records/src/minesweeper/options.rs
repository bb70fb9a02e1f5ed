//! The player's choices for Minesweeper.

use oraksil_minesweeper::{Deal, Rules};

use crate::{Records, Setting};

choices! {
    pub enum CellSize { Fit = "fit", Tiny = "16", Small = "24", Medium = "32", Large = "44" }
}

/// The deal last chosen, which the next new game uses.
pub const DEAL: Setting<Deal> = Setting::new("minesweeper-deal", Deal::Classic);
pub const CELL_SIZE: Setting<CellSize> = Setting::new("minesweeper-cell-size", CellSize::Fit);
pub const CLICK_CHORDS: Setting<bool> = Setting::new("minesweeper-click-chords", true);
pub const QUESTION_MARKS: Setting<bool> = Setting::new("minesweeper-question-marks", false);
pub const LONG_PRESS_MS: Setting<u16> = Setting::new("minesweeper-long-press", 350);

/// The rules that the player has chosen.
pub fn rules(records: &Records) -> Rules {
    Rules { question_marks: records.setting(&QUESTION_MARKS), click_chords: records.setting(&CLICK_CHORDS) }
}
