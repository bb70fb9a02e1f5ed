//! Dates and times of day. A browser could write these, but loading its calendars holds a screen up for several frames.

use crate::Lang;

const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// `Jan 2, 2027`. The month counts from 1.
pub fn date(lang: Lang, year: u32, month: u32, day: u32) -> String {
    match lang {
        Lang::En => format!("{} {day}, {year}", MONTHS[(month as usize + 11) % 12]),
        Lang::Ko => format!("{year}. {month}. {day}."),
    }
}

/// `Jan 2, 2027, 9:48 AM`, from a [`date`] and an hour of 0 to 23.
pub fn moment(lang: Lang, date: &str, hour: u32, minute: u32) -> String {
    let (on_the_dial, is_morning) = ((hour + 11) % 12 + 1, hour < 12);
    match lang {
        Lang::En => format!("{date}, {on_the_dial}:{minute:02} {}", if is_morning { "AM" } else { "PM" }),
        Lang::Ko => format!("{date} {} {on_the_dial}:{minute:02}", if is_morning { "오전" } else { "오후" }),
    }
}

#[test]
fn midnight_and_noon_are_twelve_o_clock() {
    let written = |lang, month, hour| moment(lang, &date(lang, 2027, month, 2), hour, 5);
    assert_eq!(
        [written(Lang::En, 1, 0), written(Lang::En, 12, 12)],
        ["Jan 2, 2027, 12:05 AM", "Dec 2, 2027, 12:05 PM"]
    );
    assert_eq!(
        [written(Lang::Ko, 1, 9), written(Lang::Ko, 12, 23)],
        ["2027. 1. 2. 오전 9:05", "2027. 12. 2. 오후 11:05"]
    );
}
