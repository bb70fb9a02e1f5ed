//! The three-minute rush.

use std::time::Duration;

use leptos::{
    html::{Button, Div},
    prelude::*,
};
use oraksil_learn::{Activity, Outcome, Rush};
use oraksil_text::{common, learn as text};
use oraksil_web::{
    lang,
    shell::{clock, events::listen, route, share, sound},
    widgets::{Best, Mood, ResultCard, Stat},
};

use crate::learn::course::Course;
use crate::learn::frame::{Frame, fresh, heading};
use crate::learn::progress;

const TICK: Duration = Duration::from_millis(100);
/// How long a solved board stays. A doubled last tap then lands on it, and not on the next.
const SOLVED_PAUSE_MILLIS: u64 = 400;

#[derive(Clone, Copy)]
enum Phase {
    Ready,
    Running,
    Over { solved: u16 },
}

pub fn page(course: &'static dyn Course) -> AnyView {
    let phase = RwSignal::new(Phase::Ready);
    let best_before = StoredValue::new(None);
    let body = move || match phase.get() {
        Phase::Running => {
            best_before.set_value(progress::read(course).best_rush());
            untrack(|| running(course, phase))
        }
        Phase::Ready => start_card(phase, progress::read(course).best_rush()),
        Phase::Over { solved } => result_card(course, phase, solved, best_before.get_value()),
    };
    view! { {heading(course, text::rush(lang()), ().into_any())} {fresh(body)} }.into_any()
}

fn start_card(phase: RwSignal<Phase>, best: Option<u16>) -> AnyView {
    let lang = lang();
    let button = NodeRef::<Button>::new();
    button.on_load(|button| drop(button.focus()));
    view! {
        <div class="card rush-card">
            <h3>{text::rush_about(lang)}</h3>
            {best.map(|best| view! { <span class="badge">{text::best(lang, best)}</span> })}
            <p class="muted">{text::rush_rules(lang)}</p>
            <button type="button" class="button primary" node_ref=button on:click=move |_| phase.set(Phase::Running)>
                {text::start(lang)}
            </button>
        </div>
    }
    .into_any()
}

fn result_card(course: &'static dyn Course, phase: RwSignal<Phase>, solved: u16, best_before: Option<u16>) -> AnyView {
    let lang = lang();
    let count = |puzzles| text::puzzle_count(lang, puzzles);
    // A rush without a solved puzzle is not kept, and so is no first record.
    let best = (solved > 0 || best_before.is_some())
        .then(|| Best::of_highest(solved.into(), best_before.map(u64::from), count));
    let mood = if best.as_ref().is_some_and(Best::is_new) { Mood::Won } else { Mood::Even };
    if mood == Mood::Won {
        sound::play(sound::WIN);
    }
    let share = move |_| {
        share::text(format!("{}\n{}", text::rush_shared(lang, solved), route::link(&course.link("rush"))));
    };
    // The focus goes to the card, and not to a button, where a key meant for the board would start again.
    let card = NodeRef::<Div>::new();
    card.on_load(|card| drop(card.focus()));
    view! {
        <div class="rush-result" tabindex="-1" node_ref=card>
            <ResultCard mood title=text::rush_over(lang) figure=count(solved.into()) best>
                <div class="actions">
                    <button type="button" class="button primary" on:click=move |_| phase.set(Phase::Running)>
                        {text::again(lang)}
                    </button>
                    <button type="button" class="button" hidden={solved == 0} on:click=share>{common::share(lang)}</button>
                </div>
            </ResultCard>
        </div>
    }
    .into_any()
}

fn running(course: &'static dyn Course, phase: RwSignal<Phase>) -> AnyView {
    let lang = lang();
    let time = || clock::monotonic() as u64;
    let now = RwSignal::new(time());
    let rush = RwSignal::new(Rush::starting_at(time()));
    let solved_at = StoredValue::new(None);
    let frame = Frame::new(move |_, solved| {
        rush.write().answer(solved, time());
        solved_at.set_value(solved.then(time));
    });

    // The score is kept however the rush ends, by leaving the page too.
    let is_recorded = StoredValue::new(false);
    let record = move || {
        let solved = rush.get_untracked().solved();
        if solved > 0 && !std::mem::replace(&mut is_recorded.write_value(), true) {
            progress::record(course, Activity::Rush { solved });
        }
    };
    on_cleanup(record);
    listen(&window(), "pagehide", move |_: web_sys::Event| record());

    let go_on = move || match rush.get_untracked() {
        over if over.is_over(time()) => {
            record();
            phase.set(Phase::Over { solved: over.solved() });
        }
        going => frame.load(course.puzzle(None, going.next_rating())),
    };
    go_on();
    let tick = move || {
        if now.is_disposed() {
            return;
        }
        now.set(time());
        let has_paused = solved_at.write_value().take_if(|at| time() >= *at + SOLVED_PAUSE_MILLIS).is_some();
        if has_paused || rush.get_untracked().seconds_left(time()) == 0 {
            go_on();
        }
    };
    let ticking = set_interval_with_handle(tick, TICK);
    on_cleanup(move || ticking.into_iter().for_each(|ticking| ticking.clear()));

    let seconds = Memo::new(move |_| rush.get().seconds_left(now.get()));
    let words =
        Signal::derive(move || if rush.get().lives() == 0 { text::see_result } else { text::next_puzzle }(lang));
    let enabled = Signal::derive(move || frame.outcome().verdict() == Some(false) || frame.has_failed());
    let way_on = move || {
        (frame.outcome() != Outcome::Solved)
            .then(|| frame.next_button(words, enabled, Callback::new(move |()| go_on())))
    };
    view! {
        <dl class="stats" data-testid="rush">
            <Stat label=text::time_left(lang)>{move || format!("{}:{:02}", seconds.get() / 60, seconds.get() % 60)}</Stat>
            <Stat label=text::solved(lang)>{move || rush.get().solved()}</Stat>
            <Stat label=text::lives(lang)>{move || rush.get().lives()}</Stat>
        </dl>
        {frame.view()}
        <footer class="way-on">{way_on}</footer>
    }
    .into_any()
}
