//! Saving everything to a file, and merging such a file in.

use std::cell::RefCell;

use leptos::{prelude::*, task::spawn_local};
use oraksil_records::{Backup, Restored, general::LAST_BACKUP, minesweeper::replays};
use oraksil_text::{Lang, Say, settings as text, storage::replays_left_out};
use oraksil_web::{
    lang, records,
    shell::{boot, clock, files, resume, shelf},
    widgets::{Alert, FileButton, Icon, icon},
};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

thread_local! {
    /// What the latest restore came to. A restored language draws the screen afresh, and the message must outlive that.
    static OUTCOME: RefCell<Option<Result<Merged, Refusal>>> = const { RefCell::new(None) };
}

#[component]
pub fn Backups(changed: Trigger) -> impl IntoView {
    let lang = lang();
    let (done, refusal) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let show_outcome = move || {
        let said = OUTCOME.take().map(|outcome| outcome.map(|merged| merged.say(lang)).map_err(|why| why(lang)));
        done.try_set(said.clone().and_then(Result::ok).unwrap_or_default());
        refusal.try_set(said.and_then(Result::err).unwrap_or_default());
    };
    show_outcome();
    let persistent = RwSignal::new(false);
    spawn_local(async move {
        persistent.try_set(is_persistent().await);
    });

    let on_file = move |file| {
        spawn_local(async move {
            OUTCOME.set(Some(restore(file).await));
            boot::apply_settings();
            if boot::lang() == lang {
                show_outcome();
                changed.notify();
            }
        })
    };
    let last_backup = move || {
        changed.track();
        match records().setting(&LAST_BACKUP) {
            0 => text::never_backed_up(lang).to_owned(),
            when => text::last_backup(lang, &clock::moment_text(when)),
        }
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
                <button type="button" class="button primary" on:click=move |_| save_backup(changed)>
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

pub fn save_backup(changed: Trigger) {
    spawn_local(async move {
        download().await;
        // An app's own browser ignores the download.
        if !boot::warn_if_in_app() {
            records().set_setting(&LAST_BACKUP, clock::now());
            changed.notify();
        }
    });
}

async fn download() {
    let mut backup = records().backup();
    backup.add_shelf(shelf::entries().await);
    let now = js_sys::Date::new_0();
    let name = format!("oraksil-{}-{:02}-{:02}.json", now.get_full_year(), now.get_month() + 1, now.get_date());
    files::download(&name, "application/json", backup.to_json().as_bytes());
}

struct Merged {
    restored: Restored,
    has_replays: bool,
}

impl Say for Merged {
    fn say(&self, lang: Lang) -> String {
        let restored = self.restored.say(lang);
        if self.has_replays { restored } else { format!("{restored} {}", replays_left_out(lang)) }
    }
}

/// Why nothing was restored, in any language.
type Refusal = Box<dyn Fn(Lang) -> String>;

fn refusal(error: impl Say + 'static) -> Refusal {
    Box::new(move |lang| error.say(lang))
}

async fn restore(file: File) -> Result<Merged, Refusal> {
    let bytes = files::read(&file, Backup::MAX_BYTES).await.map_err(|why| Box::new(move |_| why.clone()) as Refusal)?;
    let mut backup = Backup::from_json(&bytes).map_err(refusal)?;
    let offered = backup.take_shelf();
    let mut restored = records().restore(&backup).map_err(refusal)?;
    resume::forget_shown();

    let present = shelf::entries().await;
    let is_wanted = |(name, value): &&(String, String)| match present.binary_search_by(|(own, _)| own.cmp(name)) {
        Ok(index) => replays::continues(value, &present[index].1),
        Err(_) => !restored.is_of_deleted_game(name),
    };
    let wanted: Vec<_> = offered.iter().filter(is_wanted).map(|(name, value)| (&**name, Some(&**value))).collect();
    let has_replays = wanted.is_empty() || shelf::write(&wanted).await.is_ok();
    restored.added += if has_replays { wanted.len() } else { 0 };
    Ok(Merged { restored, has_replays })
}
