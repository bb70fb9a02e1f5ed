//! Labelled form controls, each bound to a signal.

use std::sync::atomic::{AtomicUsize, Ordering};

use leptos::prelude::*;

/// A few options side by side.
#[component]
pub fn Choice<T, S>(
    #[prop(into)] label: String,
    options: Vec<(T, S)>,
    value: RwSignal<T>,
    /// Leaves the label to screen readers.
    #[prop(optional)]
    unlabelled: bool,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    S: Into<String>,
{
    radio_buttons(label, unlabelled, Options::new(options, value))
}

/// Many options, in a menu.
#[component]
pub fn Select<T, S>(
    #[prop(into)] label: String,
    options: Vec<(T, S)>,
    value: RwSignal<T>,
    #[prop(optional)] unlabelled: bool,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
    S: Into<String>,
{
    menu(label, unlabelled, Options::new(options, value))
}

#[component]
pub fn Toggle(#[prop(into)] label: String, value: RwSignal<bool>) -> impl IntoView {
    view! {
        <label class="toggle">
            <span>{label}</span>
            <input
                type="checkbox"
                role="switch"
                prop:checked=move || value.get()
                on:change=move |event| value.set(event_target_checked(&event))
            />
        </label>
    }
}

/// Options by their index, so that the views below are compiled once and not for each type of value.
struct Options {
    names: Vec<String>,
    is_chosen: Callback<usize, bool>,
    choose: Callback<usize>,
}

impl Options {
    fn new<T: Clone + PartialEq + Send + Sync + 'static>(
        options: Vec<(T, impl Into<String>)>,
        value: RwSignal<T>,
    ) -> Self {
        let (values, names): (Vec<T>, _) = options.into_iter().map(|(value, name)| (value, name.into())).unzip();
        let candidates = values.clone();
        Self {
            names,
            is_chosen: Callback::new(move |index: usize| *value.read() == candidates[index]),
            choose: Callback::new(move |index: usize| value.set(values[index].clone())),
        }
    }
}

fn radio_buttons(label: String, unlabelled: bool, Options { names, is_chosen, choose }: Options) -> AnyView {
    static GROUPS: AtomicUsize = AtomicUsize::new(0);
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let button = |(index, name): (usize, String)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=move || is_chosen.run(index)
                    on:change=move |_| choose.run(index)
                />
                <span>{name}</span>
            </label>
        }
    };
    view! {
        <fieldset class="field">
            <legend class=if unlabelled { "visually-hidden" } else { "" }>{label}</legend>
            <div class="choice">{names.into_iter().enumerate().map(button).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

fn menu(label: String, unlabelled: bool, Options { names, is_chosen, choose }: Options) -> AnyView {
    let option = |(index, name): (usize, String)| {
        view! { <option value=index.to_string() prop:selected=move || is_chosen.run(index)>{name}</option> }
    };
    view! {
        <label class="field">
            <span class=if unlabelled { "visually-hidden" } else { "" }>{label}</span>
            <select on:change=move |event| choose.run(event_target_value(&event).parse().unwrap_or_default())>
                {names.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}
