//! Leaves, drawn as pins.

use std::cmp::Reverse;

use leptos::prelude::*;
use oraksil_bowling::{Leave, Pins};
use oraksil_text::bowling::{
    page,
    statistics::{self as text, decimal, percentage},
};
use oraksil_web::{lang, widgets::ShowMore};

use crate::leave::drawing;

const MOST_TO_PRACTISE: usize = 4;
const FIRST_ROWS: usize = 10;

/// `leaves` are the costliest first.
pub fn to_practise(leaves: &[Leave]) -> AnyView {
    let item = |leave: &Leave| {
        view! {
            <li>
                {drawing(leave.pins)}
                <div>
                    <strong>{name(leave.pins)}</strong>
                    <span>{text::costs(lang(), &decimal(leave.cost, 1))}</span>
                    <span class="muted">{text::made(lang(), leave.converted.sum, leave.converted.count)}</span>
                </div>
            </li>
        }
    };
    let costly = leaves.iter().take(MOST_TO_PRACTISE).filter(|leave| leave.cost.sum > 0);
    let hint = match leaves.first() {
        None => text::no_leaves(lang()),
        Some(leave) if leave.cost.sum == 0 => text::none_missed(lang()),
        Some(_) => text::practise_hint(lang()),
    };
    view! {
        <section class="stack">
            <h2>{text::practise(lang())}</h2>
            <ol class="practise" data-testid="practise">{costly.map(item).collect_view()}</ol>
            <p class="muted">{hint}</p>
        </section>
    }
    .into_any()
}

/// Every leave, the most frequent first.
pub fn table(mut leaves: Vec<Leave>) -> Option<AnyView> {
    leaves.first()?;
    leaves.sort_by_key(|leave| Reverse(leave.converted.count));
    let (shown, total) = (RwSignal::new(FIRST_ROWS), leaves.len());
    let row = |leave: Leave| {
        view! {
            <tr>
                <th scope="row"><div>{drawing(leave.pins)} {name(leave.pins)}</div></th>
                <td>{leave.converted.count}</td>
                <td>{percentage(leave.converted)}</td>
                <td>{decimal(leave.cost, 1)}</td>
            </tr>
        }
    };
    let heads = [text::leave, text::tries, text::converted, text::cost];
    let table = view! {
        <section class="stack">
            <h2>{text::leaves(lang())}</h2>
            <table class="table leaves">
                <thead><tr>{heads.map(|head| view! { <th scope="col">{head(lang())}</th> })}</tr></thead>
                <tbody>{move || leaves.iter().take(shown.get()).copied().map(row).collect_view()}</tbody>
            </table>
            <ShowMore shown total />
        </section>
    };
    Some(table.into_any())
}

fn name(pins: Pins) -> String {
    if pins.is_split() { format!("{pins} ({})", page::split(lang())) } else { pins.to_string() }
}
