//! The fewest clicks that clear a board, and where a game spent more.

use serde::{Deserialize, Serialize};

use super::Moment;
use crate::{Cell, ClickKind, Event, Layout, Point, Replay, Rules};

/// A way to clear a board, for a player who knows the mines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FewestClicks {
    pub moves: Vec<(ClickKind, Cell)>,
    /// Whether it is proved that no way is shorter. If not, its length is an estimate.
    pub exact: bool,
}

impl FewestClicks {
    /// The moves as a game on their board, at an even pace.
    pub fn replay(&self, layout: Layout, millis_per_click: u32) -> Replay {
        let events = self.moves.iter().zip(0..).map(|(&(kind, cell), index)| Event {
            time_ms: index * millis_per_click,
            action: kind.into(),
            at: Point::centre(layout.size(), cell),
        });
        Replay { events: events.collect(), rules: Rules::default(), layout }
    }
}

/// A click after which the board needed no fewer clicks than before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LostClick {
    /// `None` off the board.
    pub at: Option<Moment>,
    pub kind: ClickKind,
    /// Whether it changed the board.
    pub effective: bool,
    /// One click, or two for taking away a flag that must be put back.
    pub loss: usize,
}
