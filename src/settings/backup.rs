//! Saving everything to a file, and merging such a file in.

use leptos::{prelude::*, task::spawn_local};
use oraksil_records::{Backup, general::LAST_BACKUP};
use oraksil_text::{Say, settings as text};
use oraksil_web::{
    lang, records,
    shell::{boot, clock, files, shelf, storage::setting_signal},
    widgets::{Alert, FileButton, Icon, icon},
};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

#[component]
pub fn Backups() -> impl IntoView {
    let lang = lang();
    let last_backup = setting_signal(&LAST_BACKUP);
    let (done, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let persistent = RwSignal::new(false);
    spawn_local(async move {
        persistent.try_set(is_persistent().await);
    });

    let save = move |_| {
        spawn_local(async move {
            download().await;
            last_backup.try_set(clock::now());
        })
    };
    let on_file = move |file| {
        spawn_local(async move {
            let outcome = restore(file).await;
            done.try_set(outcome.clone().unwrap_or_default());
            refusal.try_set(outcome.err().unwrap_or_default());
            boot::apply_settings();
        })
    };
    let last_backup = move || match last_backup.get() {
        0 => text::never_backed_up(lang).to_owned(),
        when => text::last_backup(lang, &clock::moment_text(when)),
    };
    let damaged = records().damaged_count();
    view! {
        <section class="card">
            <h2>{text::backup(lang)}</h2>
            <p>{text::backup_explained(lang)}</p>
            <p class="muted small">
                {move || if persistent.get() { text::persistent(lang) } else { text::not_persistent(lang) }}
            </p>
            {(damaged > 0).then(|| view! { <p class="muted small">{text::damaged_kept(lang, damaged)}</p> })}
            <p data-testid="last-backup"><strong>{last_backup}</strong></p>
            <div class="row">
                <button type="button" class="button primary" on:click=save>
                    <Icon path=icon::DOWNLOAD />
                    {text::save_backup(lang)}
                </button>
                <FileButton label=text::restore_backup(lang) on_file />
            </div>
            <div>
                <p role="status">{move || done.get()}</p>
                <Alert message=refusal />
            </div>
        </section>
    }
}

async fn is_persistent() -> bool {
    let storage = window().navigator().storage();
    let Some(answer) = (!storage.is_undefined()).then(|| storage.persisted().ok()).flatten() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

async fn download() {
    let mut backup = records().backup();
    backup.add_shelf(shelf::entries().await);
    let now = js_sys::Date::new_0();
    let name = format!("oraksil-{}-{:02}-{:02}.json", now.get_full_year(), now.get_month() + 1, now.get_date());
    files::download(&name, "application/json", backup.to_json().as_bytes());
}

/// Says what was restored, or why it was not.
async fn restore(file: File) -> Result<String, String> {
    let lang = lang();
    let bytes = files::read(&file, Backup::MAX_BYTES).await?;
    let mut backup = Backup::from_json(&bytes).map_err(|error| error.say(lang))?;
    let large_values = backup.take_shelf();
    let mut restored = records().restore(&backup).map_err(|error| error.say(lang))?;

    let present = shelf::names().await;
    let missing = large_values
        .iter()
        .filter(|(name, _)| present.binary_search(name).is_err() && !restored.is_of_deleted_game(name));
    let changes: Vec<_> = missing.map(|(name, value)| (name.as_str(), Some(value.as_str()))).collect();
    if !changes.is_empty() {
        shelf::write(&changes).await.map_err(|error| error.say(lang))?;
        restored.added += changes.len();
    }
    Ok(restored.say(lang))
}
