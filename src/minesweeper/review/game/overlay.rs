//! What is laid over a replay's board: the pointer and its trail, the marks of the click in view, and the odds.

use leptos::prelude::*;
use oraksil_jobs::minesweeper::GetOdds;
use oraksil_minesweeper::{Event, Status, files::Diagram};
use oraksil_web::{
    minesweeper::board::Overlay,
    shell::{
        asking::{in_words, keep_asking},
        boot,
    },
};

use super::player::Player;

/// How far back the trail reaches.
const TRAIL_MS: u32 = 2000;

/// What the viewer has switched on.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub odds: RwSignal<bool>,
    pub trail: RwSignal<bool>,
}

/// The parts change at very different rates, so each is written by itself.
pub fn overlay(player: Player, marked: Memo<Overlay>, extras: Extras) -> RwSignal<Overlay> {
    let overlay = RwSignal::new(Overlay::default());
    Effect::new(move || {
        let game = player.game.read();
        let pointer = game.pointer().filter(|_| marked.read().marks.is_empty());
        let trail = if extras.trail.get() { latest(game.events()).to_vec() } else { Vec::new() };
        overlay.update(|overlay| (overlay.pointer, overlay.trail) = (pointer, trail));
    });
    Effect::new(move || {
        let Overlay { marks, focus, .. } = marked.get();
        overlay.update(|overlay| (overlay.marks, overlay.focus) = (marks, focus));
    });

    let progress = Memo::new(move |_| player.game.with(|game| (game.safe_cells_left(), game.status())));
    keep_asking(
        move || {
            let is_wanted = extras.odds.get() && progress.get().1 != Status::Won;
            let position = is_wanted.then(|| Diagram::of(&player.game.read_untracked()).position);
            // Until the answer comes, the old odds stay on the cells that are still closed, so that they do not flicker.
            let is_closed = |cell| position.as_ref().is_some_and(|position| position.clue(cell).is_none());
            for (cell, risk) in overlay.write().odds.iter_mut().enumerate() {
                *risk = risk.filter(|_| is_closed(cell));
            }
            position.map(GetOdds)
        },
        move |odds| overlay.write().odds = in_words(odds).inspect_err(|why| boot::toast(why)).unwrap_or_default(),
    );
    overlay
}

fn latest(events: &[Event]) -> &[Event] {
    let since_ms = events.last().map_or(0, |last| last.time_ms.saturating_sub(TRAIL_MS));
    &events[events.partition_point(|event| event.time_ms < since_ms)..]
}
