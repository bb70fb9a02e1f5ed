//! The records screen: each game's results, at `#/records/GAME`.

#[path = "../baseball/records.rs"]
mod baseball;
#[path = "../bowling/records.rs"]
mod bowling;
#[path = "../minesweeper/records/mod.rs"]
mod minesweeper;

use leptos::prelude::*;
use oraksil_web::{
    minesweeper::replays,
    shell::{other_tabs::settled_changes, route::use_route},
    widgets::BadLink,
};

pub fn screen() -> AnyView {
    let route = use_route();
    let game = Memo::new(move |_| route.read().part(0).to_owned());
    let changed_elsewhere = settled_changes(is_of_results);

    let section = move || {
        changed_elsewhere.track();
        match game.get().as_str() {
            "" | "minesweeper" => view! { <minesweeper::Section /> }.into_any(),
            "baseball" => view! { <baseball::Section /> }.into_any(),
            "bowling" => view! { <bowling::Section /> }.into_any(),
            _ => view! { <BadLink /> }.into_any(),
        }
    };
    view! { <div class="page">{section}</div> }.into_any()
}

fn is_of_results(key: &str) -> bool {
    use oraksil_records::{baseball, bowling};
    replays::is_key_of_past_games(key)
        || baseball::RESULTS.is_at(key)
        || baseball::DUEL_RESULTS.is_at(key)
        || baseball::matches::MATCHES.log.is_at(key)
        || bowling::is_club_key(key)
}
