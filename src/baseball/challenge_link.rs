//! Making a link that carries a secret.

use leptos::prelude::*;
use oraksil_baseball::{Challenge, Code, Game, Rules, Status};
use oraksil_records::baseball as stored;
use oraksil_text::Say;
use oraksil_text::baseball::page as text;
use oraksil_web::baseball::scoreboard::Entry;
use oraksil_web::shell::route;
use oraksil_web::widgets::{SendLink, afresh};
use oraksil_web::{lang, records};

use crate::rules_form::NewGame;
use crate::toolbar::{Help, Toolbar};

pub fn place(challenge: Challenge) -> String {
    format!("#/baseball/challenge/{challenge}")
}

/// A message that offers a friend the secret of a finished game.
pub fn passed_on(game: &Game) -> String {
    let words = if game.status() == Status::Won {
        text::found_it(lang(), game.tries())
    } else {
        text::missed_it(lang()).into()
    };
    format!("{words}\n{}", route::link(&place(game.into())))
}

pub fn view() -> AnyView {
    let rules = RwSignal::new(stored::rules(&records()));
    afresh(move || rules.get(), move |chosen| form(chosen, Callback::new(move |other| rules.set(other))))
}

fn form(rules: Rules, start: Callback<Rules>) -> AnyView {
    let lang = lang();
    let made = RwSignal::new(None);
    let submit = Callback::new(move |secret: Code| {
        made.set(Some((secret.to_string(), place(Challenge::new(rules, secret).map_err(|error| error.say(lang))?))));
        Ok(())
    });
    let link = move |made: Option<(String, String)>| match made {
        None => view! { <p>{text::challenge_is(lang)}</p> }.into_any(),
        Some((secret, hash)) => view! {
            <p>{text::challenge_ready(lang, &secret)}</p>
            <SendLink hash file_name="oraksil-challenge.txt" />
        }
        .into_any(),
    };
    view! {
        <Toolbar rules help=Help::Rules><NewGame rules start /></Toolbar>
        <div class="diamond">
            <div class="briefing">
                <section class="card" aria-live="polite">
                    <h2>{text::challenge_friend(lang)}</h2>
                    {afresh(move || made.get(), link)}
                </section>
            </div>
            <div class="controls"><Entry rules label=text::challenge_secret(lang).to_owned() submit /></div>
        </div>
    }
    .into_any()
}
