//! One evening: its line-up, its scores and its standings.

mod cells;
mod column;
mod editor;
mod line_up;
mod paste;
mod scores;
mod sheet;
mod standings;

use std::sync::Arc;

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{Bowler, EveningId, Label, Occasion, OccasionDraft, When};
use oraksil_records::bowling::{self as stored, Club, OpenEvening};
use oraksil_text::{
    Say,
    bowling::{club as text, setup},
    common,
};
use oraksil_web::{
    bowling::{address, loading::club_at_once, titles::evening_title},
    lang, records,
    shell::{
        route::{self, use_route},
        storage::on_keys_from_other_tabs,
    },
    widgets::{Alert, Choice, Dialog, Icon, afresh, confirm, icon},
};
use wasm_bindgen::JsCast;

use super::rules;
use crate::{fields::TextField, occasion};
use column::Column;
use editor::Editor;
use paste::Pasting;

#[derive(Clone, Copy, PartialEq, Hash)]
enum Part {
    LineUp,
    Scores,
    Standings,
}

pub fn view(club: Arc<Club>, id: EveningId) -> AnyView {
    let editor = Editor::new(OpenEvening::of(&records(), &club, &id));
    on_keys_from_other_tabs(stored::is_club_key, move || editor.reload());
    let pasting = Pasting::new(editor);
    let on_paste = Callback::new(move |pasted| pasting.begin(pasted));
    let part = RwSignal::new(Part::Scores);
    let parts = vec![
        (Part::LineUp, text::line_up(lang())),
        (Part::Scores, text::scores(lang())),
        (Part::Standings, text::standings(lang())),
    ];
    let is_empty = Memo::new(move |_| editor.open.read().grid().evening().rows.is_empty());
    let body = move |shown: (Part, bool)| {
        let content = match shown {
            (Part::Standings, _) => standings::view(editor),
            (_, true) => nobody_yet(editor),
            (Part::LineUp, _) => line_up::view(editor, on_paste),
            (Part::Scores, _) => scores::view(editor, on_paste),
        };
        view! { <div class="stack">{content}</div> }
    };
    view! {
        <div class="stack club">
            {head(editor, id)}
            <div class="no-print"><Choice label=text::show(lang()) options=parts value=part unlabelled=true /></div>
            <div class="no-print" hidden=move || part.get() == Part::Standings>{add_bowler(editor, pasting)}</div>
            <div class="refusal" hidden=move || part.get() == Part::Standings><Alert message=editor.refusal /></div>
            {afresh(move || (part.get(), is_empty.get()), body)}
            {pasting.dialog()}
        </div>
    }
    .into_any()
}

fn head(editor: Editor, id: EveningId) -> AnyView {
    let moving = RwSignal::new(false);
    let (title, season) = (evening_title(&id), address::of_season(&id));
    let rules = rules::button(id.event.clone(), Callback::new(move |()| editor.reload()));
    view! {
        <div class="club-head">
            <h2 class="card-title grow">
                <button type="button" title=text::move_evening(lang()) on:click=move |_| moving.set(true)>{title}</button>
            </h2>
            <button
                type="button"
                class="button quiet square"
                aria-label=common::undo(lang())
                title=common::undo(lang())
                disabled=move || !editor.open.read().can_undo()
                on:click=move |_| editor.undo()
            >
                <Icon path=icon::UNDO />
            </button>
            <a class="button quiet square" href=season aria-label=text::season(lang()) title=text::season(lang())>
                <Icon path=icon::CHART />
            </a>
            {rules}
        </div>
        <Dialog open=moving title=text::move_evening(lang())>{move_form(editor, id.clone(), moving)}</Dialog>
    }
    .into_any()
}

fn move_form(editor: Editor, id: EveningId, open: RwSignal<bool>) -> AnyView {
    let when = id.day.and_then(|day| When::new(day, None).ok());
    let draft = RwSignal::new(OccasionDraft::from(&Occasion { event: id.event.clone(), ..Occasion::on(when) }));
    let (refusal, route) = (RwSignal::new(String::new()), use_route());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let Occasion { when, event, .. } = match draft.read().read() {
            Ok(occasion) => occasion,
            Err(error) => return refusal.set(error.say(lang())),
        };
        let target = EveningId { day: when.map(When::day), event, scoring: id.scoring };
        let question = (target != id && club_at_once().has_evening(&target))
            .then(|| text::join_evenings(lang(), &evening_title(&target)));
        let go = move || {
            editor.edit(&|grid| grid.move_to(when, &target.event));
            // The screen may have been left while the question was open.
            if open.try_set(false).is_none() {
                route::replace(route, &address::of_evening(&target));
            }
        };
        match question {
            Some(question) => confirm(&question, text::join(lang()), go),
            None => go(),
        }
    };
    view! {
        <form class="stack" on:submit=submit>
            {occasion::event_and_date(draft, &club_at_once().cards)}
            <Alert message=refusal />
            <button class="button primary">{common::save(lang())}</button>
        </form>
    }
    .into_any()
}

fn add_bowler(editor: Editor, pasting: Pasting) -> AnyView {
    let typed = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match typed.get().parse::<Label>() {
            Ok(name) if name.is_empty() => editor.refusal.set(setup::name_missing(lang()).into()),
            Ok(name) if editor.try_edit(&|grid, roster| grid.join(roster.find_or_add_typed(&name)).map(drop)) => {
                typed.set(String::new());
            }
            Ok(_) => {}
            Err(error) => editor.refusal.set(error.say(lang())),
        }
    };
    let begin = move |pasted| pasting.begin((pasted, 0, Column::Game(1)));
    let members = stored::members(&records()).iter().map(Bowler::title).collect();
    view! {
        <form class="add-bowler" on:submit=submit on:paste=move |event| sheet::take_pasted_block(event.unchecked_ref()).into_iter().for_each(begin)>
            <TextField label=text::add_bowler(lang()) value=typed earlier=members />
            <button class="button">{setup::add(lang())}</button>
            <button type="button" class="button" on:click=move |_| begin(String::new())>{text::paste(lang())}</button>
        </form>
    }
    .into_any()
}

fn nobody_yet(editor: Editor) -> AnyView {
    let repeat = editor.open.read_untracked().grid().previous().is_some().then(|| {
        view! {
            <button type="button" class="button primary" on:click=move |_| _ = editor.try_edit(&|grid, _| grid.repeat_line_up())>
                {setup::same_as_last(lang())}
            </button>
        }
    });
    view! { <div class="empty"><p>{text::nobody_yet(lang())}</p>{repeat}</div> }.into_any()
}
