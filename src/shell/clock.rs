//! Time, and dates in the player's language and time zone.

use std::cell::OnceCell;

use js_sys::{Array, Date, Intl::DateTimeFormat, Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::boot::lang;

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

/// A calendar date as links write it: `2027-01-02`.
pub fn day_code(day: i32) -> String {
    let moment = Date::new(&(f64::from(day) * DAY).into());
    format!("{:04}-{:02}-{:02}", moment.get_utc_full_year(), moment.get_utc_month() + 1, moment.get_utc_date())
}

/// The date that [`day_code`] writes so. Browsers would take 30 February for a day in March.
pub fn day_of_code(code: &str) -> Option<i32> {
    Some((Date::parse(code) / DAY) as i32).filter(|&day| day_code(day) == code)
}

/// A calendar date, given as days since 1970-01-01: `Jan 2, 2027`.
pub fn day_text(day: i32) -> String {
    thread_local!(static FORMATS: Formats = Formats::default());
    FORMATS.with(|formats| format(formats, &[("dateStyle", "medium"), ("timeZone", "UTC")], f64::from(day) * DAY))
}

/// A moment, given as milliseconds since 1970: `Jan 2, 2027, 9:48 AM`.
pub fn moment_text(millis: u64) -> String {
    thread_local!(static FORMATS: Formats = Formats::default());
    FORMATS.with(|formats| format(formats, &[("dateStyle", "medium"), ("timeStyle", "short")], millis as f64))
}

/// One for each language, made when first needed and then kept, since making one takes far longer than using it.
type Formats = [OnceCell<DateTimeFormat>; 2];

/// Empty for a time beyond the calendar.
fn format(formats: &Formats, options: &[(&str, &str)], millis: f64) -> String {
    let format = formats[lang() as usize].get_or_init(|| {
        let object = Object::new();
        for &(name, value) in options {
            let _ = Reflect::set(&object, &name.into(), &value.into());
        }
        DateTimeFormat::new(&Array::of1(&lang().tag().into()), &object)
    });
    format.format().call1(&JsValue::NULL, &millis.into()).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
