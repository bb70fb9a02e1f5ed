//! Swapping one view for another.

use std::hash::Hash;

use leptos::prelude::*;

/// Builds `view` from nothing whenever `key` changes. A plain closure would patch the old elements instead, and they
/// would keep their focus, their open dialogs and some of their attributes.
pub fn afresh<K: Clone + Eq + Hash + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + 'static,
    view: impl Fn(K) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    view! { <For each=move || [key()] key=K::clone children=move |key| untrack(|| view(key)) /> }.into_any()
}
