//! The bowling screen.

mod bowlers;
mod card;
mod fields;
mod play;
mod setup;
mod sheets;
mod statistics;

use leptos::prelude::*;
use oraksil_bowling::Card;
use oraksil_records::bowling::{CARDS, Sitting, UNDER_WAY};
use oraksil_text::{Say, bowling::page as text, common};
use oraksil_web::{
    bowling_history::{self, History},
    browser::clock,
    lang, records,
    route::{Route, Screen, use_route},
    screen,
    widgets::{BadLink, Tabs},
};

fn main() {
    screen::run(Screen::Bowling, || {
        let route = use_route();
        let route = Memo::new(move |_| route.get());
        let tabs = vec![
            ("", text::tab_score(lang())),
            ("stats", text::tab_statistics(lang())),
            ("history", text::tab_history(lang())),
            ("bowlers", text::tab_bowlers(lang())),
            ("sheets", text::tab_sheets(lang())),
        ];
        view! {
            <div class="page bowling">
                <Tabs screen=Screen::Bowling label=common::bowling(lang()) tabs />
                {move || {
                    let route = route.get();
                    untrack(|| part(&route))
                }}
            </div>
        }
        .into_any()
    });
}

fn part(route: &Route) -> AnyView {
    match route.part(0) {
        "" => score(),
        "stats" => statistics::view(),
        "history" => view! { <History entries=bowling_history::recorded() /> }.into_any(),
        "bowlers" => bowlers::view(),
        "sheets" => view! { <sheets::Sheets /> }.into_any(),
        "game" => recorded(route.part(1)),
        "card" => Card::from_link(route.part(1)).map_or_else(|error| problem(error.say(lang())), card::shared),
        _ => view! { <BadLink /> }.into_any(),
    }
}

/// The match under way, or else the form that starts one.
fn score() -> AnyView {
    // "Next game" after a match of an earlier day would add to that day's series.
    let is_current = |card: &Card| !card.is_complete() || card.occasion().day() == Some(clock::today());
    let under_way = RwSignal::new(records().load(&UNDER_WAY).filter(|sitting| is_current(sitting.play.card())));
    let replace = Callback::new(move |card: Option<Card>| {
        let sitting = card.map(|card| Sitting::new(&records(), card));
        match &sitting {
            Some(sitting) => {
                // Another tab may have begun a match meanwhile.
                records().load(&UNDER_WAY).into_iter().for_each(|other| other.leave(&records()));
                records().save(&UNDER_WAY, sitting);
            }
            None => records().clear(&UNDER_WAY),
        }
        under_way.set(sitting);
    });
    let view = move || {
        let sitting = under_way.get();
        untrack(|| match sitting {
            Some(sitting) => play::view(sitting, Some(replace)),
            None => setup::view(Callback::new(move |card| replace.run(Some(card)))),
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
