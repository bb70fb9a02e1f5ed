//! Minesweeper's options.

use leptos::prelude::*;
use oraksil_records::minesweeper::{CELL_SIZE, CLICK_CHORDS, CellSize, LONG_PRESS_MS, QUESTION_MARKS};
use oraksil_text::{common, minesweeper::play as text};
use oraksil_web::{
    lang,
    shell::storage::setting_signal,
    widgets::{Choice, Select, Toggle},
};

const LONG_PRESSES_MS: [u16; 8] = [150, 200, 250, 300, 350, 500, 750, 1000];

#[component]
pub fn Options() -> impl IntoView {
    let lang = lang();
    let mut sizes = vec![(CellSize::Fit, text::fit_to_screen(lang).to_owned())];
    sizes.extend(
        [CellSize::Tiny, CellSize::Small, CellSize::Medium, CellSize::Large].map(|size| (size, size.to_string())),
    );
    let waits = LONG_PRESSES_MS.map(|millis| (millis, format!("{millis} ms"))).to_vec();
    view! {
        <section class="card">
            <h2>{common::minesweeper(lang)}</h2>
            <Choice label=text::cell_size(lang) options=sizes value=setting_signal(&CELL_SIZE) />
            <Toggle label=text::click_chords(lang) value=setting_signal(&CLICK_CHORDS) />
            <Toggle label=text::question_marks(lang) value=setting_signal(&QUESTION_MARKS) />
            <Select label=text::long_press(lang) options=waits value=setting_signal(&LONG_PRESS_MS) />
        </section>
    }
}
