//! Choosing whose games, and which, the statistics are about.

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

use leptos::prelude::*;
use oraksil_bowling::{Card, Filter, Label, Scoring, Subject};
use oraksil_records::bowling::Club;
use oraksil_text::{
    Say,
    bowling::{setup, statistics as text},
};
use oraksil_web::{bowling::titles::title, lang, shell::clock, widgets::Select};

use crate::chosen_bowler;
use crate::fields::{DayField, distinct, field_of, labels};

/// Older series are reached by their dates.
const MOST_SERIES: usize = 60;

#[derive(Clone, PartialEq)]
pub struct Chosen {
    pub title: String,
    pub filter: Filter,
}

/// What is reported on, and what it is compared with.
type Choices = (Chosen, Option<Chosen>);

#[derive(Clone, Copy, PartialEq)]
enum Period {
    All,
    LastDays(i32),
    Between,
}

/// Each bowler, and after them each of their balls.
fn bowlers_and_balls(Club { cards, roster, .. }: &Club) -> Vec<Chosen> {
    let lines = cards.iter().flat_map(Card::lines).filter(|line| !line.ball.is_empty());
    let balls: BTreeSet<_> = lines.map(|line| (Subject::of(line), &line.ball)).collect();
    let mut all = Vec::new();
    for (subject, line) in Subject::all(cards) {
        let whole = Chosen { title: title(line, roster), filter: Filter::of(subject.clone()) };
        all.push(whole.clone());
        all.extend(balls.iter().filter(|(owner, _)| *owner == subject).map(|&(_, ball)| Chosen {
            title: format!("{} · {ball}", whole.title),
            filter: Filter { ball: Some(ball.clone()), ..whole.filter.clone() },
        }));
    }
    all
}

/// The controls, and what they choose. `None` if nobody has bowled.
pub fn new(club: StoredValue<Arc<Club>>) -> Option<(AnyView, Memo<Choices>)> {
    let all = bowlers_and_balls(&club.read_value());
    let options: Vec<_> = all.into_iter().map(|chosen| (chosen.clone(), chosen.title)).collect();
    let (own, other) = (chosen_bowler::among(&options)?, RwSignal::new(None::<Chosen>));
    let subject = Memo::new(move |_| own.read().filter.subject.clone());
    // This narrows one subject's games, and starts afresh with another's.
    let usual = Memo::new(move |_| Filter::usual(subject.get(), &club.read_value().cards));
    let narrowed = RwSignal::new(usual.get_untracked());
    let period = RwSignal::new(Period::All);
    let (from, to) = (RwSignal::new(None), RwSignal::new(Some(clock::today())));
    let chosen = Memo::new(move |_| {
        let narrowed = Some(narrowed.get()).filter(|it| it.subject == subject.get()).unwrap_or_else(|| usual.get());
        let days = match period.get() {
            Period::All => None,
            Period::LastDays(days) => Some(clock::today() - days + 1..=clock::today()),
            Period::Between => Some(from.get().unwrap_or(i32::MIN)..=to.get().unwrap_or(i32::MAX)),
        };
        let overlap =
            |a: RangeInclusive<i32>, b: RangeInclusive<i32>| *a.start().max(b.start())..=*a.end().min(b.end());
        let days = narrowed.days.clone().into_iter().chain(days).reduce(overlap);
        let narrow = |Chosen { title, filter: Filter { subject, ball, .. } }| Chosen {
            title,
            filter: Filter { subject, ball, days: days.clone(), ..narrowed.clone() },
        };
        (narrow(own.get()), other.get().map(narrow))
    });

    let recent = [30, 90, 365].map(|days| (Period::LastDays(days), text::last_days(lang(), days)));
    let periods = [(Period::All, text::all_time(lang()).into())].into_iter().chain(recent);
    let periods = periods.chain([(Period::Between, text::between_dates(lang()).into())]).collect();
    let opened = RwSignal::new(false);
    let is_built = Memo::new(move |_| opened.get());
    let more = move || {
        let usual = usual.get();
        narrowed.set(usual);
        is_built.get().then(|| untrack(|| narrowing(&club.read_value().cards, narrowed)))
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
    let others = options.iter().cloned().map(|(chosen, title)| (Some(chosen), title));
    let others: Vec<_> = [(None, text::nobody(lang()).to_owned())].into_iter().chain(others).collect();
    let compare =
        (options.len() > 1).then(|| view! { <Select label=text::compare_with(lang()) options=others value=other /> });
    let controls = view! {
        <div class="choosers">
            <Select label=setup::bowler(lang()) options value=own />
            <Select label=text::period(lang()) options=periods value=period />
        </div>
        {dates}
        <details on:toggle=move |_| opened.set(true)>
            <summary>{text::more_filters(lang())}</summary>
            <div class="stack">{compare} {more}</div>
        </details>
    };
    Some((controls.into_any(), chosen))
}

fn narrowing(cards: &[Card], narrowed: RwSignal<Filter>) -> AnyView {
    let subject = narrowed.get().subject;
    let own = cards.iter().rev().filter(|card| card.lines().iter().any(|line| Subject::of(line) == subject));
    let occasions: Vec<_> = own.map(Card::occasion).collect();
    let named = |labels: Vec<&Label>| labels.into_iter().map(|label| (label.clone(), label.to_string())).collect();

    let scorings = Scoring::ALL.map(|scoring| (scoring, scoring.say(lang()))).to_vec();
    let events = distinct(occasions.iter().map(|occasion| &occasion.event));
    let events = events.into_iter().map(|event| (event.clone(), event.say(lang()))).collect();
    let all_series = distinct(occasions.iter().filter_map(|occasion| Some((occasion.day()?, occasion.series))));
    let series_name = |(day, number)| ((day, number), text::series_on(lang(), &clock::day_text(day), number));
    let series = RwSignal::new(None);
    let choose_series = move |series: &Option<(i32, u16)>, _: Option<&_>, _| {
        narrowed
            .update(|filter| (filter.days, filter.series) = series.map(|(day, number)| (day..=day, number)).unzip());
    };
    Effect::watch(move || series.get(), choose_series, false);
    let (places, lanes) = (labels(occasions.iter().map(|it| &it.place)), labels(occasions.iter().map(|it| &it.lane)));
    let menus = [
        menu(setup::event(lang()), events, field_of(narrowed, |filter| &mut filter.event)),
        menu(text::series(lang()), all_series.into_iter().take(MOST_SERIES).map(series_name).collect(), series),
        menu(setup::place(lang()), named(places), field_of(narrowed, |filter| &mut filter.place)),
        menu(setup::lane(lang()), named(lanes), field_of(narrowed, |filter| &mut filter.lane)),
    ];
    let scoring = field_of(narrowed, |filter| &mut filter.scoring);
    view! { <div class="pair"><Select label=setup::scoring(lang()) options=scorings value=scoring />{menus}</div> }
        .into_any()
}

/// A menu that starts at "any", and is left out when there is nothing to choose.
fn menu<T>(label: &'static str, choices: Vec<(T, String)>, value: RwSignal<Option<T>>) -> Option<AnyView>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let choices = choices.into_iter().map(|(choice, name)| (Some(choice), name));
    let options: Vec<_> = [(None, text::any(lang()).to_owned())].into_iter().chain(choices).collect();
    (options.len() > 1).then(|| view! { <Select label options value /> }.into_any())
}
