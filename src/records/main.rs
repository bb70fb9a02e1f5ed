//! The records screen: a tab for each game.

#[path = "../baseball/records.rs"]
mod baseball;
#[path = "../bowling/records.rs"]
mod bowling;
#[path = "../minesweeper/records/mod.rs"]
mod minesweeper;

use leptos::prelude::*;
use oraksil_text::common as text;
use oraksil_web::{
    lang,
    shell::{
        route::{Screen, use_route},
        screen, storage,
    },
    widgets::{BadLink, Tabs},
};

fn main() {
    screen::run(Screen::Records, || {
        let lang = lang();
        let route = use_route();
        let tab = Memo::new(move |_| route.read().part(0).to_owned());
        let changed_elsewhere = Trigger::new();
        storage::on_keys_from_other_tabs(is_of_results, move || changed_elsewhere.notify());

        let tabs =
            vec![("", text::minesweeper(lang)), ("baseball", text::baseball(lang)), ("bowling", text::bowling(lang))];
        let section = move || {
            changed_elsewhere.track();
            match tab.get().as_str() {
                "" => view! { <minesweeper::Section /> }.into_any(),
                "baseball" => view! { <baseball::Section /> }.into_any(),
                "bowling" => view! { <bowling::Section /> }.into_any(),
                _ => view! { <BadLink /> }.into_any(),
            }
        };
        view! {
            <div class="page">
                <Tabs screen=Screen::Records label=text::records(lang) tabs />
                {section}
            </div>
        }
        .into_any()
    });
}

fn is_of_results(key: &str) -> bool {
    use oraksil_records::{baseball, bowling, minesweeper};
    minesweeper::RESULTS.is_at(key)
        || baseball::RESULTS.is_at(key)
        || bowling::CARDS.is_at(key)
        || bowling::CORRECTIONS.is_at(key)
}
