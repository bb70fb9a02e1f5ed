//! The way to the games that are under way but not on the screen.

use leptos::prelude::*;
use oraksil_records::{Id, Saved};
use oraksil_text::storage as text;

use super::{Dialog, Icon};
use crate::{lang, shell::clock};

const STACK: &str = "M4 9h12v11H4zM8 9V5h12v11h-4";

/// One line of the list.
#[derive(Clone, PartialEq, Eq)]
pub struct Resumable {
    id: Id,
    touched: u64,
    title: String,
}

impl Resumable {
    pub fn new<T>(saved: &Saved<T>, title: String) -> Self {
        Self { id: saved.id(), touched: saved.touched(), title }
    }
}

/// A button that is there only while there are `others`, and opens the list of them.
#[component]
pub fn UnderWay(
    others: Memo<Vec<Resumable>>,
    resume: Callback<Id>,
    /// What they are called, if they are not games.
    #[prop(optional)]
    name: Option<&'static str>,
) -> impl IntoView {
    let (lang, open) = (lang(), RwSignal::new(false));
    let count = move || others.read().len();
    let label =
        move || name.map_or_else(|| text::more_under_way(lang, count()), |name| format!("{name} ({})", count()));
    let row = move |Resumable { id, touched, title }| {
        let pick = move |_| {
            open.set(false);
            resume.run(id);
        };
        let when = if touched > 0 { clock::moment_text(touched) } else { String::new() };
        view! {
            <button type="button" class="button resumable" on:click=pick>
                <span dir="auto">{title}</span>
                <small class="muted">{when}</small>
            </button>
        }
        .into_any()
    };
    view! {
        <button
            type="button"
            class="button quiet square under-way no-print"
            data-testid="under-way"
            hidden=move || count() == 0
            aria-label=label
            title=label
            on:click=move |_| open.set(true)
        >
            <Icon path=STACK />
            <span aria-hidden="true">{move || count().to_string()}</span>
        </button>
        <Dialog open title=name.unwrap_or(text::games_under_way(lang))>
            {others.get().into_iter().map(row).collect::<Vec<_>>()}
        </Dialog>
    }
    .into_any()
}
