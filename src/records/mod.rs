//! The records screen: each game's results, at `#/records/GAME`.

#[path = "../baseball/records.rs"]
mod baseball;
#[path = "../bowling/records.rs"]
mod bowling;
#[path = "../minesweeper/records/mod.rs"]
mod minesweeper;

use leptos::prelude::*;
use oraksil_web::{
    shell::{route::use_route, storage},
    widgets::BadLink,
};

pub fn screen() -> AnyView {
    let route = use_route();
    let game = Memo::new(move |_| route.read().part(0).to_owned());
    let changed_elsewhere = Trigger::new();
    storage::on_keys_from_other_tabs(is_of_results, move || changed_elsewhere.notify());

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
    use oraksil_records::{baseball, bowling, minesweeper};
    minesweeper::RESULTS.is_at(key)
        || baseball::RESULTS.is_at(key)
        || baseball::DUEL_RESULTS.is_at(key)
        || baseball::matches::MATCHES.log.is_at(key)
        || bowling::CARDS.is_at(key)
        || bowling::CORRECTIONS.is_at(key)
}
