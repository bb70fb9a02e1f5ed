//! Figures, each beside its meaning.

use leptos::prelude::*;
use oraksil_text::minesweeper::review::measures::{self as text, Measure};
use oraksil_web::lang;

/// `more` are one tap further in.
#[component]
pub fn Measures(usual: Vec<Measure>, more: Vec<Measure>) -> impl IntoView {
    view! {
        {list(usual)}
        <details>
            <summary>{text::more(lang())}</summary>
            {list(more)}
        </details>
    }
}

fn list(measures: Vec<Measure>) -> AnyView {
    let row = |Measure { name, value, meaning }| {
        view! {
            <div>
                <dt>{name}</dt>
                <dd class="value">{value}</dd>
                <dd class="meaning">{meaning}</dd>
            </div>
        }
    };
    view! { <dl class="measures">{measures.into_iter().map(row).collect_view()}</dl> }.into_any()
}
