//! Figures, each beside its meaning.

use leptos::prelude::*;
use oraksil_text::minesweeper::{figures::Figure, review::measures as text};
use oraksil_web::lang;

/// `more` are one tap further in.
#[component]
pub fn Measures(usual: Vec<Figure>, more: Vec<Figure>) -> impl IntoView {
    view! {
        {list(usual)}
        <details>
            <summary>{text::more(lang())}</summary>
            {list(more)}
        </details>
    }
}

fn list(measures: Vec<Figure>) -> AnyView {
    let row = |Figure { name, value, meaning }| {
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
