//! A menu whose options change.

use leptos::prelude::*;

/// A menu whose `options` are their names, and the place of the one that is chosen.
pub fn menu(label: Option<String>, options: Signal<(Vec<String>, usize)>, pick: Callback<usize>) -> AnyView {
    let options = move || {
        let (names, chosen) = options.get();
        let option = |(place, name): (usize, String)| {
            view! { <option value=place.to_string() prop:selected=place == chosen>{name}</option> }
        };
        names.into_iter().enumerate().map(option).collect_view()
    };
    view! {
        <select aria-label=label on:change=move |event| pick.run(event_target_value(&event).parse().unwrap_or_default())>
            {options}
        </select>
    }
    .into_any()
}
