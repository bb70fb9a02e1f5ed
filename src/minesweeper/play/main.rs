//! The Minesweeper screen.

mod coach;
mod dialogs;
mod dock;
mod ending;
mod header;
mod input;
mod link;
mod saving;
mod start;
mod stopwatch;
mod table;

use std::time::Duration;

use leptos::prelude::*;
use oraksil_jobs::minesweeper::GetHint;
use oraksil_records::minesweeper::{CELL_SIZE, Sitting};
use oraksil_text::{common, minesweeper::play as text};
use oraksil_web::{
    lang,
    minesweeper::{
        board::Minefield,
        lobby::{self, Request},
    },
    records,
    shell::{route::Screen, screen, worker},
    widgets::{Icon, IconButton, icon},
};

use crate::{coach::Coach, table::Table};

/// Further downloads wait, so as not to share a slow line with the first board.
const WARM_UP_DELAY: Duration = Duration::from_millis(1000);

fn main() {
    screen::run(Screen::Minesweeper, page);
}

fn warm_up() {
    drop(lobby::ask(&Request::WarmUp));
    worker::warm_up::<GetHint>();
}

fn page() -> AnyView {
    let lang = lang();
    let table = Table::new();
    let coach = Coach::new(table);
    link::follow(table);
    input::listen_for_keys(table, coach);
    set_timeout(warm_up, WARM_UP_DELAY);
    table.board.on_load(move |_| request_animation_frame(move || table.focus_board()));

    view! {
        <div class="game">
            {header::view(table)}
            <div class="board">
                <Minefield<Sitting>
                    picture=table.sitting
                    overlay=Signal::derive(move || coach.overlay())
                    status=table.phase_name()
                    cell_size=records().setting(&CELL_SIZE)
                    on_input=move |input| input::apply(table, input)
                    grid=table.board
                />
                <div class="veil" hidden=move || !table.paused.get()>
                    <button type="button" class="button primary" on:click=move |_| table.resume()>
                        <Icon path=icon::PLAY />
                        {text::resume(lang)}
                    </button>
                </div>
                <div class="refusal callout bad" class:empty-note=move || table.refusal.read().is_empty()>
                    <p role="alert">{move || table.refusal.get()}</p>
                    <IconButton path=icon::CLOSE label=common::close(lang) on:click=move |_| table.refuse("") />
                </div>
            </div>
            {ending::status_line(table)}
            {coach.card()}
            {dock::view(table, coach)}
            <p class="visually-hidden" aria-live="polite" data-testid="spoken">{move || table.spoken.get()}</p>
        </div>
    }
    .into_any()
}
