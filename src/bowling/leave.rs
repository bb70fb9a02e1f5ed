//! The pins left standing, by name and as a small drawing.

use leptos::prelude::*;
use oraksil_bowling::Pins;
use oraksil_text::bowling::page;
use oraksil_web::lang;

pub fn name(pins: Pins) -> String {
    if pins.is_split() { format!("{pins} ({})", page::split(lang())) } else { pins.to_string() }
}

/// The deck from the bowler's end. Each pin is a stroke of no length with a round cap.
pub fn drawing(pins: Pins) -> impl IntoView {
    let dots = |pins: Pins| -> String {
        let places = pins.numbers().filter_map(Pins::place);
        places.map(|(column, row)| format!("M{} {}h0", 6 + 6 * column, 36 - 10 * row)).collect()
    };
    view! {
        <svg class="leave" viewBox="0 0 48 42" aria-hidden="true">
            <path class="down" d=dots(Pins::ALL) />
            <path d=dots(pins) />
        </svg>
    }
}
