//! Form fields, and reading what is typed into them.

use std::{
    str::FromStr,
    sync::atomic::{AtomicUsize, Ordering},
};

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{Card, Label, Points, ValueError};
use oraksil_text::{
    Say,
    bowling::{club, sheets::mapping},
};
use oraksil_web::{lang, widgets::Choice};
use web_sys::HtmlInputElement;

const DAY_MILLIS: f64 = 86_400_000.0;
/// How many of the latest cards lend their answers as suggestions.
const RECENT_CARDS: usize = 300;

#[component]
pub fn TextField(
    label: &'static str,
    value: RwSignal<String>,
    #[prop(optional)] numeric: bool,
    /// Earlier answers, offered while typing.
    #[prop(optional)]
    earlier: Vec<String>,
) -> impl IntoView {
    static LISTS: AtomicUsize = AtomicUsize::new(0);
    let list = format!("earlier-{}", LISTS.fetch_add(1, Ordering::Relaxed));
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                inputmode=numeric.then_some("numeric")
                list=(!earlier.is_empty()).then(|| list.clone())
                prop:value=move || value.get()
                on:input=move |event| value.set(event_target_value(&event))
            />
            <datalist id=list.clone()>
                {earlier.into_iter().map(|answer| view! { <option value=answer></option> }).collect_view()}
            </datalist>
        </label>
    }
    .into_any()
}

/// A date, as days since 1970-01-01.
#[component]
pub fn DayField(label: &'static str, day: RwSignal<Option<i32>>) -> impl IntoView {
    let changed = move |event| {
        let millis = event_target::<HtmlInputElement>(&event).value_as_number();
        day.set(millis.is_finite().then_some((millis / DAY_MILLIS) as i32));
    };
    // Written only once: rewriting a date while it is typed would move the caret.
    let millis = day.get_untracked().map_or(f64::NAN, |day| f64::from(day) * DAY_MILLIS);
    view! {
        <label class="field">
            <span>{label}</span>
            <input type="date" prop:valueAsNumber=millis on:change=changed />
        </label>
    }
    .into_any()
}

/// A field's value, or else the refusal, which names the field.
pub fn required<T: FromStr<Err = ValueError>>(label: &str, field: RwSignal<String>) -> Result<T, String> {
    field.read().parse().map_err(|error: ValueError| format!("{label}: {}", error.say(lang())))
}

/// As [`required`], but an empty field is `None`.
pub fn optional<T: FromStr<Err = ValueError>>(label: &str, field: RwSignal<String>) -> Result<Option<T>, String> {
    let is_filled = !field.read().trim().is_empty();
    is_filled.then(|| required(label, field)).transpose()
}

/// Each different item once, in the order of first appearance.
pub fn distinct<T: Ord + Clone>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = std::collections::BTreeSet::new();
    items.into_iter().filter(|item| seen.insert(item.clone())).collect()
}

/// Each different label that is not empty.
pub fn labels<'a>(labels: impl IntoIterator<Item = &'a Label>) -> Vec<&'a Label> {
    distinct(labels.into_iter().filter(|label| !label.is_empty()))
}

/// Answers to offer while typing, from the last of `cards`.
pub fn earlier(cards: &[Card], of_card: fn(&Card) -> Vec<&Label>) -> Vec<String> {
    labels(cards.iter().rev().take(RECENT_CARDS).flat_map(of_card)).into_iter().map(Label::to_string).collect()
}

pub fn teams_of(card: &Card) -> Vec<&Label> {
    card.lines().iter().map(|line| &line.team).collect()
}

pub fn balls_of(card: &Card) -> Vec<&Label> {
    card.lines().iter().map(|line| &line.ball).collect()
}

/// Asks whether the number in a name such as "김철수(10)" is a handicap.
pub fn number_in_name_choice(value: RwSignal<Option<bool>>) -> AnyView {
    let options = vec![(Some(true), mapping::is_handicap(lang())), (Some(false), mapping::is_part_of_name(lang()))];
    view! { <Choice label=mapping::number_in_name(lang()) options value /> }.into_any()
}

pub fn written(points: Option<Points>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}

/// A signal for a control, which shows what `get` gives and hands the person's changes to `set`.
pub fn linked<T>(get: impl Fn() -> T + Send + Sync + 'static, set: impl Fn(T) + Send + Sync + 'static) -> RwSignal<T>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    link(Signal::derive(get), Callback::new(set))
}

/// Apart from [`linked`], so that it is compiled once for each type and not for each closure.
fn link<T: Clone + PartialEq + Send + Sync + 'static>(source: Signal<T>, set: Callback<T>) -> RwSignal<T> {
    let source = Memo::new(move |_| source.get());
    let control = RwSignal::new(source.get_untracked());
    Effect::watch(move || source.get(), move |now, _, _| control.set(now.clone()), false);
    let hand_over = move |now: &T, _: Option<&T>, _| {
        if *now != source.get_untracked() {
            set.run(now.clone());
        }
    };
    Effect::watch(move || control.get(), hand_over, false);
    control
}

/// A [`linked`] signal for one field of a small value.
pub fn field_of<W, T>(whole: RwSignal<W>, field: fn(&mut W) -> &mut T) -> RwSignal<T>
where
    W: Clone + Send + Sync + 'static,
    T: Clone + PartialEq + Send + Sync + 'static,
{
    linked(move || field(&mut whole.get()).clone(), move |value| *field(&mut whole.write()) = value)
}

/// Asks how many teams to draw from so many `bowlers`.
pub fn team_draw(bowlers: Signal<usize>, draw: Callback<usize>, refusal: RwSignal<String>) -> AnyView {
    let teams = RwSignal::new("2".to_owned());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match teams.get().trim().parse().ok().filter(|teams| (2..=bowlers.get()).contains(teams)) {
            Some(teams) => draw.run(teams),
            None => refusal.set(club::bad_team_count(lang(), bowlers.get())),
        }
    };
    view! {
        <form class="team-draw" on:submit=submit>
            <TextField label=club::team_count(lang()) value=teams numeric=true />
            <button class="button">{club::draw_teams(lang())}</button>
        </form>
    }
    .into_any()
}
