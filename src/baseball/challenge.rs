//! Links that carry a secret: making one, and playing one.

use leptos::prelude::*;
use oraksil_baseball::{Challenge, Rules};
use oraksil_text::baseball::{self as words, page as text};
use oraksil_text::{Say, common};
use oraksil_web::shell::{events::is_submit, files};
use oraksil_web::widgets::{Alert, Dialog, IconButton, icon};
use oraksil_web::{lang, records, shell::route};

use crate::solo::{Play, Solo, saved_like};

pub fn view(token: &str) -> AnyView {
    let lang = lang();
    let next = move || view! { <a class="button primary" href="#/baseball">{common::new_game(lang)}</a> };
    let challenge: Challenge = match token.parse() {
        Ok(challenge) => challenge,
        Err(error) => {
            return view! { <div class="empty"><p role="alert">{error.say(lang)}</p>{next()}</div> }.into_any();
        }
    };

    let saved = saved_like(&challenge.game()).into_iter().find(|round| Challenge::from(&round.game) == challenge);
    let solo = Solo::new(saved.unwrap_or_else(|| records().begin(challenge.game().into())));
    view! {
        <Play solo next>
            <p class="title">{words::challenge(lang)} <small>{move || solo.game.read().rules().say(lang)}</small></p>
        </Play>
    }
    .into_any()
}

fn link(challenge: Challenge) -> String {
    route::link(&format!("#/baseball/challenge/{challenge}"))
}

/// Offers a friend the secret that was just played.
#[component]
pub fn PassItOn(challenge: Challenge) -> impl IntoView {
    view! { <button class="button" on:click=move |_| files::copy(link(challenge))>{text::pass_it_on(lang())}</button> }
}

#[component]
pub fn MakeChallenge(rules: Signal<Rules>) -> impl IntoView {
    let label = text::challenge_friend(lang());
    let open = RwSignal::new(false);
    view! {
        <IconButton path=icon::LINK label on:click=move |_| open.set(true) />
        <Dialog open title=label>{form(rules.get())}</Dialog>
    }
}

fn form(rules: Rules) -> impl IntoView {
    let lang = lang();
    let typed = RwSignal::new(String::new());
    let made = RwSignal::new(None);
    let make = move || {
        let challenge = rules.parse(&typed.get_untracked()).and_then(|secret| Challenge::new(rules, secret));
        made.set(Some(challenge.map(link).map_err(|error| error.say(lang))));
    };
    let retype = move |event| {
        typed.set(event_target_value(&event));
        made.set(None);
    };
    let action = move || {
        let link = made.get()?.ok()?;
        Some(view! {
            <input readonly aria-label=text::challenge_link(lang) prop:value=link.clone() />
            <button class="button primary" on:click=move |_| files::copy(link.clone())>{text::copy_link(lang)}</button>
        })
    };
    view! {
        <label class="field">
            <span>{text::challenge_secret(lang, &rules.say(lang))}</span>
            <input
                inputmode="numeric"
                autocomplete="off"
                on:input=retype
                on:keydown=move |event| if is_submit(&event) { make() }
            />
        </label>
        <Alert message=Signal::derive(move || made.get().and_then(Result::err).unwrap_or_default()) />
        <button class="button" on:click=move |_| make()>{text::make_link(lang)}</button>
        {action}
    }
}
