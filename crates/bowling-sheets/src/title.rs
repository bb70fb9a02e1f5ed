//! The date in a title, as in "Tuesday league, 5 March 2024".

use crate::{cell, date::Written, table::Row};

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

/// The one date that a title gives to the games below it.
pub fn date(row: &Row, year_may_lead: bool) -> Option<Written> {
    let title = row.filled().map(|(_, cell)| cell).collect::<Vec<_>>().join(" ");
    let title = cell::fold(Some(&title).filter(|title| title.len() <= LONGEST_TITLE)?);
    if OTHER_DATES.iter().any(|words| title.contains(words)) {
        return None;
    }
    let mut words =
        title.split([' ', '~', '_', '(', ')', '[', ']']).filter(|word| !word.is_empty()).collect::<Vec<_>>();
    while let Some(counter) = words.iter().position(|word| COUNTERS.contains(word)) {
        let is_counted = words.get(counter + 1).is_some_and(|next| next.len() <= 2);
        words.drain(counter..=counter + usize::from(is_counted));
    }

    let (mut found, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let mut runs = (start + 1..=words.len()).take(MOST_WORDS_IN_A_DATE);
        let date = runs.find_map(|end| Some((end, spelled_out(row.number, &words[start..end], year_may_lead)?)));
        start = date.as_ref().map_or(start + 1, |&(end, _)| end);
        found.extend(date.map(|(_, date)| date));
    }
    found.pop().filter(|_| found.is_empty())
}

/// Among other words, a date must look like one: a lone number, or "3 March 12", may be anything.
fn spelled_out(row: usize, words: &[&str], year_may_lead: bool) -> Option<Written> {
    let text = words.join(" ");
    let numbers = || text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let is_plain = numbers().any(|digits| matches!(digits.len(), 4 | 8))
        || text.contains('년')
        || (words.len() == 1 && numbers().count() == 3);
    Written::parse(row, &text, "", year_may_lead).ok().filter(|_| is_plain)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{date::iso, table};

    fn date_in(title: &str) -> Option<String> {
        let row = table::rows(title, b',').next().unwrap();
        date(&row, false).map(|date| iso(date.read(None).unwrap()))
    }

    #[test]
    fn a_title_gives_its_one_date() {
        for title in [
            "Tuesday League 2024-03-19",
            "Week 3 March 19, 2024",
            "Week 1 - 3/19/24",
            "Date:,19 Mar 2024",
            "제12회 정기전(2024년 3월 19일) 결과",
            "정기전_20240319",
        ] {
            assert_eq!(date_in(title).as_deref(), Some("2024-03-19"), "{title}");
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
        ] {
            assert_eq!(date_in(title), None, "{title}");
        }
    }
}
