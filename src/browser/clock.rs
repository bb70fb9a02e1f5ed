//! Time, and dates in the player's language and time zone.

use js_sys::{Array, Date, Intl::DateTimeFormat, Object, Reflect};
use leptos::prelude::window;
use oraksil_text::Lang;
use wasm_bindgen::JsValue;

use super::shell::lang;

const DAY: f64 = 86_400_000.0;

/// Milliseconds since 1970, by the system's clock.
pub fn now() -> u64 {
    Date::now() as u64
}

/// Milliseconds since the page opened, whatever happens to the system's clock. An event's `timeStamp` is on this scale.
pub fn monotonic() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// The local calendar date of a moment, as days since 1970-01-01.
pub fn local_day(millis: u64) -> i32 {
    let offset = Date::new(&(millis as f64).into()).get_timezone_offset() * 60_000.0;
    ((millis as f64 - offset) / DAY).floor() as i32
}

pub fn today() -> i32 {
    local_day(now())
}

/// A calendar date, given as days since 1970-01-01: `Jan 2, 2027`.
pub fn day_text(day: i32) -> String {
    thread_local!(static FORMATS: [DateTimeFormat; 2] = formats(&[("dateStyle", "medium"), ("timeZone", "UTC")]));
    FORMATS.with(|formats| format(formats, f64::from(day) * DAY))
}

/// A moment, given as milliseconds since 1970: `Jan 2, 2027, 9:48 AM`.
pub fn moment_text(millis: u64) -> String {
    thread_local!(static FORMATS: [DateTimeFormat; 2] = formats(&[("dateStyle", "medium"), ("timeStyle", "short")]));
    FORMATS.with(|formats| format(formats, millis as f64))
}

/// Korean's and English's. They are kept, since making one takes far longer than using it.
fn formats(options: &[(&str, &str)]) -> [DateTimeFormat; 2] {
    let object = Object::new();
    for &(name, value) in options {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    [Lang::Ko, Lang::En].map(|lang| DateTimeFormat::new(&Array::of1(&lang.tag().into()), &object))
}

/// Empty for a time beyond the calendar.
fn format([korean, english]: &[DateTimeFormat; 2], millis: f64) -> String {
    let format = if lang() == Lang::Ko { korean } else { english }.format();
    format.call1(&JsValue::NULL, &millis.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
