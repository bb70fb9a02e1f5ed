//! Dates in any common spelling, and the order of their parts in a whole file.

use jiff::{
    SignedDuration,
    civil::{Date, date},
};
use oraksil_bowling::{
    When,
    sheet::{DateOrder, Fault, Question, Role, Table},
};

use crate::cell::{self, Token};

const EPOCH: Date = date(1970, 1, 1);
const HOURS_A_DAY: i32 = 24;
const MILLISECONDS_A_DAY: i64 = 86_400_000;

/// Spreadsheets store 1970-01-01 as this number.
const SERIAL_OF_EPOCH: i32 = 25_569;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const FILLERS: [&str; 7] = ["st", "nd", "rd", "th", "t", "at", "of"];
/// The characters of Korean, Chinese and Japanese units, weekdays and halves of the day.
const EASTERN_FILLERS: &str = "년월일화수목금토요오전후年月日";

/// Dates that lack their year and follow each other are nearer than this, unless the year has turned.
const LONGEST_GAP_IN_DAYS: i32 = 270;

/// What helps to read the dates of a table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    /// Admits `24/02/06` as a day in 2024 and takes `2/6` for February, as in Korea. With dots or hyphens the year
    /// always may lead.
    pub year_may_lead: bool,
    /// The year of the dates that lack one.
    pub year: Option<i16>,
}

impl Style {
    /// Tells a date from other text, whatever its order and year.
    pub const ANY: Self = Self { year_may_lead: false, year: Some(2000) };

    pub fn of(table: &Table, order: Option<DateOrder>) -> Self {
        let is_korean =
            table.columns.iter().any(|column| column.role != Role::Ignore && column.heading.contains(cell::is_hangul));
        Self { year_may_lead: is_korean || order == Some(DateOrder::YearMonthDay), year: table.year }
    }
}

/// Reads dates one after another, so that 5 January comes after 29 December when neither has its year.
pub struct Sequence {
    pub style: Style,
    order: Option<DateOrder>,
    last_day: Option<i32>,
}

impl Sequence {
    pub const fn new(style: Style, order: Option<DateOrder>) -> Self {
        Self { style, order, last_day: None }
    }

    pub fn next(&mut self, date: &str, time: &str) -> Result<When, Fault> {
        let read = |style| Written::parse(0, date, time, style)?.read(self.order);
        let mut when = read(self.style)?;
        let gap = self.last_day.map_or(0, |last| last - when.day());
        if gap.abs() > LONGEST_GAP_IN_DAYS && lacks_year(date) {
            self.style.year = self.style.year.map(|year| year.saturating_add(gap.signum() as i16));
            when = read(self.style)?;
        }
        self.last_day = Some(when.day());
        Ok(when)
    }
}

pub fn is_date(text: &str) -> bool {
    Written::parse(0, text, "", Style::ANY).is_ok()
        || Written::parse(0, text, "", Style { year_may_lead: true, ..Style::ANY }).is_ok()
}

pub fn lacks_year(text: &str) -> bool {
    matches!(Written::parse(0, text, "", Style::default()), Err(Fault::NoYear(_)))
}

/// A date written as `2024-02-13`.
pub fn parse_iso(text: &str) -> Option<When> {
    let [year, month, day_of_month] = text.split('-').collect::<Vec<_>>()[..] else { return None };
    When::new(day(year, month, day_of_month).filter(|_| year.len() == 4)?, None).ok()
}

pub fn weeks_later(when: When, weeks: i32) -> Option<When> {
    When::new(when.day() + 7 * weeks, when.second()).ok()
}

/// A date whose meaning may depend on the order of its parts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    row: usize,
    text: String,
    /// What it means under each of [`DateOrder::ALL`].
    readings: [Option<When>; 3],
}

impl Written {
    pub fn parse(row: usize, date: &str, time: &str, style: Style) -> Result<Self, Fault> {
        let folded = cell::fold(date);
        let (day_part, own_time) = split_time(&folded);
        let second = if own_time.is_empty() { second_of_day(&cell::fold(time)) } else { second_of_day(&folded) };
        let text = cell::quote(date);
        let Some(days) = days(day_part.trim(), style) else { return Err(Fault::NoYear(text)) };
        let readings = days.map(|day| When::new(day?, second).ok());
        if readings == [None; 3] { Err(Fault::BadDate(text)) } else { Ok(Self { row, text, readings }) }
    }

    /// Without an order, only a date that has one meaning can be read.
    pub fn read(&self, order: Option<DateOrder>) -> Result<When, Fault> {
        let reading = match order {
            Some(order) => self.readings[order as usize],
            None => self.readings.into_iter().flatten().next(),
        };
        reading.ok_or_else(|| Fault::DateOutOfOrder(self.text.clone()))
    }

