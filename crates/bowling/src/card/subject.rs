//! Whom a line counts for.

use super::line::{By, Line};
use crate::{BowlerId, Label};

/// Whose games. A Baker game is its team's, and never a member's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Subject {
    Bowler(BowlerId),
    Baker(Label),
}

impl Subject {
    pub fn of(line: &Line) -> Self {
        match line.by {
            By::Bowler(player) => Self::Bowler(player.id),
            By::Baker { .. } => Self::Baker(line.team.clone()),
        }
    }
}
