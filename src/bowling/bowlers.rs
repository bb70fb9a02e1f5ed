//! Saved bowlers.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{Bowler, BowlerId, Roster, ValueError};
use oraksil_records::bowling as stored;
use oraksil_text::{Say, bowling::setup as text, common};
use oraksil_web::{
    lang, records,
    widgets::{Alert, DeleteButton, Dialog, IconButton, icon},
};

use crate::fields::{TextField, required};

pub fn view() -> AnyView {
    let roster = RwSignal::new(stored::roster(&records()));
    let (open, editing) = (RwSignal::new(false), RwSignal::new(None::<Bowler>));
    let edit = move |bowler| {
        editing.set(bowler);
        open.set(true);
    };
    let row = move |bowler: Bowler| {
        let (id, title) = (bowler.id, bowler.title());
        let remove = move || {
            stored::remove_bowler(&records(), id);
            roster.set(stored::roster(&records()));
        };
        view! {
            <li>
                <strong>{bowler.name.to_string()}</strong>
                <span class="grow">{bowler.full_name.to_string()}</span>
                <IconButton
                    path=icon::PENCIL
                    label=text::edit_bowler(lang(), &title)
                    on:click=move |_| edit(Some(bowler.clone()))
                />
                <DeleteButton question=text::delete_bowler(lang(), &title) on_delete=remove />
            </li>
        }
    };
    view! {
        <div class="stack narrow">
            <p class="muted">{text::no_bowlers(lang())}</p>
            <ul class="list">{move || roster.read().bowlers().iter().cloned().map(row).collect_view()}</ul>
            <button type="button" class="button" on:click=move |_| edit(None)>{text::new_bowler(lang())}</button>
        </div>
        <Dialog open title=text::bowler(lang())>{form(editing.get(), roster, open)}</Dialog>
    }
    .into_any()
}

fn form(bowler: Option<Bowler>, roster: RwSignal<Roster>, open: RwSignal<bool>) -> impl IntoView {
    let field = |read: fn(&Bowler) -> String| RwSignal::new(bowler.as_ref().map(read).unwrap_or_default());
    let (name, full_name) = (field(|bowler| bowler.name.to_string()), field(|bowler| bowler.full_name.to_string()));
    let (id, refusal) = (bowler.map(|bowler| bowler.id), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match save(id, name, full_name) {
            Ok(saved) => {
                roster.set(saved);
                open.set(false);
            }
            Err(reason) => refusal.set(reason),
        }
    };
    view! {
        <form class="stack" on:submit=submit>
            <TextField label=text::board_name(lang()) value=name />
            <TextField label=text::full_name(lang()) value=full_name />
            <Alert message=refusal />
            <button class="button primary">{common::save(lang())}</button>
        </form>
    }
}

fn save(id: Option<BowlerId>, name: RwSignal<String>, full_name: RwSignal<String>) -> Result<Roster, String> {
    let name = name.read().parse().map_err(|error: ValueError| error.say(lang()))?;
    let full_name = required(text::full_name(lang()), full_name)?;
    let mut roster = stored::roster(&records());
    let is_new = match id {
        Some(id) => {
            let is_twin = |other: &Bowler| other.id != id && other.name == name && other.full_name == full_name;
            let is_new = !roster.bowlers().iter().any(is_twin);
            roster.put(Bowler { id, name, full_name });
            is_new
        }
        None => {
            let before = roster.bowlers().len();
            roster.enrol(Some(name), &full_name);
            roster.bowlers().len() > before
        }
    };
    if !is_new {
        return Err(text::bowler_exists(lang()).into());
    }
    stored::save_roster(&records(), &roster);
    Ok(roster)
}
