//! The Minesweeper screen's lobby: see [`oraksil_web::minesweeper::lobby`].

mod help;
mod menu;
mod prompt;
mod results;
mod standing;

use oraksil_web::{
    minesweeper::{
        lobby::{Answer, Request},
        replays,
    },
    shell::{route::Screen, screen},
};
use wasm_bindgen::prelude::*;

fn main() {
    screen::report_panics(Screen::Minesweeper);
    leptos::mount::mount_to_body(results::watch_for_changes);
}

#[wasm_bindgen]
pub async fn answer(request: Vec<u8>) -> Option<Vec<u8>> {
    let answer = match postcard::from_bytes(&request).ok()? {
        Request::WarmUp => Answer::Nothing,
        Request::ShowHelp => help::show().await,
        Request::ChooseGame(setup, deal) => menu::show(setup, deal).await,
        Request::Keep(id, outcome, replay) => {
            results::add(id, outcome);
            replays::keep(id, &replay);
            Answer::Nothing
        }
        Request::Standing(id) => standing::of_win(id).map_or(Answer::Nothing, Answer::Words),
        Request::DailyResult(level, day) => standing::daily_result(level, day).map_or(Answer::Nothing, Answer::Words),
    };
    postcard::to_allocvec(&answer).ok()
}
