//! Opening a friend's link. One for a match that this device has is added to it. Any other is shown first.

use leptos::{ev::SubmitEvent, prelude::*};
use oraksil_baseball::by_link::{LinkMatch, Step};
use oraksil_records::Id;
use oraksil_records::baseball::matches;
use oraksil_text::Say;
use oraksil_text::baseball::{by_link as text, page};
use oraksil_web::baseball::scoreboard::legend;
use oraksil_web::shell::route::{self, use_route};
use oraksil_web::widgets::Alert;
use oraksil_web::{lang, records};

use super::result::{dead_end, running_score};
use super::start::NicknameField;

pub fn view(token: &str) -> AnyView {
    let lang = lang();
    let route = use_route();
    let show = move |id: Id| route::replace(route, &format!("#/baseball/match/{id}"));
    let arrived = match matches::read_token(token) {
        Ok(arrived) => arrived,
        Err(error) => return dead_end(error.say(lang)),
    };
    match matches::receive(&records(), &arrived) {
        Some(id) => {
            // The route cannot change while its own view is being built.
            Effect::new(move || show(id));
            ().into_any()
        }
        None => offer(arrived, show),
    }
}

fn offer(arrived: LinkMatch, show: impl Fn(Id) + 'static) -> AnyView {
    let lang = lang();
    let [own, other] = [arrived.owner(), arrived.owner().other()].map(|side| text::name(lang, &arrived, side));
    let (is_invitation, rules) = (arrived.step() == Step::Join, arrived.rules());
    let (nickname, refusal) = (NicknameField::new(), RwSignal::new(String::new()));
    let (heading, details, action) = if is_invitation {
        let details = view! { <p>{page::goal(lang, rules)}</p> {legend()} {nickname.view()} };
        (text::invites_you(lang, &other), details.into_any(), text::accept(lang))
    } else {
        (text::not_on_this_device(lang, &own, &other), running_score(&arrived), text::continue_here(lang))
    };
    let accept = move || -> Result<Id, String> {
        // Another tab may have accepted it since.
        if let Some(id) = matches::receive(&records(), &arrived) {
            return Ok(id);
        }
        let mut accepted = arrived.clone();
        if is_invitation {
            accepted.join(nickname.player()?);
        }
        Ok(matches::keep(&records(), accepted))
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        accept().map_or_else(|why| refusal.set(why), &show);
    };
    view! {
        <form class="sheet card match" on:submit=submit>
            <h2 dir="auto">{heading}</h2>
            <p class="muted">{rules.say(lang)}</p>
            {details}
            <Alert message=refusal />
            <button class="button primary">{action}</button>
            <p class="muted small">{text::rests_on_trust(lang)}</p>
        </form>
    }
    .into_any()
}
