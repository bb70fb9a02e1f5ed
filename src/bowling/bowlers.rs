//! Saved bowlers.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_bowling::{Bowler, BowlerId, Label};
use oraksil_records::bowling as stored;
use oraksil_text::{bowling::setup as text, common};
use oraksil_web::{
    lang, records,
    shell::storage::on_keys_from_other_tabs,
    widgets::{Alert, DeleteButton, Dialog, IconButton, icon},
};

use crate::fields::{TextField, linked, required};

pub fn view() -> AnyView {
    let members = RwSignal::new(stored::members(&records()));
    on_keys_from_other_tabs(stored::is_club_key, move || members.set(stored::members(&records())));
    let (open, editing) = (RwSignal::new(false), RwSignal::new(None::<Bowler>));
    let edit = move |bowler| {
        editing.set(bowler);
        open.set(true);
    };
    let changed = Callback::new(move |()| {
        members.set(stored::members(&records()));
        open.set(false);
    });
    let row = move |bowler: Bowler| {
        let title = bowler.title();
        view! {
            <li>
                <strong class="grow">{title.clone()}</strong>
                <span class="muted">{(!bowler.full_name.is_empty()).then(|| bowler.name.to_string())}</span>
                <IconButton
                    path=icon::PENCIL
                    label=text::edit_bowler(lang(), &title)
                    on:click=move |_| edit(Some(bowler.clone()))
                />
            </li>
        }
    };
    view! {
        <div class="stack narrow">
            <p class="muted">{text::no_bowlers(lang())}</p>
            <ul class="list">{move || members.get().into_iter().map(row).collect_view()}</ul>
            <button type="button" class="button" on:click=move |_| edit(None)>{text::new_bowler(lang())}</button>
        </div>
        <Dialog open title=text::bowler(lang())>{form(editing.get(), changed)}</Dialog>
    }
    .into_any()
}

fn form(bowler: Option<Bowler>, on_saved: Callback<()>) -> impl IntoView {
    let full_name = RwSignal::new(bowler.as_ref().map(|bowler| bowler.full_name.to_string()).unwrap_or_default());
    // A new bowler's board name follows their name until it is typed over.
    let (typed, roster) =
        (RwSignal::new(bowler.as_ref().map(|bowler| bowler.name.to_string())), stored::roster(&records()));
    let proposed = move || {
        let full_name = full_name.get().parse::<Label>().ok().filter(|name| !name.is_empty());
        full_name.map(|full_name| roster.free_name(&full_name).to_string()).unwrap_or_default()
    };
    let name = linked(move || typed.get().unwrap_or_else(&proposed), move |name| typed.set(Some(name)));
    let remove = bowler.as_ref().map(|bowler| {
        let (id, question) = (bowler.id, text::delete_bowler(lang(), &bowler.title()));
        let on_delete = move || {
            stored::remove_bowler(&records(), id);
            on_saved.run(());
        };
        view! { <DeleteButton question on_delete /> }
    });
    let (id, refusal) = (bowler.map(|bowler| bowler.id), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        save(id, name, full_name).map_or_else(|reason| refusal.set(reason), |()| on_saved.run(()));
    };
    view! {
        <form class="stack" on:submit=submit>
            <TextField label=text::full_name(lang()) value=full_name />
            <TextField label=text::board_name(lang()) value=name />
            <p class="muted small">{text::board_name_hint(lang())}</p>
            <Alert message=refusal />
            <div class="row">{remove}<button class="button primary grow">{common::save(lang())}</button></div>
        </form>
    }
}

fn save(id: Option<BowlerId>, name: RwSignal<String>, full_name: RwSignal<String>) -> Result<(), String> {
    let full_name: Label = required(text::full_name(lang()), full_name)?;
    let name = required(text::board_name(lang()), name)?;
    let is_twin = |other: &Bowler| Some(other.id) != id && other.name == name && other.full_name == full_name;
    if stored::members(&records()).iter().any(is_twin) {
        return Err(text::bowler_exists(lang()).into());
    }
    let id = id.unwrap_or_else(|| stored::roster(&records()).find_or_add(Some(name), &full_name).id);
    stored::save_members(&records(), &[Bowler { id, name, full_name }]);
    Ok(())
}
