//! What a match has come to: its score, and each round's two games side by side.

use leptos::prelude::*;
use oraksil_baseball::by_link::LinkMatch;
use oraksil_baseball::{Ending, Side};
use oraksil_text::baseball::{self as words, by_link as text, page};
use oraksil_web::baseball::scoreboard::Scoreboard;
use oraksil_web::lang;

use crate::review::{ReviewButton, skill_of};

pub fn running_score(played: &LinkMatch) -> AnyView {
    let lang = lang();
    let (own, other) = (played.owner(), played.owner().other());
    let [won, lost] = [own, other].map(|side| played.count(Ending::Winner(side)));
    view! {
        <p class="running-score" data-testid="score">
            <bdi>{text::name(lang, played, own)}</bdi>
            " " <b>{format!("{won} : {lost}")}</b> " "
            <bdi>{text::name(lang, played, other)}</bdi>
            <small>{text::draws(lang, played.count(Ending::Draw))}</small>
        </p>
    }
    .into_any()
}

/// The round at `index`, which has ended.
pub fn round(played: &LinkMatch, index: usize) -> AnyView {
    let lang = lang();
    let side = |side: Side| {
        let (game, name) = (played.rounds()[index].game(side)?.clone(), text::name(lang, played, side));
        Some(view! {
            <section data-testid="side">
                <h3><bdi>{name.clone()}</bdi> <small>" → " {game.secret().to_string()}</small></h3>
                <Scoreboard label=name.clone() rules=game.rules() turns=game.clues().turns().to_vec() />
                <p class="summary">{words::outcome(lang, &game)} " " {skill_of(game.clone())}</p>
                <ReviewButton label=page::review_of(lang, &name) game />
            </section>
        })
    };
    view! { <div class="sides">{[played.owner(), played.owner().other()].map(side)}</div> }.into_any()
}

/// The rounds before the one at `end`, latest first. Each is drawn when it is opened.
pub fn earlier_rounds(played: &LinkMatch, end: usize) -> AnyView {
    let played = StoredValue::new(played.clone());
    let entry = |index: usize| {
        let opened = RwSignal::new(false);
        view! {
            <details on:toggle=move |_| opened.set(true)>
                <summary>{text::round_result(lang(), &played.read_value(), index)}</summary>
                {move || opened.get().then(|| untrack(|| round(&played.read_value(), index)))}
            </details>
        }
    };
    (end > 0)
        .then(|| view! { <section class="card earlier">{(0..end).rev().map(entry).collect_view()}</section> })
        .into_any()
}

/// Why there is no match to show, and the way to the others.
pub fn dead_end(why: String) -> AnyView {
    view! {
        <div class="empty">
            <p role="alert">{why}</p>
            <a class="button primary" href="#/baseball/match">{text::title(lang())}</a>
        </div>
    }
    .into_any()
}
