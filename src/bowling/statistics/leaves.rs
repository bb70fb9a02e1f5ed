//! The table of every leave.

use std::cmp::Reverse;

use leptos::prelude::*;
use oraksil_bowling::Leave;
use oraksil_text::bowling::statistics::{self as text, decimal, percentage};
use oraksil_web::{lang, widgets::ShowMore};

use crate::leave::{drawing, name};

const FIRST_ROWS: usize = 10;

/// Every leave, the most frequent first.
pub fn table(mut leaves: Vec<Leave>) -> Option<AnyView> {
    leaves.first()?;
    tiny_sort::stable::sort_by_key(&mut leaves, |leave| Reverse(leave.converted.count));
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
