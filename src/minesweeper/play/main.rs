//! The Minesweeper screen.

mod coach;
mod current;
mod dialogs;
mod dock;
mod ending;
mod feedback;
mod figures;
mod first_visit;
mod header;
mod help;
mod hint_card;
mod input;
mod link;
mod menu;
mod new_game;
mod others;
mod prompt;
mod results;
mod saving;
mod segments;
mod sharing;
mod start;
mod status;
mod stopwatch;
mod verdict;

use std::time::Duration;

use leptos::prelude::*;
use oraksil_jobs::minesweeper::GetHint;
use oraksil_records::{
    Saved,
    minesweeper::{Attempt, CELL_SIZE, CHORD_KEY, DIG_KEY, DIMS_SATISFIED, FLAG_KEY},
};
use oraksil_text::{common, minesweeper::play as text};
use oraksil_web::{
    lang,
    minesweeper::board::{Habits, Minefield},
    records,
    shell::{route::Screen, screen, worker},
    widgets::{Icon, IconButton, icon},
};

use crate::{coach::Coach, current::CurrentGame, verdict::Explanation};

/// The worker waits, so as not to share a slow line with the first board.
const WARM_UP_DELAY: Duration = Duration::from_millis(1000);
/// A board of more columns than this needs the whole width beside the notes.
const WIDEST_CENTRED: usize = 16;

fn main() {
    screen::run(Screen::Minesweeper, page);
}

fn habits() -> Habits {
    Habits {
        dims_satisfied: records().setting(&DIMS_SATISFIED),
        pointer_keys: [DIG_KEY, FLAG_KEY, CHORD_KEY].map(|setting| records().setting(&setting).0),
        keeps_view: true,
        ..Habits::default()
    }
}

fn page() -> AnyView {
    let lang = lang();
    results::watch_for_changes();
    let current = CurrentGame::new();
    let offer = first_visit::offer(current.is_playing());
    let coach = Coach::new(current);
    let (explanation, habits) = (Explanation::new(current), habits());
    link::follow(current);
    on_cleanup(prompt::close);
    input::listen_for_keys(current, coach, explanation, habits);
    set_timeout(worker::warm_up::<GetHint>, WARM_UP_DELAY);
    current.board.on_load(move |_| request_animation_frame(move || current.focus_board()));
    let is_wide = Memo::new(move |_| current.attempt.read().game.size().width() > WIDEST_CENTRED);

    view! {
        {offer}
        <div class="game" class:wide-board=is_wide data-around-board>
            {header::view(current)}
            <div class="board">
                <Minefield<Saved<Attempt>>
                    picture=current.attempt
                    overlay=Signal::derive(move || explanation.overlay().unwrap_or_else(|| coach.overlay()))
                    phase=current.phase
                    cell_size=records().setting(&CELL_SIZE)
                    habits
                    on_input=move |input| input::apply(current, input)
                    grid=current.board
                />
                <div class="veil" hidden=move || !current.is_paused()>
                    <button type="button" class="button primary" on:click=move |_| current.resume()>
                        <Icon path=icon::PLAY />
                        {text::resume(lang)}
                    </button>
                </div>
                <div class="refusal callout bad" class:empty-note=move || current.refusal.read().is_empty()>
                    <p role="alert">{move || current.refusal.get()}</p>
                    <IconButton path=icon::CLOSE label=common::close(lang) on:click=move |_| current.refuse("") />
                </div>
            </div>
            {status::view(current, coach)}
            <div class="notes">{hint_card::view(current, coach)} {ending::view(current, explanation)}</div>
            {dock::view(current, coach)}
            <p class="visually-hidden" aria-live="polite" data-testid="spoken">{move || current.feedback.spoken.get()}</p>
        </div>
    }
    .into_any()
}