    fn choices(&self, orders: &[DateOrder]) -> impl Iterator<Item = (DateOrder, i32)> + Clone {
        orders.iter().filter_map(|&order| Some((order, self.readings[order as usize]?.day())))
    }
}

/// The order that every date of a file fits; `None` if the dates need none.
///
/// # Errors
/// Asks about the first date that the file leaves more than one meaning.
pub fn settle(dates: &[Written]) -> Result<Option<DateOrder>, Question> {
    let fits = |order: &DateOrder| dates.iter().all(|date| date.readings[*order as usize].is_some());
    let fitting: Vec<_> = DateOrder::ALL.into_iter().filter(fits).collect();
    let orders = if fitting.is_empty() { &DateOrder::ALL[..] } else { &fitting };
    for date in dates {
        let choices = date.choices(orders);
        if choices.clone().zip(choices.clone().skip(1)).any(|((_, one), (_, other))| one != other) {
            return Err(Question::DateOrder { row: date.row, written: date.text.clone(), readings: choices.collect() });
        }
    }
    Ok(fitting.first().copied())
}

pub fn iso(when: When) -> String {
    (EPOCH + SignedDuration::from_hours(i64::from(when.day() * HOURS_A_DAY))).to_string()
}

/// Splits before the hour of a time such as `7:45`, `7 pm` or `19시`.
fn split_time(text: &str) -> (&str, &str) {
    let hour_before = |mark| {
        let before = text[..text.find(mark)?].trim_end();
        Some(before.trim_end_matches(|c: char| c.is_ascii_digit()).len()).filter(|&hour| hour < before.len())
    };
    text.split_at([":", "시", "am", "pm"].into_iter().find_map(hour_before).unwrap_or(text.len()))
}

/// The time as the bowler's clock showed it, so any zone is passed over.
fn second_of_day(text: &str) -> Option<u32> {
    let clock = split_time(text).1.split(|c: char| !c.is_ascii_digit() && !":시분 ".contains(c)).next()?;
    let numbers = clock.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let mut parts = numbers.map(|part| part.parse::<u8>().ok().map(u32::from)).chain([Some(0); 2]);
    let (hour, minute, second) = (parts.next()??, parts.next()??, parts.next()??);
    let says = |words: [&str; 3]| words.iter().any(|word| text.contains(word));
    let hour = match (says(["am", "a.m", "오전"]), says(["pm", "p.m", "오후"])) {
        (true, _) => hour % 12,
        (_, true) => hour % 12 + 12,
        _ => hour,
    };
    (hour < 24 && minute < 60 && second < 60).then_some((hour * 60 + minute) * 60 + second)
}

/// The day under each order, or `None` for a day and a month without a year.
fn days(text: &str, Style { year_may_lead, year }: Style) -> Option<[Option<i32>; 3]> {
    let (mut numbers, mut month) = (Vec::new(), None);
    for token in cell::tokens(text) {
        match token {
            Token::Digits(digits) => numbers.push(digits),
            Token::Word(word) if month.is_none() && abbreviates(word, &MONTHS).is_some() => {
                month = abbreviates(word, &MONTHS).map(|index| (index + 1).to_string());
            }
            Token::Word(word) if is_filler(word) => {}
            Token::Word(_) => return Some([None; 3]),
        }
    }
    let only = |day| Some([day; 3]);
    let three_ways =
        |a: &str, b, c, year_may_lead: bool| Some([day(c, a, b), day(c, b, a), day(a, b, c).filter(|_| year_may_lead)]);
    match (month.as_deref(), &numbers[..]) {
        (Some(month), &[y, d]) if y.len() == 4 => only(day(y, month, d)),
        (Some(month), &[d, y]) => only(day(y, month, d)),
        (None, &[y, m, d]) if y.len() == 4 || text.contains(['년', '年']) => only(day(y, m, d)),
        (None, &[a, b, c]) => three_ways(a, b, c, year_may_lead || !text.contains('/')),
        (None, &[serial] | &[serial, _]) if serial.len() == 5 => {
            only(serial.parse::<i32>().ok().map(|serial| serial - SERIAL_OF_EPOCH))
        }
        (None, &[run] | &[run, "0"]) if run.len() == 8 => only(day(&run[..4], &run[4..6], &run[6..])),
        // Programs write milliseconds since 1970, in universal time.
        (None, &[run]) if run.len() == 13 => only(run.parse::<i64>().ok().map(|ms| (ms / MILLISECONDS_A_DAY) as i32)),
        (None, &[run]) if run.len() == 6 => three_ways(&run[..2], &run[2..4], &run[4..], true),
        _ if numbers.iter().any(|number| number.len() > 2) => only(None),
        (Some(month), &[d]) => only(day(&year?.to_string(), month, d)),
        (None, &[m, d]) if year_may_lead || text.contains(['월', '月']) => only(day(&year?.to_string(), m, d)),
        (None, &[a, b]) => three_ways(a, b, &year?.to_string(), false),
        _ => only(None),
    }
}

