//! What a reader guessed about the position that it last gave the analysis board, for a person to check.

use leptos::prelude::*;
use oraksil_minesweeper::reading::{Face, Reading};
use oraksil_minesweeper::{Cell, Tile};

use crate::review::{screenshot::Screenshot, sketch::Sketch};

#[derive(Clone, PartialEq)]
pub struct Imported {
    pub reading: Reading,
    pub picture: Option<Screenshot>,
    /// The mine total, if it was taken from the board's size.
    pub usual_total: Option<usize>,
}

// Outside the view, so that it outlives a change of language or of tab.
thread_local!(static IMPORTED: ArcRwSignal<Option<Imported>> = ArcRwSignal::default());

pub fn keep(imported: Option<Imported>) {
    IMPORTED.with(|kept| kept.set(imported));
}

/// What is to be checked, for as long as `sketch` is the position that was read.
pub fn shown_on(sketch: &Sketch) -> Option<Imported> {
    IMPORTED.with(|kept| kept.get()).filter(|imported| sketch.shows(&imported.reading))
}

/// Counts a stroke of the brush on the position that was read as the correction of one cell.
pub fn repaint(sketch: &Sketch, cell: Cell, tile: Tile) {
    if let Some(mut imported) = untrack(|| shown_on(sketch)) {
        let unopened = if tile == Tile::Flag { Face::Flag } else { Face::Closed };
        imported.reading.correct(cell, tile.clue().map_or(unopened, Face::Open), false);
        keep(Some(imported));
    }
}
