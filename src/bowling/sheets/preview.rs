//! From an opened file to storing its games.

use std::sync::Arc;

use leptos::prelude::*;
use oraksil_bowling::{
    Event, Scoring,
    sheet::{SheetError, Source},
};
use oraksil_jobs::bowling::PreviewSheet;
use oraksil_records::bowling as stored;
use oraksil_text::{Say, bowling::sheets as text, common};
use oraksil_web::{
    lang, records,
    shell::{
        asking::{Asker, in_words},
        storage,
    },
    widgets::{Alert, Select},
};

use super::{draft::Draft, grid::SheetGrid, outcome::Outcome, questions::Questions};
use crate::fields::{self, TextField};

/// The file is read again whenever a choice is made, or another tab stores a game.
#[component]
pub fn FilePreview(name: String, source: Arc<Source>, finish: Callback<String>) -> impl IntoView {
    let lang = lang();
    let (draft, asker, problem) = (Draft::new(), Asker::default(), RwSignal::new(String::new()));
    let sheets = source.sheet_names();
    let snapshot = RwSignal::new(stored::Snapshot::of(&records()));
    storage::on_keys_from_other_tabs(stored::Snapshot::depends_on, move || {
        snapshot.set(stored::Snapshot::of(&records()))
    });
    Effect::new(move || {
        let (choices, table, rows) = (draft.choices.get(), draft.table.get(), draft.rows.get());
        let job = PreviewSheet {
            source: Source::clone(&source),
            choices,
            stored: snapshot.read().stored.clone(),
            table,
            rows,
        };
        asker.ask(job, move |answer| {
            let preview = in_words(answer);
            problem.set(match preview.as_ref().map(|preview| &preview.import) {
                Err(message) => message.clone(),
                Ok(Ok(_) | Err(SheetError::Unanswered(_) | SheetError::NoBowlerColumn)) => String::new(),
                Ok(Err(error)) => error.say(lang),
            });
            draft.preview.set(preview.ok());
        });
    });

    let is_unanswered = move || match draft.with_import(|import| import.has_changed_games()) {
        Some(has_changed_games) => has_changed_games && draft.choices.read().changed.is_none(),
        None => draft.preview.read().is_some() && problem.read().is_empty(),
    };
    let status = move || match draft.with_import(|import| import.is_all_known()) {
        _ if asker.is_waiting() => text::reading(lang),
        _ if is_unanswered() => text::answer_first(lang),
        Some(true) => text::nothing_new(lang),
        _ => "",
    };
    let action = move || {
        draft.with_import(|import| match import.new_games {
            _ if import.is_all_known() => None,
            0 => Some(text::save_changes(lang).into()),
            count => Some(text::import_games(lang, count)),
        })?
    };
    let refusal = RwSignal::new(String::new());
    let store = move |_| {
        let stored = draft
            .with_import(|import| snapshot.read().import(&records(), &name, import).map(|_| text::done(lang, import)));
        match stored {
            Some(Ok(done)) => finish.run(done),
            Some(Err(error)) => refusal.set(error.say(lang)),
            None => {}
        }
    };
    view! {
        <Alert message=problem />
        <Questions draft />
        <div class="stack" hidden=move || draft.preview.read().is_none()>
            <SheetGrid draft sheets />
            {options(draft, snapshot.with_untracked(league_names))}
            <Outcome draft />
        </div>
        <Alert message=refusal />
        <div class="actions">
            <p class="grow muted" role="status">{status}</p>
            <button type="button" class="button" on:click=move |_| finish.run(String::new())>{common::cancel(lang)}</button>
            <button
                type="button"
                class="button primary"
                hidden=move || action().is_none()
                disabled=move || asker.is_waiting() || is_unanswered()
                on:click=store
            >
                {action}
            </button>
        </div>
    }
    .into_any()
}

fn league_names(snapshot: &stored::Snapshot) -> Vec<String> {
    let events = snapshot.stored.cards.iter().map(|card| &card.occasion().event);
    let events = events.chain(snapshot.stored.leagues.iter().map(|league| &league.event));
    let names = events.filter(|event| matches!(event, Event::League(_))).filter_map(Event::name);
    fields::labels(names).into_iter().map(ToString::to_string).collect()
}

fn options(draft: Draft, earlier: Vec<String>) -> AnyView {
    let lang = lang();
    let league =
        draft.control(String::new(), |choices, typed: String| choices.league = typed.parse().unwrap_or_default());
    let scoring = draft.control(Scoring::default(), |choices, scoring| choices.scoring = scoring);
    let options = Scoring::ALL.map(|scoring| (scoring, scoring.say(lang))).into();
    view! {
        <div class="fields">
            <TextField label=text::league(lang) value=league earlier />
            <Select label=text::scoring(lang) options value=scoring />
        </div>
    }
    .into_any()
}
