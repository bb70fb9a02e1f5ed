//! A grid of large keys.

use leptos::prelude::*;

use super::Icon;

#[derive(Clone)]
pub struct Key {
    /// What the key shows, or, if it has an icon, what it is called.
    pub label: String,
    pub icon: Option<&'static str>,
    /// Further classes, such as `primary`.
    pub class: &'static str,
    pub enabled: Signal<bool>,
    pub press: Callback<()>,
}

impl Key {
    /// A plain key that is always enabled.
    pub fn new(label: impl Into<String>, press: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            label: label.into(),
            icon: None,
            class: "",
            enabled: true.into(),
            press: Callback::new(move |()| press()),
        }
    }
}

#[component]
pub fn Keypad(#[prop(into)] label: String, columns: u8, keys: Vec<Key>) -> impl IntoView {
    let button = |Key { label, icon, class, enabled, press }: Key| {
        view! {
            <button
                type="button"
                class=format!("button {class}")
                aria-label=icon.map(|_| label.clone())
                disabled=move || !enabled.get()
                on:click=move |_| press.run(())
            >
                {icon.map_or_else(|| label.clone().into_any(), |path| view! { <Icon path /> }.into_any())}
            </button>
        }
    };
    view! {
        <div class="keypad" data-quick="keypad" role="group" aria-label=label style=("--columns", columns.to_string())>
            {keys.into_iter().map(button).collect_view()}
        </div>
    }
}
