//! Dates, which the engine counts in days.

use jiff::{ToSpan, civil::Date};
use oraksil_bowling::When;

const EPOCH: Date = jiff::civil::date(1970, 1, 1);

pub fn date(day: i32) -> Date {
    EPOCH.saturating_add(day.days())
}

pub fn today() -> Option<When> {
    When::new(jiff::ZonedDateTime::now().date().since(EPOCH).ok()?.get_days(), None).ok()
}
