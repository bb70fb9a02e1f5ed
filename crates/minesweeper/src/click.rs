//! What a click did, and how clicks are counted.

use serde::{Deserialize, Serialize};

use crate::{Cell, ClickKind};

/// A completed click, whether or not it achieved anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    pub kind: ClickKind,
    /// `None` off the board.
    pub cell: Option<Cell>,
    /// Whether the board changed.
    pub effective: bool,
    /// How many cells it opened, mines included.
    pub opened: usize,
}

/// A game's clicks, counted as the rankings count them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub double: u32,
    /// Those of any kind that changed the board.
    pub effective: u32,
}

impl Clicks {
    pub fn total(self) -> u32 {
        self.left.saturating_add(self.right).saturating_add(self.double)
    }

    pub(crate) fn count(&mut self, click: Click) {
        *match click.kind {
            ClickKind::Open => &mut self.left,
            ClickKind::Flag => &mut self.right,
            ClickKind::Chord => &mut self.double,
        } += 1;
        self.effective += u32::from(click.effective);
    }
}
