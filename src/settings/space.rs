//! What uses the storage, and erasing one game's records.

use leptos::{prelude::*, task::spawn_local};
use oraksil_records::Topic;
use oraksil_text::{Lang, common, settings as text};
use oraksil_web::{
    lang, records,
    shell::{boot, shelf, storage},
    widgets::{Dialog, Icon, icon},
};

use crate::backup::save_backup;

/// What browsers allow a site in localStorage, in characters.
const QUOTA: usize = 5 * 1024 * 1024;

fn used_by(topic: Option<Topic>) -> usize {
    records().used_by(topic, storage::length_of)
}

fn name(lang: Lang, topic: Option<Topic>) -> &'static str {
    match topic {
        Some(Topic::Minesweeper) => common::minesweeper(lang),
        Some(Topic::Baseball) => common::baseball(lang),
        Some(Topic::Bowling) => common::bowling(lang),
        Some(Topic::Qna) => common::qna(lang),
        None => text::everything_else(lang),
    }
}

#[component]
pub fn Space(changed: Trigger) -> impl IntoView {
    let lang = lang();
    let used = Memo::new(move |_| {
        changed.track();
        Topic::ALL.map(Some).into_iter().chain([None]).map(|topic| (topic, used_by(topic))).collect::<Vec<_>>()
    });
    let total = move || used.read().iter().map(|&(_, used)| used).sum::<usize>();
    let (asking, chosen) = (RwSignal::new(false), StoredValue::new(Topic::Minesweeper));
    let row = move |(topic, used): (Option<Topic>, usize)| {
        // Posts are kept by the board's rules, even deleted ones.
        let button = topic.filter(|&topic| topic != Topic::Qna).map(|topic| {
            let ask = move |_| {
                chosen.set_value(topic);
                asking.set(true);
            };
            let label = text::erase_records(lang, name(lang, Some(topic)));
            view! { <button type="button" class="button" aria-label=label on:click=ask>{text::erase(lang)}</button> }
        });
        view! {
            <li>
                <span class="grow">{name(lang, topic)}</span>
                <span class="amount">{text::kilobytes(lang, used)}</span>
                <span class="erase">{button}</span>
            </li>
        }
        .into_any()
    };
    let erase = move |_| {
        let topic = chosen.get_value();
        asking.set(false);
        records().erase(topic);
        changed.notify();
        spawn_local(async move {
            erase_shelf(topic).await;
            boot::toast(&text::erased(lang, name(lang, Some(topic))));
        });
    };
    view! {
        <section class="card" data-testid="space">
            <h2>{text::space(lang)}</h2>
            <progress aria-label=text::space(lang) max=QUOTA.to_string() value=move || total().to_string()></progress>
            <p class="muted small">{move || text::space_used(lang, &text::kilobytes(lang, total()), total() * 100 / QUOTA)}</p>
            <ul class="list space">
                {move || used.get().into_iter().filter(|&(_, used)| used > 0).map(row).collect::<Vec<_>>()}
            </ul>
        </section>
        <Dialog open=asking title=text::erase(lang)>
            <p>{text::erase_question(lang, name(lang, Some(chosen.get_value())))}</p>
            <div class="actions">
                <button type="button" class="button primary" on:click=move |_| save_backup(changed)>
                    <Icon path=icon::DOWNLOAD />
                    {text::backup_first(lang)}
                </button>
                <button type="button" class="button danger" on:click=erase>{text::erase(lang)}</button>
            </div>
        </Dialog>
    }
}

async fn erase_shelf(topic: Topic) {
    let names = shelf::names().await;
    let of_topic = names.iter().filter(|name| Topic::of_name(name) == Some(topic));
    // Where the shelf is blocked, it holds nothing.
    let _ = shelf::write(&of_topic.map(|name| (name.as_str(), None)).collect::<Vec<_>>()).await;
}
