//! The puzzle of the day, and its result as text.

use leptos::prelude::*;
use oraksil_baseball::{Day, Game, Origin, Rules, Status};
use oraksil_records::baseball as stored;
use oraksil_text::baseball::{self as words, page as text};
use oraksil_text::common;
use oraksil_web::shell::{clock, files};
use oraksil_web::{lang, records, shell::route};

use crate::solo::{Play, Solo, arriving_like};

pub fn view() -> AnyView {
    let lang = lang();
    // A puzzle that was begun stays past midnight, until it is finished.
    let begun = arriving_like(&Game::daily(today())).filter(|round| round.is_under_way() && !is_todays(&round.game));
    let solo = Solo::new(begun.unwrap_or_else(|| stored::daily(&records(), today())));
    let next = move || {
        let game = solo.game.get_untracked();
        let todays = view! {
            <button class="button" on:click=move |_| solo.switch_to(stored::daily(&records(), today()))>{text::todays_puzzle(lang)}</button>
        };
        let todays = (!is_todays(&game)).then_some(todays);
        view! {
            <button class="button primary" on:click=move |_| files::copy(result(&game))>{text::copy_result(lang)}</button>
            {todays}
        }
    };
    view! {
        <Play solo next>
            <p class="title">{words::daily(lang)} <small>{move || date(&solo.game.read())}</small></p>
        </Play>
    }
    .into_any()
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
