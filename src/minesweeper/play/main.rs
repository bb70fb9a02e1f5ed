//! The Minesweeper screen.

mod coach;
mod current;
mod dialogs;
mod dock;
mod ending;
mod first_visit;
mod header;
mod help;
mod input;
mod link;
mod menu;
mod new_game;
mod others;
mod prompt;
mod results;
mod saving;
mod start;
mod stopwatch;

use std::time::Duration;

use leptos::prelude::*;
use oraksil_jobs::minesweeper::GetHint;
use oraksil_records::{
    Saved,
    minesweeper::{Attempt, CELL_SIZE},
};
use oraksil_text::{common, minesweeper::play as text};
use oraksil_web::{
    lang,
    minesweeper::board::Minefield,
    records,
    shell::{route::Screen, screen, worker},
    widgets::{Icon, IconButton, icon},
};

use crate::{coach::Coach, current::CurrentGame};

/// The worker waits, so as not to share a slow line with the first board.
const WARM_UP_DELAY: Duration = Duration::from_millis(1000);

fn main() {
    screen::run(Screen::Minesweeper, page);
}

fn page() -> AnyView {
    let lang = lang();
    results::watch_for_changes();
    let offer = first_visit::offer();
    let current = CurrentGame::new();
    let coach = Coach::new(current);
    link::follow(current);
    input::listen_for_keys(current, coach);
    set_timeout(worker::warm_up::<GetHint>, WARM_UP_DELAY);
    current.board.on_load(move |_| request_animation_frame(move || current.focus_board()));

    view! {
        {offer}
        <div class="game">
            {header::view(current)}
            <div class="board">
                <Minefield<Saved<Attempt>>
                    picture=current.attempt
                    overlay=Signal::derive(move || coach.overlay())
                    phase=current.phase
                    cell_size=records().setting(&CELL_SIZE)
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
            {ending::status_line(current)}
            {coach.card()}
            {dock::view(current, coach)}
            <p class="visually-hidden" aria-live="polite" data-testid="spoken">{move || current.spoken.get()}</p>
        </div>
    }
    .into_any()
}
