//! The number baseball screen: the ways to play, and the review.

mod asked;
mod assistant;
mod by_link;
mod challenge;
mod challenge_link;
mod coach;
mod controls;
mod daily;
mod duel;
mod duel_setup;
mod game_view;
mod hint;
mod more;
mod result;
mod review;
mod review_page;
mod rules_form;
mod score_pad;
mod solo;
mod toolbar;

use leptos::prelude::*;
use oraksil_records::baseball::Role;
use oraksil_text::baseball::page as text;
use oraksil_web::shell::route::{Screen, use_route};
use oraksil_web::widgets::{BadLink, Tabs, afresh};
use oraksil_web::{lang, shell::screen};

fn main() {
    screen::run(Screen::Baseball, || {
        let route = use_route();
        let place = move || [0, 1].map(|index| route.read().part(index).to_owned());
        let mode = afresh(place, |[mode, argument]| match (mode.as_str(), argument.as_str()) {
            ("", "") => solo::view(),
            ("daily", "") => daily::view(),
            ("duel", "") => duel::view(),
            ("match", place) => by_link::view(place),
            ("more", "") => more::view(),
            ("computer", "") => assistant::view(Role::Guesser),
            ("helper", "") => assistant::view(Role::Helper),
            ("new-challenge", "") => challenge_link::view(),
            ("challenge", token) => challenge::view(token),
            ("review", id) => review_page::view(id),
            _ => view! { <BadLink /> }.into_any(),
        });
        let is_playing = Memo::new(move |_| route.read().part(0) != "review");
        view! { <div class="page ballpark">{move || is_playing.get().then(tabs)} {mode}</div> }.into_any()
    });
}

fn tabs() -> AnyView {
    let lang = lang();
    let tabs = vec![
        ("", text::solo_tab(lang)),
        ("daily", text::daily_tab(lang)),
        ("duel", text::duel_tab(lang)),
        ("match", text::link_tab(lang)),
        ("more", text::more_tab(lang)),
    ];
    view! { <Tabs screen=Screen::Baseball label=text::modes(lang) tabs tab_of /> }.into_any()
}

fn tab_of(mode: &str) -> &str {
    match mode {
        "challenge" => "",
        "new-challenge" | "computer" | "helper" => "more",
        _ => mode,
    }
}
