//! The offer of the first lesson, to someone who has never been here.

use leptos::prelude::*;
use oraksil_records::learn::{LESSON_OFFERED, MINESWEEPER};
use oraksil_records::minesweeper::RESULTS;
use oraksil_text::{common, minesweeper::learn as text};
use oraksil_web::{
    lang, records,
    shell::route::use_route,
    widgets::{IconButton, icon},
};

/// It stays until it is closed, so that the board does not move under the first click. Someone who came by a link to
/// a game came for that game, and is not asked, also after a reload.
pub fn offer(is_playing: bool) -> Option<AnyView> {
    let records = records();
    if is_playing || records.setting(&LESSON_OFFERED) || use_route().read_untracked().has_query() {
        return None;
    }
    records.set_setting(&LESSON_OFFERED, true);
    if records.has_used(&RESULTS) || records.has_used(&MINESWEEPER) {
        return None;
    }
    let (lang, is_closed) = (lang(), RwSignal::new(false));
    let offer = view! {
        <aside class="notice" hidden=is_closed>
            <p>{text::first_lesson_offer(lang)}</p>
            <a class="button primary" href="#/learn/minesweeper/lesson/numbers">{text::take_first_lesson(lang)}</a>
            <IconButton path=icon::CLOSE label=common::close(lang) on:click=move |_| is_closed.set(true) />
        </aside>
    };
    Some(offer.into_any())
}
