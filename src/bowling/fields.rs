//! Form fields, and reading what is typed into them.

use std::{
    str::FromStr,
    sync::atomic::{AtomicUsize, Ordering},
};

use leptos::prelude::*;
use oraksil_bowling::{Card, Label, ValueError};
use oraksil_text::Say;
use oraksil_web::lang;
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
