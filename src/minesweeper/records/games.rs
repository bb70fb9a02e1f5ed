//! The stored games, as the cards of this section share them.

use std::cell::Cell;

use leptos::prelude::*;
use oraksil_minesweeper::{Deal, Level, Setup};
use oraksil_records::minesweeper::progress::{Causes, kinds_played};
use oraksil_records::{Entry, Id, minesweeper::Outcome};

/// How many different boards and deals are offered.
const MOST_KINDS: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub enum Filter {
    All,
    /// The ranked wins of the chosen board and deal from the fastest, which is where a mistaken best time is found.
    Fastest,
    Kept,
}

/// What was chosen when the page was left, and which game was then the latest.
#[derive(Clone, Copy)]
struct Choices {
    latest: Option<Id>,
    kind: (Setup, Deal),
    filter: Filter,
}

thread_local!(static LEFT_WITH: Cell<Option<Choices>> = const { Cell::new(None) });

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
    pub filter: RwSignal<Filter>,
}

impl Games {
    /// Begins with the board last played. Until another game is played, a return finds the choices as they were left.
    pub fn new(results: Vec<Entry<Outcome>>) -> Self {
        let (kinds, latest) = (kinds_played(&results, MOST_KINDS), results.last().map(|game| game.id));
        let last_played = kinds.first().copied().unwrap_or((Level::Beginner.setup(), Deal::Classic));
        let left = LEFT_WITH.get().filter(|left| left.latest == latest);
        let ((setup, deal), filter) = left.map_or((last_played, Filter::All), |left| (left.kind, left.filter));
        let (setup, deal, filter) = (RwSignal::new(setup), RwSignal::new(deal), RwSignal::new(filter));
        Effect::new(move || {
            LEFT_WITH.set(Some(Choices { latest, kind: (setup.get(), deal.get()), filter: filter.get() }));
        });
        let (results, kinds) = (RwSignal::new(results), StoredValue::new(kinds));
        Self { results, kinds, setup, deal, filter, causes: RwSignal::default(), with_replays: RwSignal::default() }
    }
}
