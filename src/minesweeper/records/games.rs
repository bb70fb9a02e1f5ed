//! The stored games, as the cards of this section share them.

use leptos::prelude::*;
use oraksil_records::{Entry, Id, minesweeper::Outcome, minesweeper::progress::Causes};

/// What is stored, read once for the whole section. The results are drawn first, and the rest is filled in.
#[derive(Clone, Copy)]
pub struct Games {
    pub results: RwSignal<Vec<Entry<Outcome>>>,
    pub causes: RwSignal<Causes>,
    pub with_replays: RwSignal<Vec<Id>>,
}

pub fn review_link(game: Id) -> String {
    format!("#/review?game={game}")
}
