//! Views that are built again, and never patched, when what they show changes.
//!
//! A plain closure would patch the old elements, and they would keep their focus, their open dialogs and some of their
//! attributes.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use leptos::prelude::*;

/// A view for each key. It is built when its key appears, and stays for as long as that key does.
pub fn keyed<K: Hash + Send + 'static, I: IntoIterator<Item = K>, V: IntoAny>(
    keys: impl Fn() -> I + Send + 'static,
    view: impl Fn(K) -> V + Send + Sync + 'static,
) -> AnyView {
    let view = Arc::new(view);
    let row = move |key: K| {
        let (mut hasher, view) = (DefaultHasher::new(), Arc::clone(&view));
        key.hash(&mut hasher);
        Row { key: hasher.finish(), build: Box::new(move || view(key).into_any()) }
    };
    list(Box::new(move || keys().into_iter().map(&row).collect()))
}

/// Builds `view` from nothing whenever `key` changes.
pub fn afresh<K: Hash + Send + 'static, V: IntoAny>(
    key: impl Fn() -> K + Send + 'static,
    view: impl Fn(K) -> V + Send + Sync + 'static,
) -> AnyView {
    keyed(move || [key()], view)
}

/// Has no type parameter, so that Leptos's `For`, which is large, is compiled once and not for each list.
struct Row {
    key: u64,
    build: Box<dyn FnOnce() -> AnyView + Send>,
}

fn list(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each=rows key=|row| row.key children=|row| untrack(row.build) /> }.into_any()
}
