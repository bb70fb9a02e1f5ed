//! An inning's number, a code and a score, as they are drawn everywhere.

use leptos::prelude::*;
use oraksil_baseball::{Code, Digit, Mark, MemoPad, Score};
use oraksil_text::Say;
use oraksil_text::baseball::{page as text, short_score};

use crate::lang;

/// `index` counts from 0.
pub fn inning(index: usize) -> AnyView {
    view! {
        <span class="inning" aria-hidden="true">{index + 1}</span>
        <span class="visually-hidden">{text::inning(lang(), index + 1)} ": "</span>
    }
    .into_any()
}

pub fn digits(code: Code) -> AnyView {
    marked_digits(code, Signal::default())
}

/// Each digit carries the marks that the memo pad has for it.
pub(super) fn marked_digits(code: Code, memo: Signal<MemoPad>) -> AnyView {
    let tile = move |(place, digit): (usize, Digit)| {
        let memo = memo.get();
        let crossed = if memo.is_crossed(digit, place) { "crossed" } else { "" };
        view! { <b class=format!("{} {crossed}", mark_class(memo.mark(digit)))>{digit}</b> }
    };
    view! { <span class="digits">{move || code.digits().enumerate().map(tile).collect_view()}</span> }.into_any()
}

pub(super) fn mark_class(mark: Mark) -> &'static str {
    match mark {
        Mark::Unknown => "",
        Mark::In => "marked-in",
        Mark::Out => "marked-out",
    }
}

/// Lamps, and the same in words. Narrow boards show the short form.
pub fn score(score: Score) -> AnyView {
    let kinds = [("strike", score.strikes()), ("ball", score.balls()), ("out", usize::from(score == Score::OUT))];
    let lamps = kinds.into_iter().flat_map(|(kind, count)| (0..count).map(move |_| lamp(kind)));
    view! {
        <span class="score">
            <span class="lamps">{lamps.collect_view()}</span>
            <span class="words">" " {score.say(lang())}</span>
            <span class="short" aria-hidden="true" data-text=short_score(lang(), score)></span>
        </span>
    }
    .into_any()
}

fn lamp(kind: &str) -> impl IntoView + use<> {
    view! { <i class=format!("lamp {kind}")></i> }
}

/// What the lamps mean.
pub fn legend() -> AnyView {
    let lang = lang();
    let meanings =
        [("strike", text::strike_means(lang)), ("ball", text::ball_means(lang)), ("out", text::out_means(lang))];
    view! { <ul class="legend">{meanings.map(|(kind, meaning)| view! { <li>{lamp(kind)} {meaning}</li> })}</ul> }
        .into_any()
}
