//! Time, and dates in the player's language and time zone.

use js_sys::Date;
use leptos::prelude::window;
use oraksil_text::dates;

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

/// A calendar date, given as days since 1970-01-01: `Jan 2, 2027`. Empty for one beyond the calendar.
pub fn day_text(day: i32) -> String {
    let Some(date) = in_the_calendar(f64::from(day) * DAY) else { return String::new() };
    dates::date(lang(), date.get_utc_full_year(), date.get_utc_month() + 1, date.get_utc_date())
}

/// A moment, given as milliseconds since 1970: `Jan 2, 2027, 9:48 AM`. Empty for one beyond the calendar.
pub fn moment_text(millis: u64) -> String {
    let Some(moment) = in_the_calendar(millis as f64) else { return String::new() };
    dates::moment(lang(), &day_text(local_day(millis)), moment.get_hours(), moment.get_minutes())
}

fn in_the_calendar(millis: f64) -> Option<Date> {
    Some(Date::new(&millis.into())).filter(|date| !date.get_time().is_nan())
}
