//! What stands in for figures until there is a game.

use leptos::prelude::*;
use oraksil_text::bowling::{self as words, page as text};

use crate::lang;

/// `to_come` says what the page will show.
pub fn view(to_come: &'static str) -> AnyView {
    view! {
        <div class="empty">
            <h2>{words::no_games(lang())}</h2>
            <p>{to_come}</p>
            <a class="button primary" href="#/bowling">{text::start_a_game(lang())}</a>
            <a class="button" href="#/bowling/sheets">{text::import_games(lang())}</a>
        </div>
    }
    .into_any()
}
