//! The stored games, as the cards of this section share them.

use leptos::prelude::*;
use oraksil_minesweeper::{Deal, Setup};
use oraksil_records::{Entry, Id, minesweeper::Outcome, minesweeper::progress::Causes};

/// What is stored, read once for the whole section. The results are drawn first, and the rest is filled in.
#[derive(Clone, Copy)]
pub struct Games {
    pub results: RwSignal<Vec<Entry<Outcome>>>,
    pub causes: RwSignal<Causes>,
    pub with_replays: RwSignal<Vec<Id>>,
    /// Each set-up and deal that has been played, from the latest.
    pub kinds: StoredValue<Vec<(Setup, Deal)>>,
    /// The board and the deal that the progress and the fastest games are shown for.
    pub setup: RwSignal<Setup>,
    pub deal: RwSignal<Deal>,
}

pub fn review_link(game: Id) -> String {
    format!("#/review?game={game}")
}
