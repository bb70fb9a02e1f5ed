//! Choosing whose games, and which, the statistics are about.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use oraksil_bowling::{Card, Filter, Label, Line, Scoring, Subject};
use oraksil_records::bowling as stored;
use oraksil_text::{
    Say,
    bowling::{setup, statistics as text},
};
use oraksil_web::{bowling::history::title, lang, records, shell::clock, widgets::Select};

use crate::fields::{DayField, distinct, labels};

/// Older series are reached by their dates.
const MOST_SERIES: usize = 60;

#[derive(Clone, Copy, PartialEq)]
enum Period {
    All,
    LastDays(i32),
    Between,
}

/// The controls, and the filter that they set. `None` if nobody has bowled.
pub fn new(cards: StoredValue<Vec<Card>>) -> Option<(AnyView, Memo<Filter>)> {
    let roster = stored::roster(&records());
    let subjects: Vec<_> =
        Subject::all(&*cards.read_value()).into_iter().map(|(subject, line)| (subject, title(line, &roster))).collect();
    let subject = RwSignal::new(subjects.first()?.0.clone());
    // Everything below narrows one subject's games, and starts afresh with another's.
    let narrowed = RwSignal::new(Filter::of(subject.get_untracked()));
    let period = RwSignal::new(Period::All);
    let (from, to) = (RwSignal::new(None), RwSignal::new(Some(clock::today())));
    let filter = Memo::new(move |_| {
        let narrowed = narrowed.get();
        let days = match period.get() {
            Period::All => None,
            Period::LastDays(days) => Some(clock::today() - days + 1..=clock::today()),
            Period::Between => Some(from.get().unwrap_or(i32::MIN)..=to.get().unwrap_or(i32::MAX)),
        };
        let narrowed = if narrowed.subject == subject.get() { narrowed } else { Filter::of(subject.get()) };
        let overlap =
            |a: RangeInclusive<i32>, b: RangeInclusive<i32>| *a.start().max(b.start())..=*a.end().min(b.end());
        Filter { days: narrowed.days.clone().into_iter().chain(days).reduce(overlap), ..narrowed }
    });

    let recent = [30, 90, 365].map(|days| (Period::LastDays(days), text::last_days(lang(), days)));
    let periods = [(Period::All, text::all_time(lang()).into())].into_iter().chain(recent);
    let periods = periods.chain([(Period::Between, text::between_dates(lang()).into())]).collect();
    let opened = RwSignal::new(false);
    let is_built = Memo::new(move |_| opened.get());
    let more = move || {
        let subject = subject.get();
        is_built.get().then(|| untrack(|| narrowing(subject, &cards.read_value(), narrowed)))
    };
    let dates = move || {
        (period.get() == Period::Between).then(|| {
            view! {
                <div class="pair">
                    <DayField label=text::from(lang()) day=from />
                    <DayField label=text::to(lang()) day=to />
                </div>
            }
        })
    };
    let controls = view! {
        <div class="pair">
            <Select label=setup::bowler(lang()) options=subjects value=subject />
            <Select label=text::period(lang()) options=periods value=period />
        </div>
        {dates}
        <details on:toggle=move |_| opened.set(true)>
            <summary>{text::more_filters(lang())}</summary>
            {more}
        </details>
    };
    Some((controls.into_any(), filter))
}

fn narrowing(subject: Subject, cards: &[Card], narrowed: RwSignal<Filter>) -> AnyView {
    let own = |line: &&Line| Subject::of(line) == subject;
    let cards: Vec<&Card> = cards.iter().rev().filter(|card| card.lines().iter().any(|line| own(&line))).collect();
    let occasions = || cards.iter().map(|card| card.occasion());
    let named = |labels: Vec<&Label>| labels.into_iter().map(|label| (label.clone(), label.to_string())).collect();

    let scorings = Scoring::ALL.map(|scoring| (scoring, scoring.say(lang()))).to_vec();
    let scoring = RwSignal::new(Scoring::Traditional);
    let events = distinct(occasions().map(|occasion| &occasion.event));
    let (event_menu, event) =
        menu(setup::event(lang()), events.into_iter().map(|it| (it.clone(), it.say(lang()))).collect());
    let all_series = distinct(occasions().filter_map(|occasion| Some((occasion.day()?, occasion.series))));
    let series_name = |(day, number)| ((day, number), text::series_on(lang(), &clock::day_text(day), number));
    let (series_menu, series) =
        menu(text::series(lang()), all_series.into_iter().take(MOST_SERIES).map(series_name).collect());
    let (place_menu, place) = menu(setup::place(lang()), named(labels(occasions().map(|occasion| &occasion.place))));
    let (lane_menu, lane) = menu(setup::lane(lang()), named(labels(occasions().map(|occasion| &occasion.lane))));
    let balls = cards.iter().flat_map(|card| card.lines()).filter(own).map(|line| &line.ball);
    let (ball_menu, ball) = menu(setup::ball(lang()), named(labels(balls)));

    Effect::new(move || {
        narrowed.set(Filter {
            subject: subject.clone(),
            scoring: scoring.get(),
            days: series.get().map(|(day, _)| day..=day),
            series: series.get().map(|(_, number)| number),
            event: event.get(),
            place: place.get(),
            lane: lane.get(),
            ball: ball.get(),
        });
    });
    view! {
        <div class="pair">
            <Select label=setup::scoring(lang()) options=scorings value=scoring />
            {[event_menu, series_menu, place_menu, lane_menu, ball_menu]}
        </div>
    }
    .into_any()
}

/// A menu that starts at "any", and is left out when there is nothing to choose.
fn menu<T>(label: &'static str, choices: Vec<(T, String)>) -> (Option<AnyView>, RwSignal<Option<T>>)
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let value = RwSignal::new(None);
    let choices = choices.into_iter().map(|(choice, name)| (Some(choice), name));
    let options: Vec<_> = [(None, text::any(lang()).to_owned())].into_iter().chain(choices).collect();
    ((options.len() > 1).then(|| view! { <Select label options value /> }.into_any()), value)
}
