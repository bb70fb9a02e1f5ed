//! Which lost games the drill offers, and when.

use oraksil_learn::Progress;

use super::progress::{Cause, Causes};
use crate::Id;

/// The avoidable losses that have a replay and are not yet learnt, each with the days until it is due.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drills(Vec<(u32, Id)>);

impl Drills {
    pub fn new(with_replays: &[Id], causes: &Causes, progress: &Progress, today: i32) -> Self {
        let mistakes = with_replays.iter().filter(|&&game| causes.of(game) == Some(Cause::Avoidable));
        let wait = |&game: &Id| Some((progress.schedule(game.into()).days_until_due(today)?, game));
        Self(mistakes.filter_map(wait).collect())
    }

    pub fn due_count(&self) -> usize {
        self.0.iter().filter(|&&(days, _)| days == 0).count()
    }

    /// The soonest, and the days until it is due. One that is due but already `seen` is passed over.
    pub fn next(&self, seen: &[Id]) -> Option<(u32, Id)> {
        self.0.iter().copied().filter(|(days, game)| *days > 0 || !seen.contains(game)).min_by_key(|&(days, _)| days)
    }
}
