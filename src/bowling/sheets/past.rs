//! The latest imports, each of which can be undone.

use leptos::prelude::*;
use oraksil_records::{Entry, IMPORTS, Import, bowling as stored};
use oraksil_text::storage as text;
use oraksil_web::{
    lang, records,
    shell::{clock, storage},
    widgets::confirm,
};

const MOST_LISTED: usize = 10;

#[component]
pub fn PastImports() -> impl IntoView {
    let lang = lang();
    let imports = RwSignal::new(records().read(&IMPORTS));
    storage::on_changed_by_other_tabs(&IMPORTS, move || imports.set(records().read(&IMPORTS)));
    let row = move |import: &Entry<Import>| {
        let (name, when, import) = (import.value.name.clone(), clock::moment_text(import.created), import.clone());
        let ask = move |_| {
            let import = import.clone();
            confirm(&text::undo_import_question(lang, &import.value.name), text::undo_import(lang), move || {
                stored::undo_import(&records(), &import);
                imports.try_set(records().read(&IMPORTS));
                storage::confirm_saved(text::import_undone(lang));
            });
        };
        view! {
            <li>
                <div class="grow"><strong dir="auto">{name}</strong><p class="muted small">{when}</p></div>
                <button type="button" class="button" on:click=ask>{text::undo_import(lang)}</button>
            </li>
        }
        .into_any()
    };
    view! {
        <section class="card" hidden=move || imports.read().is_empty()>
            <h2>{text::past_imports(lang)}</h2>
            <ul class="list">{move || imports.read().iter().rev().take(MOST_LISTED).map(row).collect::<Vec<_>>()}</ul>
        </section>
    }
}
