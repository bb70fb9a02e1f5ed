//! The date in a title, as in "Tuesday league, 5 March 2024".

use oraksil_bowling::sheet::Field;

use super::{heading::Heading, vocabulary::Word};
use crate::{
    cell::{self, Token},
    date,
    grid::Row,
};

/// "Tuesday, the 5th of March 2024" needs no more.
const MOST_WORDS_IN_A_DATE: usize = 4;
const LONGEST_TITLE: usize = 200;
/// With one of these, the date is that of the file or of a season, and not of the games.
const OTHER_DATES: [&str; 17] = [
    "updated", "printed", "exported", "created", "as of", "since", "through", "thru", "until", "starting", "기준",
    "현재", "부터", "까지", "수정", "작성", "출력",
];
/// The number after one of these is no part of a date.
const COUNTERS: [&str; 5] = ["week", "wk", "round", "game", "squad"];

/// The one date that a row above a table gives to its games, as it is written.
pub fn date_in_row(row: Row) -> Option<String> {
    let cells: Vec<_> = row.filled().map(|(_, cell)| cell).take(LONGEST_TITLE).collect();
    let labelled = cells.windows(2).find(|pair| is_date_label(pair[0]) && date::is_date(pair[1]));
    // Each cell is taken with the one before it, which may say what the date is of.
    let mut dates =
        (0..cells.len()).filter_map(|at| date_in(cells[at]).filter(|_| at == 0 || !is_other(cells[at - 1])));
    match (labelled, dates.next(), dates.next()) {
        (Some(pair), ..) => Some(pair[1].into()),
        (None, Some(only), None) if !date::lacks_year(&only) => Some(only),
        // The parts of a date may each have a cell.
        _ => date_in(&cells.join(" ")),
    }
}

pub fn is_date_label(cell: &str) -> bool {
    Heading::parse(cell).and_then(Heading::word) == Some(Word::Field(Field::Date))
}

/// The one date in some words. It may lack its year.
pub fn date_in(title: &str) -> Option<String> {
    let title = cell::fold(Some(title).filter(|title| title.len() <= LONGEST_TITLE && !is_other(title))?);
    let mut words =
        title.split([' ', '\n', '~', '_', '(', ')', '[', ']']).filter(|word| !word.is_empty()).collect::<Vec<_>>();
    while let Some(counter) = words.iter().position(|word| COUNTERS.contains(word)) {
        let is_counted = words.get(counter + 1).is_some_and(|next| next.len() <= 2);
        words.drain(counter..=counter + usize::from(is_counted));
    }
    let mut found = runs_of(&words, is_whole_date);
    if found.is_empty() {
        found = runs_of(&words, is_day_and_month);
    }
    found.pop().filter(|_| found.is_empty())
}

/// A sheet's name may be nothing but a date, in any spelling: `260305`, `3.5` or `0305`.
pub fn date_in_sheet_name(name: &str) -> Option<String> {
    let month_and_day = name.split_at_checked(2).filter(|_| name.len() == 4 && name.parse::<u16>().is_ok());
    let whole = month_and_day.map_or_else(|| name.into(), |(month, day)| format!("{month}월 {day}일"));
    let is_serial = name.len() == 5 && name.parse::<u32>().is_ok();
    date_in(name).or_else(|| (!is_serial && date::is_date(&whole)).then_some(whole))
}

/// The first year in some words, as in "Season 2025-26".
pub fn year_in(title: &str) -> Option<i16> {
    cell::tokens(title).find_map(|token| match token {
        Token::Digits(digits) => digits.parse().ok().filter(|year| (1970..2100).contains(year)),
        Token::Word(_) => None,
    })
}

fn is_other(text: &str) -> bool {
    let folded = cell::fold(text);
    OTHER_DATES.iter().any(|words| folded.contains(words))
}

/// The shortest runs of words that are dates, from left to right.
fn runs_of(words: &[&str], is_date: fn(&str) -> bool) -> Vec<String> {
    let (mut found, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let mut runs =
            (start + 1..=words.len()).take(MOST_WORDS_IN_A_DATE).map(|end| (end, words[start..end].join(" ")));
        let date = runs.find(|(_, text)| is_date(text));
        start = date.as_ref().map_or(start + 1, |&(end, _)| end);
        found.extend(date.map(|(_, text)| text));
    }
    found
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// Among other words, a date must look like one: a lone number, or "3 March 12", may be anything.
fn is_whole_date(text: &str) -> bool {
    let is_plain = numbers(text).any(|digits| matches!(digits.len(), 4 | 8))
        || text.contains('년')
        || (!text.contains(' ') && numbers(text).count() == 3);
    is_plain && date::is_date(text) && !date::lacks_year(text)
}

fn is_day_and_month(text: &str) -> bool {
    let has_month_name = text.contains(|c: char| c.is_ascii_alphabetic()) && numbers(text).count() == 1;
    let is_plain =
        has_month_name || (text.contains('월') && text.ends_with('일')) || (text.contains('/') && !text.contains(' '));
    is_plain && date::lacks_year(text) && date::is_date(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        date::{Sequence, Style, iso},
        grid::Sheet,
    };

    fn day_in(title: &str) -> Option<String> {
        let sheet = Sheet::parse("", title, b',', true, 1);
        let written = date_in_row(sheet.rows().next().unwrap())?;
        Some(iso(Sequence::new(Style { year: Some(2024), ..Style::ANY }, None).next(&written, "").unwrap()))
    }

    #[test]
    fn a_title_gives_its_one_date() {
        for title in [
            "Tuesday League 2024-03-19",
            "Week 3 March 19, 2024",
            "Week 1 - 3/19/24",
            "Date:,19 Mar 2024",
            "날짜,45370,기준,1",
            "정기전,2024-03-19,순위 기준,1",
            "제12회 정기전(2024년 3월 19일) 결과",
            "정기전_20240319",
            "3월 19일 정기전",
            "Week 3 (3/19)",
        ] {
            assert_eq!(day_in(title).as_deref(), Some("2024-03-19"), "{title}");
        }
    }

    #[test]
    fn other_numbers_and_dates_give_none() {
        for title in [
            "Season 2023-24",
            "Week 3 March 2024",
            "League 45335",
            "2024년 3월 정기전",
            "2024-03-05 ~ 2024-06-25",
            "Updated 2024-03-19",
            "Printed,2024-03-19",
            "Lanes 3-4",
        ] {
            assert_eq!(day_in(title), None, "{title}");
        }
    }
}
