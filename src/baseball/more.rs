//! The ways to play that have no tab of their own.

use leptos::prelude::*;
use oraksil_text::baseball::page as text;
use oraksil_text::common;
use oraksil_web::baseball::link_row::link_row;
use oraksil_web::lang;

pub fn view() -> AnyView {
    let lang = lang();
    let ways = [
        ("#/baseball/new-challenge", text::challenge_friend(lang), text::challenge_is(lang)),
        ("#/baseball/computer", text::computer_guesses(lang), text::computer_is(lang)),
        ("#/baseball/helper", text::helper(lang), text::helper_is(lang)),
        ("#/qna", common::qna(lang), text::qna_is(lang)),
    ];
    let rows = ways.map(|(place, name, about)| link_row("way", place.into(), name.into(), Vec::new(), about.into()));
    view! { <section class="sheet card"><ul class="list">{rows}</ul></section> }.into_any()
}
