//! Playing a secret that came in a link.

use leptos::prelude::*;
use oraksil_baseball::Challenge;
use oraksil_records::baseball as stored;
use oraksil_text::baseball as words;
use oraksil_text::{Say, common};
use oraksil_web::shell::route;
use oraksil_web::{lang, records};

use crate::challenge_link::{passed_on, place};
use crate::solo::Solo;

pub fn view(token: &str) -> AnyView {
    let lang = lang();
    let next = move || view! { <a class="button primary" href="#/baseball">{common::new_game(lang)}</a> };
    let challenge: Challenge = match token.parse() {
        Ok(challenge) => challenge,
        Err(error) => {
            return view! { <div class="empty"><p role="alert">{error.say(lang)}</p>{next()}</div> }.into_any();
        }
    };
    let solo = Solo::new(stored::challenge(&records(), challenge));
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
