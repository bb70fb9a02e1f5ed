//! Headings that name an evening, such as `3/5`, `Week 2` and `2주차 1G`.

use oraksil_bowling::sheet::{Field, Role};

use super::{heading::Heading, title, vocabulary::Word};
use crate::{
    cell::{self, Token, is_among},
    date,
};

const WEEK_WORDS: &str = "week wk w 주 주차 회 회차";
const LONGEST_HEADING: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Evening {
    /// As it is written.
    Date(String),
    Week(u16),
}

impl Evening {
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > LONGEST_HEADING || !text.contains(char::is_numeric) {
            return None;
        }
        let folded = cell::fold(text);
        let is_week =
            cell::tokens(&folded).any(|token| matches!(token, Token::Word(word) if is_among(word, WEEK_WORDS)));
        let date = if date::is_date(text) { Some(text.into()) } else { title::date_in(text) };
        date.map(Self::Date).or_else(|| cell::ordinal(text).filter(|_| is_week).map(Self::Week))
    }

    /// The evening of a heading, and what the rest of it says of the column, as in "Week 2 Total".
    pub fn with_heading(text: &str) -> Option<(Self, Option<Heading>)> {
        text.find(char::is_numeric)?;
        let is_of_an_evening = |heading: &Heading| match heading.word() {
            Some(Word::Field(field)) => matches!(field, Field::Total | Field::Score | Field::Handicap | Field::Average),
            Some(word) => word != Word::Kind,
            None => matches!(heading, Heading::Role(Role::Game(_))),
        };
        let mut splits = text.char_indices().take(LONGEST_HEADING).skip(1).map(|(at, _)| text.split_at(at));
        let split = splits.find_map(|(evening, rest)| {
            let is_boundary = !(evening.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric));
            let heading = Heading::parse(rest).filter(|heading| is_boundary && is_of_an_evening(heading))?;
            Some((Self::parse(evening.trim())?, Some(heading)))
        });
        split.or_else(|| Some((Self::parse(text)?, None)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_names_its_evening_and_perhaps_its_game() {
        let second = Some(Heading::Role(Role::Game(2)));
        for (text, evening, heading) in [
            ("Week 12", Evening::Week(12), None),
            ("제3회", Evening::Week(3), None),
            ("W3G2", Evening::Week(3), second),
            ("3주차 2게임", Evening::Week(3), second),
            ("3월 5일", Evening::Date("3월 5일".into()), None),
            ("3/15 2G", Evening::Date("3/15".into()), second),
            ("Week 1 (3/5)", Evening::Date("3/5".into()), None),
        ] {
            assert_eq!(Evening::with_heading(text), Some((evening, heading)), "{text}");
        }
        assert_eq!(["3월", "12", "600 series"].map(Evening::with_heading), [None, None, None]);
    }
}
