//! Creating and switching profiles.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_qna::Name;
use oraksil_text::{common, qna as text};
use oraksil_web::{
    lang,
    widgets::{Alert, Dialog, IconButton, Select, icon},
};

use crate::qna::state::{Refused, State};

#[component]
pub fn Profiles(state: State) -> impl IntoView {
    let lang = lang();
    let names = Memo::new(move |_| state.board.read().profiles().to_vec());
    let is_first = Memo::new(move |_| names.read().is_empty());
    let is_chosen = Memo::new(move |_| names.read().iter().any(|name| state.is_me(name)));
    let (creating, renaming) = (RwSignal::new(false), RwSignal::new(false));
    let menu = move || {
        let nobody = (!is_chosen.get()).then(|| (String::new(), text::choose_profile(lang).to_owned()));
        let people = names.get().into_iter().map(|name| (name.to_string(), name.to_string()));
        view! { <Select label=text::profile(lang) options=nobody.into_iter().chain(people).collect() value=state.chosen /> }
    };
    let controls = move || {
        if is_first.get() {
            return view! {
                <div class="callout stack">
                    <h3>{text::first_profile(lang)}</h3>
                    <NameForm state open=creating />
                </div>
            }
            .into_any();
        }
        view! {
            <div class="switcher">
                {menu}
                <IconButton path=icon::PENCIL label=text::rename(lang) attr:hidden=move || !is_chosen.get() on:click=move |_| renaming.set(true) />
                <IconButton path=icon::PLUS label=text::new_profile(lang) on:click=move |_| creating.set(true) />
            </div>
        }
        .into_any()
    };
    view! {
        {controls}
        <Dialog open=creating title=text::new_profile(lang)>
            <NameForm state open=creating />
        </Dialog>
        <Dialog open=renaming title=text::rename(lang)>
            <NameForm state open=renaming is_renaming=true />
        </Dialog>
    }
}

#[component]
fn NameForm(state: State, open: RwSignal<bool>, #[prop(optional)] is_renaming: bool) -> impl IntoView {
    let lang = lang();
    let name = RwSignal::new(if is_renaming { state.chosen.get_untracked() } else { String::new() });
    let refusal = RwSignal::new(String::new());
    let (act, action): (fn(State, &Name) -> _, _) =
        if is_renaming { (State::rename, common::save(lang)) } else { (State::join, text::create_profile(lang)) };
    let enter = move || -> Result<(), Refused> { Ok(act(state, &name.read().parse()?)?) };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match enter() {
            Ok(()) => open.set(false),
            Err(Refused(reason)) => refusal.set(reason),
        }
    };
    view! {
        <form on:submit=submit>
            <div class="switcher">
                <label class="field">
                    <span>{text::name(lang)}</span>
                    <input autocomplete="off" autofocus=open.get_untracked() bind:value=name />
                </label>
                <button class="button primary">{action}</button>
            </div>
            <Alert message=refusal />
        </form>
    }
}
