//! How to play, and every key.

use leptos::prelude::*;
use oraksil_text::{common, minesweeper::play as text};
use oraksil_web::{lang, shell::device};

use crate::prompt;

pub async fn show() {
    prompt::show(common::how_to_play(lang()), |_| contents()).await;
}

fn contents() -> AnyView {
    let lang = lang();
    let keys = [
        ("← ↑ → ↓", text::key_move(lang)),
        ("Home End PgUp PgDn", text::key_jump(lang)),
        ("Enter Space", text::key_open(lang)),
        ("F", text::flag(lang)),
        ("C", text::key_chord(lang)),
        ("H", text::hint(lang)),
        ("O", text::odds(lang)),
        ("P", text::pause(lang)),
        ("F2 N", common::new_game(lang)),
        ("L", text::choose_game(lang)),
        ("R", text::key_retry(lang)),
        ("U", text::key_undo(lang)),
        ("+ − 0", text::key_zoom(lang)),
        ("?", common::how_to_play(lang)),
    ];
    let row = |(keys, meaning): (&'static str, &'static str)| {
        view! {
            <dt>{keys.split(' ').map(|key| view! { <kbd>{key}</kbd> }).collect_view()}</dt>
            <dd>{meaning}</dd>
        }
    };
    let is_phone = device::is_phone();
    view! {
        <p>{text::goal(lang)}</p>
        <p>{text::chords(lang)}</p>
        <p class="for-mouse">{text::by_mouse(lang)}</p>
        <p class="for-touch">{text::by_touch(lang)}</p>
        <p>{text::help_costs(lang)} " " <a href="#/settings">{text::options_in_settings(lang)}</a></p>
        <details open=!is_phone>
            <summary>{text::keyboard(lang)}</summary>
            <dl class="keys">{keys.into_iter().map(row).collect_view()}</dl>
        </details>
    }
    .into_any()
}
