//! Choosing a file, and opening it.

use std::sync::Arc;

use leptos::prelude::*;
use oraksil_bowling::sheet::{MAX_BYTES, SheetError, Source};
use oraksil_jobs::bowling::OpenFile;
use oraksil_text::bowling::sheets as text;
use oraksil_web::{
    lang,
    shell::{
        asking::{Asker, in_words},
        files, worker,
    },
    widgets::{Alert, FileButton, Select},
};
use web_sys::File;

use super::{past::PastImports, preview::FilePreview};

#[component]
pub fn Importer() -> impl IntoView {
    let lang = lang();
    let chosen = RwSignal::new(None::<(String, Arc<[u8]>)>);
    let (done, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let finish = Callback::new(move |message: String| {
        chosen.set(None);
        done.set(message);
        refusal.set(String::new());
    });
    let asker = Asker::default();
    let on_file = move |file: File| {
        finish.run(String::new());
        let name = file.name();
        asker.wait_for(async move { files::read(&file, MAX_BYTES).await }, move |bytes| match bytes {
            Ok(bytes) => chosen.set(Some((name, bytes.into()))),
            Err(reason) => refusal.set(reason),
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
            <a class="button primary" href="#/bowling/club" hidden=move || done.read().is_empty()>
                {text::see_standings(lang)}
            </a>
        </section>
        {move || chosen.read().is_none().then(|| view! { <PastImports /> })}
        {move || chosen.get().map(|(name, file)| view! { <OpenedFile name file finish /> })}
    }
}

/// Asks for the file's encoding if it needs one. Only a file that is not UTF-8 text starts the workbook worker.
#[component]
fn OpenedFile(name: String, file: Arc<[u8]>, finish: Callback<String>) -> impl IntoView {
    let lang = lang();
    let source = RwSignal::new(Source::from_utf8(&file).map(Arc::new));
    let (encoding, asks_encoding) = (RwSignal::new(None::<&'static str>), RwSignal::new(false));
    let (asker, problem) = (Asker::default(), RwSignal::new(String::new()));
    if source.read_untracked().is_none() {
        Effect::new(move || {
            asker.ask(OpenFile { file: file.to_vec(), encoding: encoding.get().map(Into::into) }, move |answer| {
                asks_encoding.update(|asks| *asks |= answer == Ok(Err(SheetError::NotUnicode)));
                let opened = in_words(answer);
                problem.set(opened.as_ref().err().cloned().unwrap_or_default());
                source.set(opened.ok().map(Arc::new));
            });
        });
        // A worker never gives back the memory that a large workbook took.
        on_cleanup(worker::stop::<OpenFile>);
    }
    let name = StoredValue::new(name);
    let encodings = text::encodings(lang).map(|(label, name)| (Some(label), name));
    let options = [(None, text::choose(lang))].into_iter().chain(encodings).collect();
    view! {
        <section class="card" data-testid="preview">
            <h2>{name.get_value()}</h2>
            <Alert message=problem />
            <p class="muted" role="status">{move || asker.is_waiting().then(|| text::reading(lang))}</p>
            <div class="stack" hidden=move || !asks_encoding.get()>
                <Select label=text::encoding(lang) options value=encoding />
                <p class="muted small" hidden=move || source.read().is_none()>{text::check_names(lang)}</p>
            </div>
            {move || source.get().map(|source| view! { <FilePreview name=name.get_value() source finish /> })}
        </section>
    }
}
