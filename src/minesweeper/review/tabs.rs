//! The three parts of the review screen.

use leptos::prelude::*;
use oraksil_text::minesweeper::{budget, review as text};
use oraksil_web::{lang, minesweeper::game_row::review_link, shell::route::use_route};

use crate::review::opening::FILE;

const GAMES: &str = "#/review";

/// From the other two, the first tab leads back to the game that it last showed. From a game, it leads to the list.
#[component]
pub fn ReviewTabs() -> impl IntoView {
    let (lang, route) = (lang(), use_route());
    let is_on = move |part| route.read().part(0) == part;
    let is_on_games = move || is_on("") || is_on("file");
    let left_at = Memo::new(move |before: Option<&String>| match route.read().get("game").map(|id| id.parse()) {
        Some(Ok(game)) if is_on("") => review_link(game),
        _ if is_on("file") => FILE.into(),
        _ => before.filter(|_| !is_on("")).map_or(GAMES, String::as_str).into(),
    });
    let games = move || {
        let left_at = left_at.get();
        if is_on_games() { GAMES.into() } else { left_at }
    };
    let current = |is_current: bool| is_current.then_some("page");
    view! {
        <nav class="tabs" aria-label=text::review(lang)>
            <a href=games aria-current=move || current(is_on_games())>{text::replays(lang)}</a>
            <a href="#/review/insights" aria-current=move || current(is_on("insights"))>{budget::insights(lang)}</a>
            <a href="#/review/board" aria-current=move || current(is_on("board"))>{text::analysis_board(lang)}</a>
        </nav>
    }
}
