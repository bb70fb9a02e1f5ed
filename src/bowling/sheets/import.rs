//! From choosing a file to storing its games.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};
use oraksil_bowling::sheet::{Choices, Import, MAX_BYTES};
use oraksil_jobs::bowling::PreviewSheet;
use oraksil_records::bowling as stored;
use oraksil_text::{Say, bowling::sheets as text, common};
use oraksil_web::{
    lang, records,
    shell::{asking::Asker, files, storage},
    widgets::{Alert, FileButton},
};
use web_sys::File;

use super::{past::PastImports, preview::Preview, questions::Questions};

#[component]
pub fn Importer() -> impl IntoView {
    let lang = lang();
    let chosen = RwSignal::new(None::<(String, Arc<[u8]>)>);
    let (done, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let finish = Callback::new(move |outcome: Result<String, String>| {
        chosen.set(None);
        done.set(outcome.clone().unwrap_or_default());
        refusal.set(outcome.err().unwrap_or_default());
    });
    let on_file = move |file: File| {
        finish.run(Ok(String::new()));
        spawn_local(async move {
            match files::read(&file, MAX_BYTES).await {
                Ok(bytes) => drop(chosen.try_set(Some((file.name(), bytes.into())))),
                Err(reason) => drop(refusal.try_set(reason)),
            }
        });
    };
    view! {
        <section class="card">
            <h2>{text::import(lang)}</h2>
            <p class="muted" hidden=move || chosen.read().is_some()>{text::import_explained(lang)}</p>
            <div class="row">
                <FileButton label=text::choose_file(lang) on_file />
                <p role="status"><strong>{move || done.get()}</strong></p>
                <Alert message=refusal />
            </div>
        </section>
        {move || chosen.read().is_none().then(|| view! { <PastImports /> })}
        {move || chosen.get().map(|(name, file)| view! { <Reading name file finish /> })}
    }
}

/// One file, read again whenever a question about it is answered or another tab stores a game.
#[component]
fn Reading(name: String, file: Arc<[u8]>, finish: Callback<Result<String, String>>) -> impl IntoView {
    let lang = lang();
    let questions = Questions::default();
    let (import, problem) = (RwSignal::new(None::<Import>), RwSignal::new(String::new()));
    let (asker, records_changed) = (Asker::default(), Trigger::new());
    storage::on_changed_by_other_tabs(&stored::CARDS, move || records_changed.notify());

    Effect::new(move || {
        records_changed.track();
        let job = job(&file, questions.choices());
        import.set(None);
        problem.set(String::new());
        asker.ask(job, move |answer| match answer {
            Ok(Ok(found)) => import.set(Some(found)),
            Ok(Err(error)) => {
                problem.set(error.say(lang));
                questions.raise(error);
            }
            Err(no_answer) => problem.set(no_answer.say(lang)),
        });
    });

    let new_games = move || import.read().as_ref().map_or(0, Import::new_games);
    let file_name = StoredValue::new(name.clone());
    let store = move |_| {
        let Some(import) = import.write().take() else { return };
        let saved = stored::import(&records(), &file_name.read_value(), &import.roster, &import.cards);
        finish.run(saved.map(|()| text::imported(lang, import.new_games())).map_err(|error| error.say(lang)));
    };
    let status = move || match &*import.read() {
        None if problem.read().is_empty() => text::reading(lang),
        Some(import) if import.cards.is_empty() => text::nothing_new(lang),
        _ => "",
    };
    view! {
        <section class="card" data-testid="preview">
            <h2>{name}</h2>
            <Alert message=problem />
            {questions.view()}
            {move || import.read().is_some().then(|| view! { <Preview import /> })}
            <div class="actions">
                <p class="grow muted" role="status">{status}</p>
                <button type="button" class="button" on:click=move |_| finish.run(Ok(String::new()))>
                    {common::cancel(lang)}
                </button>
                <button type="button" class="button primary" hidden=move || new_games() == 0 on:click=store>
                    {move || text::import_games(lang, new_games())}
                </button>
            </div>
        </section>
    }
}

fn job(file: &[u8], choices: Choices) -> PreviewSheet {
    PreviewSheet { file: file.into(), choices, roster: stored::roster(&records()), stored: stored::cards(&records()) }
}
