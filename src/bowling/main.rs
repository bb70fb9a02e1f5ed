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
use oraksil_bowling::{Card, Match};
use oraksil_records::{
    Id, Saved,
    bowling::{self as stored, GAMES},
};
use oraksil_text::{Say, bowling::page as text, common};
use oraksil_web::shell::resume;
use oraksil_web::{
    bowling::history::{self, History},
    lang, records,
    shell::{
        clock,
        events::listen,
        route::{Route, Screen, use_route},
        screen,
    },
    widgets::{BadLink, Resumable, Tabs, UnderWay},
};

/// The name under which a tab remembers its match.
const PLACE: &str = "bowling";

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
    let matches = || stored::matches(&records(), clock::today());
    let (shown, changes) = (RwSignal::new(resume::arriving(PLACE, matches())), resume::changes(&GAMES));
    let show = move |play: Option<Saved<Match>>| {
        play.iter().for_each(|play| resume::remember(PLACE, play.id()));
        shown.set(play);
    };
    let replace = Callback::new(move |card: Option<Card>| {
        show(card.map(|card| {
            let mut play = records().begin(Match::new(card));
            records().save(&GAMES, &mut play);
            play
        }));
    });
    let others = Memo::new(move |_| {
        changes.track();
        let (shown, roster) = (shown.read().as_ref().map(Saved::id), stored::roster(&records()));
        let line = |play: &Saved<Match>| {
            let bowlers = play.card().lines().iter().map(|line| format!("{} {}", line.title(&roster), line.total()));
            Resumable::new(play, bowlers.collect::<Vec<_>>().join(" · "))
        };
        matches().iter().filter(|play| Some(play.id()) != shown && play.is_under_way()).map(line).collect()
    });
    let resume = Callback::new(move |id: Id| show(matches().into_iter().find(|play| play.id() == id)));
    let view = move || {
        let play = shown.get();
        untrack(|| match play {
            Some(play) => play::view(play, Some(replace)),
            None => setup::view(draft, Callback::new(move |card| replace.run(Some(card)))),
        })
    };
    view! { <div class="other-matches"><UnderWay others resume /></div> {view} }.into_any()
}

/// A game from the history, open to correction.
fn recorded(id: &str) -> AnyView {
    match id.parse().ok().and_then(|id| stored::reopen(&records(), id)) {
        Some(play) => play::view(play, None),
        None => problem(text::no_such_card(lang()).into()),
    }
}

fn problem(message: String) -> AnyView {
    view! { <div class="empty"><p role="alert">{message}</p></div> }.into_any()
}
