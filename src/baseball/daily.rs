//! The puzzle of the day, and its result as text.

use std::time::Duration;

use leptos::prelude::*;
use oraksil_baseball::{Day, Game, Origin, Rules, Status};
use oraksil_records::baseball::{self as stored, History};
use oraksil_text::baseball::{self as words, page as text};
use oraksil_text::common;
use oraksil_web::baseball::loading::with_history;
use oraksil_web::shell::{clock, route};
use oraksil_web::{lang, records};

use crate::solo::{Solo, arriving_like};

pub fn view() -> AnyView {
    with_history(page)
}

fn page(history: History) -> AnyView {
    let lang = lang();
    // A puzzle that was begun stays past midnight, until it is finished.
    let begun = arriving_like(&Game::daily(today())).filter(|round| round.is_under_way() && !is_todays(&round.game));
    let solo =
        Solo::new(begun.unwrap_or_else(|| stored::as_far_as_played(&records(), history.games, Game::daily(today()))));
    let show_todays = move || solo.switch_to(stored::daily(&records(), today()));
    let day = following_the_date();
    let at_midnight = move || {
        if !solo.is_under_way() {
            show_todays();
        }
    };
    Effect::watch(move || day.track(), move |(), _, _| at_midnight(), false);

    let title = move || {
        let is_current = move || solo.game.read().origin() == Origin::Daily(day.get());
        view! {
            <p class="title">{words::daily(lang)} <small>{date(&solo.game.read())}</small></p>
            <button class="button" hidden=is_current on:click=move |_| show_todays()>{text::todays_puzzle(lang)}</button>
        }
    };
    let next = move || view! { <a class="button primary" href="#/baseball">{common::new_game(lang)}</a> };
    solo.view(title.into(), next.into(), result)
}

/// Today's date. The clock is read every second, since no timer for midnight outlasts a device's sleep.
fn following_the_date() -> Memo<Day> {
    let tick = Trigger::new();
    if let Ok(timer) = set_interval_with_handle(move || tick.notify(), Duration::from_secs(1)) {
        on_cleanup(move || timer.clear());
    }
    Memo::new(move |_| {
        tick.track();
        today()
    })
}

fn today() -> Day {
    Day(clock::today().try_into().unwrap_or_default())
}

fn is_todays(game: &Game) -> bool {
    game.origin() == Origin::Daily(today())
}

fn date(game: &Game) -> String {
    if let Origin::Daily(Day(day)) = game.origin() { clock::day_text(day.into()) } else { String::new() }
}

/// It holds the scores but no digit, so it spoils nothing.
fn result(game: &Game) -> String {
    let lang = lang();
    let tries = if game.status() == Status::Won { game.tries().to_string() } else { "X".to_owned() };
    let practice = if game.was_helped() { format!(" ({})", common::practice(lang)) } else { String::new() };
    let mut lines = vec![format!("{}: {tries}/{}{practice}", text::share_heading(lang, &date(game)), Rules::INNINGS)];
    lines.extend(game.turns().map(|turn| {
        let (strikes, balls) = (turn.score.strikes(), turn.score.balls());
        let lamps = ["●".repeat(strikes), "○".repeat(balls), "·".repeat(game.rules().length() - strikes - balls)];
        format!("{} {}", lamps.concat(), words::short_score(lang, turn.score))
    }));
    lines.push(route::link("#/baseball/daily"));
    lines.join("\n")
}
