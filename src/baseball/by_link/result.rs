//! What a match has come to: its score, and each round's two games side by side.

use leptos::prelude::*;
use oraksil_baseball::by_link::LinkMatch;
use oraksil_baseball::{Ending, Side};
use oraksil_text::baseball::by_link as text;
use oraksil_web::lang;
use oraksil_web::widgets::{Best, Mood};

use crate::result::{Finish, against_best, found_in};
use crate::review::side_by_side;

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
    let side = |side: Side| {
        let game = played.rounds()[index].game(side).expect("a round that has ended has both games");
        (text::name(lang(), played, side), game.clone())
    };
    side_by_side([played.owner(), played.owner().other()].map(side))
}

/// The result card of the round at `index`, which came to `ending`, with `more` at its foot.
pub fn round_card(played: &LinkMatch, index: usize, ending: Ending, more: AnyView) -> AnyView {
    let (mood, winner) = match ending {
        Ending::Winner(side) => (if side == played.owner() { Mood::Won } else { Mood::Lost }, side),
        Ending::Draw => (Mood::Even, played.owner()),
    };
    let tries = played.rounds()[index].game(winner).and_then(found_in);
    let (title, best) = (text::round_result(lang(), played, index), own_best(played, index));
    let score = running_score(played);
    view! { <Finish mood title tries best>{score} {more}</Finish> }.into_any()
}

/// How the owner's game in the round at `index` compares with their earlier ones in this match.
pub fn own_best(played: &LinkMatch, index: usize) -> Option<Best> {
    let game = played.rounds()[index].game(played.owner())?;
    against_best(found_in(game), Some(played.best_before(index)?))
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
