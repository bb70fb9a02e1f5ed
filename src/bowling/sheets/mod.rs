//! Games to and from spreadsheets.

mod draft;
mod grid;
mod import;
mod menu;
mod outcome;
mod past;
mod preview;
mod questions;
mod table_controls;

use leptos::{prelude::*, task::spawn_local};
use oraksil_jobs::bowling::ExportSheet;
use oraksil_records::bowling as stored;
use oraksil_text::{Say, bowling::sheets as text};
use oraksil_web::{
    lang, records,
    shell::{files, worker},
    widgets::{Alert, Icon, icon},
};

#[component]
pub fn Sheets() -> impl IntoView {
    worker::warm_up::<ExportSheet>();
    view! {
        <div class="stack sheets">
            <import::Importer />
            <Exporter />
        </div>
    }
}

#[component]
fn Exporter() -> impl IntoView {
    let lang = lang();
    let refusal = RwSignal::new(String::new());
    let save = move |_| spawn_local(async move { drop(refusal.try_set(export().await.err().unwrap_or_default())) });
    view! {
        <section class="card">
            <h2>{text::export(lang)}</h2>
            <p class="muted">{text::export_explained(lang)}</p>
            <div class="row">
                <button type="button" class="button" on:click=save>
                    <Icon path=icon::DOWNLOAD />
                    {text::save_csv(lang)}
                </button>
                <Alert message=refusal />
            </div>
        </section>
    }
}

async fn export() -> Result<(), String> {
    let cards = stored::cards(&records());
    if cards.is_empty() {
        return Err(text::nothing_to_export(lang()).into());
    }
    let job = ExportSheet { roster: stored::roster(&records()), cards };
    let file = worker::ask(job).await.map_err(|error| error.say(lang()))?;
    files::download("oraksil-bowling.csv", "text/csv;charset=utf-8", file.as_bytes());
    Ok(())
}
