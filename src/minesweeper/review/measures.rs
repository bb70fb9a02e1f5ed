//! Figures, each beside its meaning.

use leptos::prelude::*;
use oraksil_text::minesweeper::review::measures::Measure;

#[component]
pub fn Measures(list: Vec<Measure>) -> impl IntoView {
    let row = |Measure { name, value, meaning }| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd class="value">{value}</dd>
                <dd class="meaning">{meaning}</dd>
            </div>
        }
    };
    view! { <dl class="measures">{list.into_iter().map(row).collect_view()}</dl> }
}
