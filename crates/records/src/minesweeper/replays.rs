//! Which Minesweeper replays are stored, and under what names. Each is an encoded `Replay` on the page's shelf.

use super::outcome::{Ending, Outcome};
use crate::order::sorted_by;
use crate::{Entry, Id, Log, v1::Source};

/// The games whose replays the player chose to keep, under the ids of their results.
pub const KEPT: Log<()> = Log::with_older("minesweeper-kept", &[Source::PLAIN_LOG]);

/// How many of the latest replays stay, besides those of best times and those kept.
pub const LATEST: usize = 500;

const PREFIX: &str = "minesweeper-replay.1.";

pub fn shelf_name(game: Id) -> String {
    format!("{PREFIX}{game}")
}

/// The game whose replay has this name.
pub fn game_named(name: &str) -> Option<Id> {
    name.strip_prefix(PREFIX)?.parse().ok()
}

/// Whether, of two encoded replays of one game, the `offered` one goes on for longer.
pub fn continues(offered: &str, stored: &str) -> bool {
    offered.len() > stored.len()
}

/// The `stored` replays that may go. One whose result cannot be read might be a best time's, so it stays.
pub fn surplus(stored: &[Id], results: &[Entry<Outcome>], kept: &[Entry<()>]) -> Vec<Id> {
    let bests = best_times(results);
    let is_precious = |id: &Id| kept.iter().any(|kept| kept.id == *id) || bests.iter().any(|best| best.id == *id);
    let stored = sorted_by(stored.iter().map(|&id| u64::from(id)).collect(), |&id| (id, 0));
    let latest_first = results.iter().rev().map(|game| game.id).filter(|&id| stored.binary_search(&id.into()).is_ok());
    latest_first.skip(LATEST).filter(|id| !is_precious(id)).collect()
}

/// The fastest ranked win of each set-up and deal, both with flags and without.
fn best_times(results: &[Entry<Outcome>]) -> Vec<&Entry<Outcome>> {
    let class = |game: &Outcome| (game.setup, game.ranked_deal(), game.used_flags);
    let mut bests: Vec<&Entry<Outcome>> = Vec::new();
    for win in results.iter().filter(|game| game.value.ending == Ending::Won && game.value.ranked_deal().is_some()) {
        match bests.iter_mut().find(|best| class(&best.value) == class(&win.value)) {
            Some(best) if win.value.millis < best.value.millis => *best = win,
            Some(_) => {}
            None => bests.push(win),
        }
    }
    bests
}
