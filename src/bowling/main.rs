//! The bowling screen.

mod bowlers;
mod canvas;
mod card;
mod chosen_bowler;
mod club;
mod fields;
mod help;
mod leave;
mod occasion;
mod play;
mod practice;
mod setup;
mod sheets;
mod statistics;

use leptos::prelude::*;
use oraksil_bowling::{Card, Match};
use oraksil_records::{
    Id, Saved,
    bowling::{self as stored, CARDS, GAMES},
};
use oraksil_text::{
    Say,
    bowling::{club as club_text, page as text},
    common,
};
use oraksil_web::{
    bowling::{
        address,
        loading::{club_changes, following_club, with_club},
    },
    lang, records,
    shell::{
        clock,
        events::listen,
        resume,
        route::{self, Route, Screen, use_route},
        screen,
        storage::on_changed_by_other_tabs,
    },
    widgets::{BadLink, Resumable, Tabs, UnderWay, afresh},
};

/// The name under which a tab remembers its match.
const PLACE: &str = "bowling";
/// The parts that offer today's date, and so start again on a new day.
const PARTS_OF_TODAY: [&str; 2] = ["", "club"];

fn main() {
    screen::run(Screen::Bowling, || {
        let route = use_route();
        let route = Memo::new(move |_| route.get());
        // An installed app may be left open from one week to the next.
        let today = RwSignal::new(clock::today());
        listen(&document(), "visibilitychange", move |_: web_sys::Event| {
            today.maybe_update(|day| std::mem::replace(day, clock::today()) != *day);
        });
        let tabs = vec![
            ("", text::tab_score(lang())),
            ("club", club_text::tab(lang())),
            ("bowlers", text::tab_bowlers(lang())),
            ("sheets", text::tab_sheets(lang())),
        ];
        // The other parts are under the header's Learn, Review and Records.
        let parts: Vec<_> = tabs.iter().map(|&(part, _)| part).collect();
        let has_no_tab = move || !parts.contains(&tab_of(route.read().part(0)));
        view! {
            <div class="page bowling">
                <Tabs screen=Screen::Bowling label=common::bowling(lang()) tabs tab_of attr:hidden=has_no_tab />
                {move || {
                    let route = route.get();
                    if PARTS_OF_TODAY.contains(&route.part(0)) {
                        today.track();
                    }
                    untrack(|| part(&route))
                }}
            </div>
        }
        .into_any()
    });
}

fn tab_of(part: &str) -> &str {
    match part {
        "evening" | "season" => "club",
        _ => part,
    }
}

fn part(route: &Route) -> AnyView {
    match route.part(0) {
        "" => score(),
        "stats" => following_club(statistics::view),
        "practice" => following_club(practice::view),
        "history" => {
            route::forward("#/records/bowling");
            ().into_any()
        }
        "club" => following_club(club::start::view),
        "evening" if let Some(id) = address::read(route) => {
            with_club(move |club| club::evening::view(club, id.clone()))
        }
        "season" if let Some(id) = address::read(route) => club::season::view(id),
        "bowlers" => bowlers::view(),
        "sheets" => view! { <sheets::Sheets /> }.into_any(),
        "game" => recorded(route.part(1)),
        "card" => match Card::from_link(route.part(1)) {
            Ok(card) => card::shared(card, &route.get("names").unwrap_or_default()),
            Err(error) => problem(error.say(lang())),
        },
        _ => view! { <BadLink /> }.into_any(),
    }
}

/// The match under way, or else the form that starts one.
fn score() -> AnyView {
    let matches = || stored::matches(&records(), clock::today());
    let (shown, changes) = (RwSignal::new(resume::arriving(PLACE, matches())), resume::changes(&GAMES));
    let show = move |play: Option<Saved<Match>>| {
        play.iter().for_each(|play| resume::remember(PLACE, play.id()));
        shown.set(play);
    };
    on_changed_by_other_tabs(&CARDS, move || {
        shown.maybe_update(|shown| shown.take_if(|play| stored::is_deleted(&records(), play.id())).is_some());
    });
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
            None => with_club(move |club| setup::view(club, Callback::new(move |card| replace.run(Some(card))))),
        })
    };
    view! { <div class="other-matches"><UnderWay others resume /></div> {view} }.into_any()
}

/// A game from the history, open to correction.
fn recorded(id: &str) -> AnyView {
    let (id, changes) = (id.parse().ok(), club_changes());
    let is_deleted = move || {
        changes.track();
        id.is_some_and(|id| stored::is_deleted(&records(), id))
    };
    afresh(is_deleted, move |_| match id.and_then(|id| stored::reopen(&records(), id)) {
        Some(play) => play::view(play, None),
        None => problem(text::no_such_card(lang()).into()),
    })
}

fn problem(message: String) -> AnyView {
    view! { <div class="empty"><p role="alert">{message}</p></div> }.into_any()
}
