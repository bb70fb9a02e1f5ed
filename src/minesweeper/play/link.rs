//! Links that start a game, and the link to a finished one.

use leptos::prelude::*;
use oraksil_minesweeper::{Cell, Deal, Layout, Level, Link, Setup};
use oraksil_records::minesweeper::{Attempt, OFFERED, Origin};
use oraksil_text::{Lang, Say, common, minesweeper::play as text};
use oraksil_web::{
    lang, records,
    shell::{
        clock,
        route::{self, Route, use_route},
    },
};

use crate::{current::CurrentGame, new_game, start};

const PLAIN: &str = "#/minesweeper";

enum Request {
    Game(Box<Attempt>),
    Dealt(Setup, Deal),
    Daily(Level, i32),
}

/// Acts on each link once, and takes it out of the address so that a reload resumes the game.
pub fn follow(current: CurrentGame) {
    let route = use_route();
    let act = move |link: &Route| {
        if !link.has_query() && link.part(0).is_empty() {
            return;
        }
        let request = read(link, current.attempt.with_untracked(|attempt| attempt.game.setup()), lang());
        route::replace(route, PLAIN);
        match request {
            Ok(Some(Request::Daily(level, day))) if start::is_on_daily(current, level, day) => {}
            Ok(Some(request)) => start::asking_if(current.is_playing(), current, move || match request {
                Request::Game(attempt) => current.begin(*attempt),
                Request::Dealt(setup, deal) => start::dealt(current, setup, deal),
                Request::Daily(level, day) => start::daily(current, level, day),
            }),
            Ok(None) => {}
            Err(cause) => current.refuse(&text::bad_link(lang(), &cause)),
        }
    };
    Effect::watch(move || route.get(), move |link, _, _| act(link), true);
}

fn read(route: &Route, present: Setup, lang: Lang) -> Result<Option<Request>, String> {
    let attempt = if !route.part(0).is_empty() {
        return Err(common::bad_link(lang).into());
    } else if route.get("practice").is_some() {
        let offered = records().saved(&OFFERED);
        offered.iter().for_each(|offer| records().forget(&OFFERED, offer));
        let latest = offered.into_iter().next().filter(|offer| !offer.game.status().is_over());
        latest.ok_or(text::nothing_offered(lang))?.into_value()
    } else {
        match Link::read(&|name| route.get(name), present).map_err(|error| error.say(lang))? {
            Some(Link::Dealt(setup, deal)) => return Ok(Some(Request::Dealt(setup, deal))),
            Some(Link::Board(layout, start)) => new_game::known(layout, start, Origin::Known),
            Some(Link::Daily(level)) => return Ok(Some(Request::Daily(level, day(route, lang)?))),
            None => return Ok(None),
        }
    };
    Ok(Some(Request::Game(Box::new(attempt))))
}

/// The date of a daily puzzle. A friend's today may be up to two days ahead, since time zones span 26 hours.
fn day(route: &Route, lang: Lang) -> Result<i32, String> {
    let Some(code) = route.get("date") else { return Ok(clock::today()) };
    let day = clock::day_of_code(code.trim()).ok_or(text::bad_date(lang))?;
    if day > clock::today() + 2 { Err(text::not_out_yet(lang, &clock::day_text(day))) } else { Ok(day) }
}

pub fn to_daily(level: Level, day: i32) -> String {
    route::link(&format!("{PLAIN}?daily={}&date={}", level.name(), clock::day_code(day)))
}

pub fn to_board(layout: &Layout, start: Cell) -> String {
    route::link(&format!("{PLAIN}?{}", Link::board_query(layout, start)))
}
