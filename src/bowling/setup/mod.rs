//! Setting a game up: names and Start, with everything else folded away.

mod draft;
mod form;
mod options;

use leptos::{ev::SubmitEvent, html, prelude::*};
use oraksil_bowling::{Bowler, Card, Name};
use oraksil_text::{Say, bowling::setup as text};
use oraksil_web::{
    lang,
    widgets::{Alert, Icon, IconButton, icon},
};

pub use draft::Draft;
use form::{Entrant, Form};

/// More saved bowlers than this are found by typing.
const MOST_OFFERED: usize = 12;

pub fn view(draft: Draft, on_start: Callback<Card>) -> AnyView {
    let form = draft.form();
    let [typed, refusal, start_refusal] = [(); 3].map(|()| RwSignal::new(String::new()));
    let input = NodeRef::<html::Input>::new();
    let add_typed = move || {
        let name = typed.read().parse::<Name>().map_err(|error| error.say(lang()))?;
        form.add_named(name).map_err(|error| error.say(lang()))?;
        typed.set(String::new());
        Ok(())
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        refusal.set(add_typed().err().unwrap_or_default());
        input.get().inspect(|input| input.select());
    };
    let start = move |_| {
        let is_name_due = !typed.read().trim().is_empty() || form.entrants.read().is_empty();
        if is_name_due && let Err(reason) = add_typed() {
            refusal.set(reason);
            return input.get().into_iter().for_each(|input| drop(input.focus()));
        }
        match form.start() {
            Ok(card) => {
                draft.use_up();
                on_start.run(card);
            }
            Err(reason) => start_refusal.set(reason),
        }
    };
    let add_saved = Callback::new(move |bowler: Bowler| {
        refusal.set(form.add(bowler.player()).err().map(|error| error.say(lang())).unwrap_or_default());
        typed.set(String::new());
    });
    view! {
        <div class="setup stack narrow">
            <h2>{text::who_bowls(lang())}</h2>
            <form class="add-player" on:submit=submit>
                <label class="field">
                    <span>{text::board_name(lang())}</span>
                    <input
                        type="text"
                        data-testid="player-name"
                        placeholder="PJS"
                        autocapitalize="characters"
                        autocomplete="off"
                        spellcheck="false"
                        node_ref=input
                        prop:value=move || typed.get()
                        on:input=move |event| typed.set(event_target_value(&event))
                    />
                </label>
                <button class="button">{text::add(lang())}</button>
                <Alert message=refusal />
            </form>
            <div class="row offers">{move || repeat_button(form)} {move || offers(form, &typed.read(), add_saved)}</div>
            <ol class="list">{move || form.entrants.get().into_iter().map(|it| entrant_row(form, it)).collect_view()}</ol>
            {options::view(form)}
            {move || (!start_refusal.read().is_empty()).then(|| view! { <Alert message=start_refusal /> })}
            <button type="button" class="button primary start" data-testid="start" on:click=start>
                {text::start(lang())}
            </button>
        </div>
    }
    .into_any()
}

fn repeat_button(form: Form) -> Option<impl IntoView> {
    let last = form.cards.read_value().last().filter(|_| form.entrants.read().is_empty())?.clone();
    Some(view! {
        <button type="button" class="button" on:click=move |_| form.repeat(&last)>
            <Icon path=icon::UNDO />
            {text::same_as_last(lang())}
        </button>
    })
}

/// Saved bowlers who fit what is typed and are not playing yet.
fn offers(form: Form, typed: &str, add: Callback<Bowler>) -> impl IntoView + use<> {
    let (typed, roster) = (typed.trim().to_uppercase(), form.roster.read());
    let fits = |bowler: &&Bowler| format!("{} {}", bowler.name, bowler.full_name).to_uppercase().contains(&typed);
    let offered = roster.bowlers().iter().filter(|bowler| !form.is_playing(bowler)).filter(fits).take(MOST_OFFERED);
    let button = |bowler: Bowler| {
        let title = bowler.title();
        view! {
            <button
                type="button"
                class="button"
                aria-label=text::add_player(lang(), &title)
                on:click=move |_| add.run(bowler.clone())
            >
                <Icon path=icon::PLUS />
                {title.clone()}
            </button>
        }
    };
    offered.cloned().map(button).collect::<Vec<_>>()
}

fn entrant_row(form: Form, entrant: Entrant) -> impl IntoView {
    let player = entrant.player;
    let full_name = form.roster.read().get(player.id).map(|bowler| bowler.full_name.to_string());
    view! {
        <li>
            <strong>{player.name.to_string()}</strong>
            <span class="grow">{full_name}</span>
            <IconButton
                path=icon::CLOSE
                label=text::remove_player(lang(), player.name)
                on:click=move |_| form.entrants.write().retain(|other| *other != entrant)
            />
        </li>
    }
}