fn abbreviates(word: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|name| word.len() >= 3 && name.starts_with(word))
}

fn is_filler(word: &str) -> bool {
    FILLERS.contains(&word)
        || abbreviates(word, &WEEKDAYS).is_some()
        || word.chars().all(|c| EASTERN_FILLERS.contains(c))
}

/// Days since 1970-01-01. A year of two digits is between 1969 and 2068, as in POSIX.
fn day(year: &str, month: &str, day: &str) -> Option<i32> {
    let year = match (year.len(), year.parse::<i16>().ok()?) {
        (4, year) => year,
        (2, year @ ..69) => 2000 + year,
        (2, year) => 1900 + year,
        _ => return None,
    };
    let date = Date::new(year, month.parse().ok()?, day.parse().ok()?).ok()?;
    Some(date.duration_since(EPOCH).as_hours() as i32 / HOURS_A_DAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(cells: &[&str]) -> Result<Vec<String>, Question> {
        let dates: Vec<_> =
            cells.iter().map(|cell| Written::parse(1, cell, "", Style::default()).expect(cell)).collect();
        let order = settle(&dates)?;
        Ok(dates.iter().map(|date| iso(date.read(order).unwrap())).collect())
    }

    #[test]
    fn a_date_reads_the_same_in_every_spelling() {
        for cell in [
            "2024-02-13",
            "2024/2/13",
            "2024. 2. 13.",
            "2024년 2월 13일 (화)",
            "24년 2월 13일 화요일",
            "2024年2月13日",
            "20240213",
            "45335",
            "45335.8125",
            "2/13/2024",
            "13.2.2024",
            "2/13/24",
            "13-Feb-24",
            "13 February 2024",
            "Tue, Feb 13th, 2024",
            "February 13 2024 07:45:43",
            "2024-02-13T23:30:00-05:00",
            "2024-02-13 오후 7:30",
            "13 February 2024 7pm",
            "２０２４－０２－１３",
        ] {
            assert_eq!(read_all(&[cell]).unwrap(), ["2024-02-13"], "{cell}");
        }
    }

    #[test]
    fn times_are_read_on_either_clock() {
        for (date, time) in [
            ("2024-02-13 19:30", ""),
            ("2024-02-13 19시 30분", ""),
            ("2/13/2024 7:30:00 PM", ""),
            ("2024-02-13", "오후 7:30"),
        ] {
            let when = Written::parse(1, date, time, Style::default()).unwrap().read(None).unwrap();
            assert_eq!(when.second(), Some((19 * 60 + 30) * 60), "{date}");
        }
    }

    #[test]
    fn one_date_settles_the_order_of_the_others() {
        assert_eq!(read_all(&["2/6/2024", "2/13/2024"]).unwrap()[0], "2024-02-06");
        assert_eq!(read_all(&["02/06/24", "13/06/24"]).unwrap()[0], "2024-06-02");
        assert_eq!(read_all(&["3/3/2024"]).unwrap()[0], "2024-03-03");
    }

    #[test]
    fn an_open_or_contradicted_order_is_asked_about() {
        for cells in [&["2/6/2024"][..], &["24.02.06"], &["2/6/2024", "2/13/2024", "13/2/2024"]] {
            assert!(matches!(read_all(cells), Err(Question::DateOrder { written, .. }) if written == cells[0]));
        }
    }

    #[test]
    fn the_year_turns_between_dates_that_lack_it() {
        let mut dates = Sequence::new(Style { year_may_lead: true, year: Some(2025) }, None);
        let read = ["12/22", "12월 29일", "Jan 5", "1.12"].map(|cell| iso(dates.next(cell, "").unwrap()));
        assert_eq!(read, ["2025-12-22", "2025-12-29", "2026-01-05", "2026-01-12"]);
    }

    #[test]
    fn what_is_not_a_date_is_refused() {
        for cell in ["2023-02-29", "13/13/2024", "Week 3", "Feb 2024", "7", "0001-01-01"] {
            assert_eq!(Written::parse(1, cell, "", Style::default()), Err(Fault::BadDate(cell.into())));
        }
        for cell in ["2/13", "13-Feb", "2월 13일"] {
            assert_eq!(Written::parse(1, cell, "", Style::default()), Err(Fault::NoYear(cell.into())));
        }
    }
}
