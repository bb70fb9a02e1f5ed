//! The pins left standing, as a small drawing.

use leptos::prelude::*;
use oraksil_bowling::Pins;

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
