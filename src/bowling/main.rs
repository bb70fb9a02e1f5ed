//! The bowling screen.

mod bowlers;
mod card;
mod fields;
mod occasion;
mod play;
mod setup;
mod sheets;
mod statistics;

use leptos::prelude::*;
use oraksil_bowling::Card;
use oraksil_records::bowling::{self as stored, CARDS, Sitting, UNDER_WAY};
use oraksil_text::{Say, bowling::page as text, common};
use oraksil_web::{
    bowling::history::{self, History},
    lang, records,
    shell::{
        clock,
        events::listen,
        route::{Route, Screen, use_route},
        screen,
    },
    widgets::{BadLink, Tabs},
};

fn main() {
    screen::run(Screen::Bowling, || {
        let route = use_route();
        let route = Memo::new(move |_| route.get());
        // An installed app may be left open from one week to the next.
        let today = RwSignal::new(clock::today());
        listen(&document(), "visibilitychange", move |_: web_sys::Event| {
            today.maybe_update(|day| std::mem::replace(day, clock::today()) != *day);
        });
        let draft = setup::Draft::default();
        let tabs = vec![
            ("", text::tab_score(lang())),
            ("stats", text::tab_statistics(lang())),
            ("history", text::tab_history(lang())),
            ("bowlers", text::tab_bowlers(lang())),
            ("sheets", text::tab_sheets(lang())),
        ];
        view! {
            <div class="page bowling">
                <Tabs screen=Screen::Bowling label=common::bowling(lang()) tabs tab_of=|part| if part == "game" { "history" } else { part } />
                {move || {
                    let route = route.get();
                    today.track();
                    untrack(|| part(&route, draft))
                }}
            </div>
        }
        .into_any()
    });
}

fn part(route: &Route, draft: setup::Draft) -> AnyView {
    match route.part(0) {
        "" => score(draft),
        "stats" => statistics::view(),
        "history" => view! { <History entries=history::recorded() /> }.into_any(),
        "bowlers" => bowlers::view(),
        "sheets" => view! { <sheets::Sheets /> }.into_any(),
        "game" => recorded(route.part(1)),
        "card" => Card::from_link(route.part(1)).map_or_else(|error| problem(error.say(lang())), card::shared),
        _ => view! { <BadLink /> }.into_any(),
    }
}

/// The match under way, or else the form that starts one.
fn score(draft: setup::Draft) -> AnyView {
    let under_way = RwSignal::new(stored::under_way(&records(), clock::today()));
    let replace = Callback::new(move |card: Option<Card>| {
        let sitting = card.map(|card| Sitting::new(&records(), card));
        match &sitting {
            Some(sitting) => {
                // Another tab may have begun a match meanwhile.
                records().load(&UNDER_WAY).into_iter().for_each(|other| other.leave(&records()));
                stored::save_under_way(&records(), sitting);
            }
            None => records().clear(&UNDER_WAY),
        }
        under_way.set(sitting);
    });
    let view = move || {
        let sitting = under_way.get();
        untrack(|| match sitting {
            Some(sitting) => play::view(sitting, Some(replace)),
            None => setup::view(draft, Callback::new(move |card| replace.run(Some(card)))),
        })
    };
    view.into_any()
}

/// A game from the history, open to correction.
fn recorded(id: &str) -> AnyView {
    match records().read(&CARDS).into_iter().find(|entry| Ok(entry.id) == id.parse()) {
        Some(entry) => play::view(Sitting::reopen(entry.id, entry.value), None),
        None => problem(text::no_such_card(lang()).into()),
    }
}

fn problem(message: String) -> AnyView {
    view! { <div class="empty"><p role="alert">{message}</p></div> }.into_any()
}
