//! Playing a secret that came in a link.

use leptos::prelude::*;
use oraksil_baseball::Challenge;
use oraksil_records::baseball::{self as stored, History};
use oraksil_text::baseball as words;
use oraksil_text::{Say, common};
use oraksil_web::baseball::loading::with_history;
use oraksil_web::shell::route;
use oraksil_web::{lang, records};

use crate::challenge_link::{passed_on, place};
use crate::solo::Solo;

pub fn view(token: &str) -> AnyView {
    match token.parse::<Challenge>() {
        Ok(challenge) => with_history(move |history| page(history, challenge)),
        Err(error) => view! { <div class="empty"><p role="alert">{error.say(lang())}</p>{next()}</div> }.into_any(),
    }
}

fn next() -> impl IntoView {
    view! { <a class="button primary" href="#/baseball">{common::new_game(lang())}</a> }
}

fn page(history: History, challenge: Challenge) -> AnyView {
    let lang = lang();
    let solo = Solo::new(stored::as_far_as_played(&records(), history.games, challenge.game()));
    // The address follows when another challenge under way is picked from the list.
    Effect::new(move || {
        let shown = Challenge::from(&*solo.game.read());
        if shown != challenge {
            route::go(&place(shown));
        }
    });
    let title = move || view! { <p class="title">{words::challenge(lang)} <small>{solo.rules().say(lang)}</small></p> };
    solo.view(title.into(), next.into(), passed_on)
}
