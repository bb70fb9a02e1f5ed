//! Setting a game up: names and Start, with everything else folded away.

mod draft;
mod form;
mod options;

use std::sync::Arc;

use leptos::{ev::SubmitEvent, html, prelude::*};
use oraksil_bowling::{Bowler, BowlerId, Card, Label, Setup};
use oraksil_records::bowling::{self as stored, Club};
use oraksil_text::{Say, bowling::setup as text};
use oraksil_web::{
    lang, records,
    shell::clock,
    widgets::{Alert, Icon, IconButton, icon, keyed},
};

use crate::{fields::field_of, help};
use form::Form;

/// More saved bowlers than this are found by typing.
const MOST_OFFERED: usize = 12;

pub fn view(club: Arc<Club>, on_start: Callback<Card>) -> AnyView {
    let (setup, typed) = draft::load().unwrap_or_else(|| (Setup::on(clock::today()), String::new()));
    let (form, typed) = (Form::new(setup, club), RwSignal::new(typed));
    let keeping = Effect::new(move || _ = draft::save(&form.setup.read(), &typed.read()));
    let [refusal, start_refusal] = [(); 2].map(|()| RwSignal::new(String::new()));
    let input = NodeRef::<html::Input>::new();
    let add_typed = move || {
        let added = form.setup.write().add_named(&typed.read(), &form.club.read_value().roster);
        refusal.set(added.as_ref().err().map(|error| error.say(lang())).unwrap_or_default());
        added.inspect(|()| typed.set(String::new())).is_ok()
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        add_typed();
        input.get().inspect(|input| input.select());
    };
    let start = move |_| {
        let is_name_due = !typed.read().trim().is_empty() || form.setup.read().seats.is_empty();
        if is_name_due && !add_typed() {
            return input.get().into_iter().for_each(|input| drop(input.focus()));
        }
        match form.start() {
            Ok(card) => {
                keeping.stop();
                draft::forget();
                on_start.run(card);
            }
            Err(error) => start_refusal.set(error.say(lang())),
        }
    };
    let add_saved = Callback::new(move |bowler: Bowler| {
        refusal.set(form.setup.write().add(bowler).err().map(|error| error.say(lang())).unwrap_or_default());
        typed.set(String::new());
    });
    let members = stored::members(&records());
    view! {
        <div class="setup stack narrow">
            <div class="row"><h2 class="grow">{text::who_bowls(lang())}</h2>{help::button()}</div>
            <form class="add-player" on:submit=submit>
                <label class="field">
                    <span>{text::full_name(lang())}</span>
                    <input
                        type="text"
                        data-testid="player-name"
                        placeholder=text::name_example(lang())
                        autocapitalize="words"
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
            <div class="row offers">{move || repeat_button(form)} {move || offers(form, &members, &typed.read(), add_saved)}</div>
            <ol class="list">{keyed(move || form.seated(), move |id| seat_row(form, id))}</ol>
            {options::view(form, start_refusal)}
            {move || (!start_refusal.read().is_empty()).then(|| view! { <Alert message=start_refusal /> })}
            <button type="button" class="button primary start" data-testid="start" on:click=start>
                {text::start(lang())}
            </button>
        </div>
    }
    .into_any()
}

fn repeat_button(form: Form) -> Option<impl IntoView> {
    form.setup.read().seats.is_empty().then_some(())?;
    let club = form.club.read_value();
    // A total typed into an evening's grid is a card of one, and no line-up to repeat.
    let is_line_up = |card: &&Card| card.lines().len() > 1 || card.lines()[0].score.game().is_some();
    let last = club.cards.iter().rfind(is_line_up).or(club.cards.last())?.clone();
    Some(view! {
        <button type="button" class="button" on:click=move |_| form.setup.write().repeat(&last, &form.club.read_value().roster)>
            <Icon path=icon::UNDO />
            {text::same_as_last(lang())}
        </button>
    })
}

/// Saved bowlers who fit what is typed and are not playing yet.
fn offers(form: Form, members: &[Bowler], typed: &str, add: Callback<Bowler>) -> impl IntoView + use<> {
    let (typed, setup) = (typed.parse::<Label>().unwrap_or_default(), form.setup.read());
    let fits = |bowler: &&Bowler| {
        [&bowler.name.to_string(), bowler.full_name.key()].iter().any(|name| name.contains(typed.key()))
    };
    let offered = members.iter().filter(|bowler| !setup.is_playing(bowler.id)).filter(fits).take(MOST_OFFERED);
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

fn seat_row(form: Form, id: BowlerId) -> Option<AnyView> {
    let seat = form.seat(id)?;
    let bowler = seat.get_untracked().bowler;
    let title = bowler.title();
    // Someone known only by their board name has no other name to stand beside it.
    let board_name = (!bowler.full_name.is_empty()).then(|| {
        let typed = field_of(seat, |seat| &mut seat.board_name);
        view! {
            <input
                type="text"
                class="board-name"
                aria-label=format!("{title}, {}", text::board_name(lang()))
                title=text::board_name_hint(lang())
                autocapitalize="characters"
                autocomplete="off"
                spellcheck="false"
                prop:value=move || typed.get()
                on:input=move |event| typed.set(event_target_value(&event))
            />
        }
    });
    let remove = move |_| form.setup.write().seats.retain(|seat| seat.bowler.id != id);
    let label = text::remove_player(lang(), &title);
    Some(view! { <li><strong class="grow">{title}</strong>{board_name}<IconButton path=icon::CLOSE label on:click=remove /></li> }.into_any())
}
