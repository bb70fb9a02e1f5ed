//! The place of the keypad, and the card that takes it when a game ends.

use std::hash::Hash;

use leptos::{html, prelude::*};

use crate::afresh::afresh;

/// Builds `view` anew whenever `key` changes.
pub fn controls<K: Clone + Eq + Hash + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + 'static,
    view: impl Fn(K) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    view! { <div class="controls">{afresh(key, view)}</div> }.into_any()
}

/// It takes the focus too, so that the result is read out.
#[component]
pub fn Finish(won: bool, #[prop(into)] headline: String, children: Children) -> impl IntoView {
    let panel = NodeRef::<html::Div>::new();
    panel.on_load(|panel| drop(panel.focus()));
    view! {
        <div class="finish" class:won=won data-testid=won.then_some("won") role="status" tabindex="-1" node_ref=panel>
            <h2>{headline}</h2>
            {children()}
        </div>
    }
}
