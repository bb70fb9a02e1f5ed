//! The number baseball screen: a tab for each way to play.

mod afresh;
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
mod review;
mod rules_form;
mod score_pad;
mod solo;
mod toolbar;

use leptos::prelude::*;
use oraksil_records::baseball::Role;
use oraksil_text::baseball::page as text;
use oraksil_web::shell::route::{Screen, use_route};
use oraksil_web::widgets::{BadLink, Tabs};
use oraksil_web::{lang, shell::screen};

use afresh::afresh;

fn main() {
    screen::run(Screen::Baseball, || {
        let lang = lang();
        let route = use_route();
        let place = move || [0, 1].map(|index| route.read().part(index).to_owned());
        let tabs = vec![
            ("", text::solo_tab(lang)),
            ("daily", text::daily_tab(lang)),
            ("duel", text::duel_tab(lang)),
            ("match", text::link_tab(lang)),
            ("computer", text::computer_tab(lang)),
            ("helper", text::helper_tab(lang)),
        ];
        let mode = afresh(place, |[mode, argument]| match (mode.as_str(), argument.as_str()) {
            ("", "") => solo::view(),
            ("daily", "") => daily::view(),
            ("duel", "") => duel::view(),
            ("match", place) => by_link::view(place),
            ("computer", "") => assistant::view(Role::Guesser),
            ("helper", "") => assistant::view(Role::Helper),
            ("challenge", token) => challenge::view(token),
            ("review", id) => review::of_record(id),
            _ => view! { <BadLink /> }.into_any(),
        });
        view! {
            <div class="page ballpark">
                <Tabs screen=Screen::Baseball label=text::modes(lang) tabs />
                {mode}
            </div>
        }
        .into_any()
    });
}
