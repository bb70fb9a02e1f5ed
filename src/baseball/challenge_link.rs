//! Making a link that carries a secret.

use leptos::prelude::*;
use oraksil_baseball::{Challenge, Rules};
use oraksil_text::Say;
use oraksil_text::baseball::page as text;
use oraksil_web::lang;
use oraksil_web::shell::{events::is_submit, files, route};
use oraksil_web::widgets::{Alert, Dialog, IconButton, icon};

pub fn place(challenge: Challenge) -> String {
    format!("#/baseball/challenge/{challenge}")
}

fn link(challenge: Challenge) -> String {
    route::link(&place(challenge))
}

/// Offers a friend the secret that was just played.
#[component]
pub fn PassItOn(challenge: Challenge) -> impl IntoView {
    view! { <button class="button" on:click=move |_| files::copy(link(challenge))>{text::pass_it_on(lang())}</button> }
}

#[component]
pub fn MakeChallenge(rules: Rules) -> impl IntoView {
    let label = text::challenge_friend(lang());
    let open = RwSignal::new(false);
    view! {
        <IconButton path=icon::LINK label on:click=move |_| open.set(true) />
        <Dialog open title=label>{form(rules)}</Dialog>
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
