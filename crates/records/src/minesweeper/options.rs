//! The player's choices for Minesweeper.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use oraksil_minesweeper::{Deal, Rules};

use crate::{Records, Setting};

/// The side of a cell on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellSize {
    Fit,
    /// One of [`CellSize::PIXELS`].
    Pixels(u8),
}

impl CellSize {
    /// From the smallest that can be read and hit.
    pub const PIXELS: RangeInclusive<u8> = 8..=80;
}

impl fmt::Display for CellSize {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fit => formatter.write_str("fit"),
            Self::Pixels(pixels) => pixels.fmt(formatter),
        }
    }
}

impl FromStr for CellSize {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        let pixels = word.parse().ok().filter(|pixels| Self::PIXELS.contains(pixels));
        if word == "fit" { Ok(Self::Fit) } else { pixels.map(Self::Pixels).ok_or(()) }
    }
}

/// The character of a key that acts under the mouse, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointerKey(pub Option<char>);

impl fmt::Display for PointerKey {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            None => formatter.write_str("off"),
            Some(' ') => formatter.write_str("space"),
            Some(key) => key.fmt(formatter),
        }
    }
}

impl FromStr for PointerKey {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        match word {
            "off" => Ok(Self(None)),
            "space" => Ok(Self(Some(' '))),
            _ => word.parse().map(|key| Self(Some(key))).or(Err(())),
        }
    }
}

/// The deal last chosen, which the next new game uses.
pub const DEAL: Setting<Deal> = Setting::new("minesweeper-deal", Deal::Classic);
/// Whether it was chosen since the game on the screen was dealt, and so is to replace that game's deal.
pub const DEAL_IS_NEW: Setting<bool> = Setting::new("minesweeper-deal-is-new", false);
pub const CELL_SIZE: Setting<CellSize> = Setting::new("minesweeper-cell-size", CellSize::Fit);
pub const CLICK_CHORDS: Setting<bool> = Setting::new("minesweeper-click-chords", true);
pub const QUESTION_MARKS: Setting<bool> = Setting::new("minesweeper-question-marks", false);
pub const DIMS_SATISFIED: Setting<bool> = Setting::new("minesweeper-dim-satisfied", false);
pub const DIG_KEY: Setting<PointerKey> = Setting::new("minesweeper-dig-key", PointerKey(None));
pub const FLAG_KEY: Setting<PointerKey> = Setting::new("minesweeper-flag-key", PointerKey(None));
pub const CHORD_KEY: Setting<PointerKey> = Setting::new("minesweeper-chord-key", PointerKey(None));
pub const LONG_PRESS_MS: Setting<u16> = Setting::new("minesweeper-long-press", 350);

/// The rules that the player has chosen.
pub fn rules(records: &Records) -> Rules {
    Rules { question_marks: records.setting(&QUESTION_MARKS), click_chords: records.setting(&CLICK_CHORDS) }
}
