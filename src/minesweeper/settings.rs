//! Minesweeper's options.

use leptos::prelude::*;
use oraksil_records::minesweeper::{
    CELL_SIZE, CHORD_KEY, CLICK_CHORDS, CellSize, DIG_KEY, DIMS_SATISFIED, FLAG_KEY, LONG_PRESS_MS, PointerKey,
    QUESTION_MARKS,
};
use oraksil_text::{common, minesweeper::play as text};
use oraksil_web::{
    lang,
    shell::storage::setting_signal,
    widgets::{Select, Toggle},
};

const LONG_PRESSES_MS: [u16; 8] = [150, 200, 250, 300, 350, 500, 750, 1000];

#[component]
pub fn Options() -> impl IntoView {
    let lang = lang();
    let mut sizes = vec![(CellSize::Fit, text::fit_to_screen(lang).to_owned())];
    sizes.extend(CellSize::PIXELS.map(|pixels| (CellSize::Pixels(pixels), pixels.to_string())));
    let waits = LONG_PRESSES_MS.map(|millis| (millis, format!("{millis} ms"))).to_vec();
    view! {
        <section class="card">
            <h2>{common::minesweeper(lang)}</h2>
            <Select label=text::cell_size(lang) options=sizes value=setting_signal(&CELL_SIZE) />
            <Toggle label=text::click_chords(lang) value=setting_signal(&CLICK_CHORDS) />
            <Toggle label=text::question_marks(lang) value=setting_signal(&QUESTION_MARKS) />
            <Toggle label=text::dim_satisfied(lang) value=setting_signal(&DIMS_SATISFIED) />
            <Select label=text::long_press(lang) options=waits value=setting_signal(&LONG_PRESS_MS) />
            {pointer_keys()}
        </section>
    }
}

fn pointer_keys() -> impl IntoView {
    let lang = lang();
    let chosen @ [dig, flag, chord] = [&DIG_KEY, &FLAG_KEY, &CHORD_KEY].map(setting_signal);
    // A key has one meaning, so choosing it for one action takes it from the others.
    for (place, key) in chosen.into_iter().enumerate() {
        let take_from_others = move |&key: &PointerKey| {
            let others = chosen.into_iter().enumerate().filter(|&(other, _)| other != place && key.0.is_some());
            others.filter(|(_, other)| other.get_untracked() == key).for_each(|(_, other)| other.set(PointerKey(None)));
        };
        Effect::watch(move || key.get(), move |key, _, _| take_from_others(key), false);
    }
    let mut keys =
        vec![(PointerKey(None), text::no_key(lang).to_owned()), (PointerKey(Some(' ')), text::space_key(lang).into())];
    let characters = ('a'..='z').chain('0'..='9').chain(",./;'[]`".chars());
    keys.extend(characters.map(|key| (PointerKey(Some(key)), key.to_ascii_uppercase().to_string())));
    view! {
        <details open=chosen.iter().any(|key| key.get_untracked().0.is_some())>
            <summary>{text::pointer_keys(lang)}</summary>
            <div class="row">
                <Select label=text::dig(lang) options=keys.clone() value=dig />
                <Select label=text::flag(lang) options=keys.clone() value=flag />
                <Select label=text::key_chord(lang) options=keys value=chord />
            </div>
        </details>
    }
}
