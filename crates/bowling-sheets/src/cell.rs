//! Numbers, words and names as they are typed into cells.

use oraksil_bowling::{
    FRAMES, Label, Points,
    sheet::{Fault, name_and_bracket},
};
use oraksil_names::{Form, normalized};

use crate::formula;

/// What spreadsheets and statistics programs write for a missing value.
const MISSING: [&str; 7] = ["", "na", "n/a", "#n/a", "nan", "null", "none"];

/// What stands in a column of games for one that was not bowled.
const NOT_BOWLED: [&str; 11] = ["-", "--", "–", "—", "x", "absent", "abs", "dnb", "결석", "불참", "결"];

pub const MOST_FOR_A_FRAME: u32 = 30;

/// The longest piece of a cell that a message quotes.
const QUOTED_CHARS: usize = 40;

/// For a cell that should hold a number, a mark or a date. A name may well be Nan.
pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|missing| cell.eq_ignore_ascii_case(missing))
}

pub fn is_not_bowled(cell: &str) -> bool {
    is_missing(cell) || NOT_BOWLED.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
}

/// No game is written in fewer characters than its ten frames, and few other cells are made only of these.
pub fn looks_like_marks(cell: &str) -> bool {
    cell.len() >= FRAMES && cell.chars().all(|c| !c.is_alphabetic() || "xXfFgGsS".contains(c))
}

/// Lower case, with full-width and other variant characters made plain.
pub fn fold(cell: &str) -> String {
    normalized(cell, Form::Nfkc).to_lowercase()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Digits(&'a str),
    Word(&'a str),
}

/// The runs of digits and of letters, without whatever is between them.
pub fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| !c.is_ascii_digit() && !c.is_alphabetic());
        let digits = text.chars().next()?.is_ascii_digit();
        let ends = |c: char| if digits { !c.is_ascii_digit() } else { !c.is_alphabetic() };
        let (token, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
        text = rest;
        Some(if digits { Token::Digits(token) } else { Token::Word(token) })
    })
}

/// A number, also as `1.83E+02`, `１８３`, `183점`, `172,5` or `1,204`.
pub fn number(cell: &str) -> Option<f64> {
    if let Ok(whole) = cell.parse::<i32>() {
        return Some(whole.into());
    }
    if !cell.starts_with(|c: char| c.is_numeric() || matches!(c, '-' | '+')) {
        return None;
    }
    let folded = fold(cell);
    let plain = folded.trim_end_matches(['점', '핀']).trim();
    let groups_thousands = plain.rsplit_once(',').is_some_and(|(_, last)| last.len() == 3);
    plain.replace(',', if groups_thousands { "" } else { "." }).parse().ok().filter(|value: &f64| value.is_finite())
}

pub fn whole_number(cell: &str) -> Option<u32> {
    number(cell).and_then(|value| (f64::from(value as u32) == value).then_some(value as u32))
}

pub fn points(cell: &str) -> Option<Points> {
    u16::try_from(whole_number(cell)?).ok()?.try_into().ok()
}

/// Rounded down, as leagues do. A formula shows 0 for someone who has no average yet.
pub fn average(cell: &str) -> Option<Points> {
    (number(cell).filter(|&average| average >= 1.0)? as u16).try_into().ok()
}

/// A position in a sequence, such as `2`, `G2` or `2게임`.
pub fn ordinal(cell: &str) -> Option<u16> {
    let number = whole_number(cell).or_else(|| {
        let folded = fold(cell);
        let mut numbers = tokens(&folded).filter(|token| matches!(token, Token::Digits(_)));
        if let (Some(Token::Digits(digits)), None) = (numbers.next(), numbers.next()) {
            digits.parse().ok()
        } else {
            None
        }
    });
    number?.try_into().ok().filter(|&number| number > 0)
}

/// `words` are set apart by spaces.
pub fn is_among(word: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|known| known == word)
}

pub fn is_yes(cell: &str) -> bool {
    !matches!(cell, "" | "0") && ["1", "1.0", "true", "yes", "y", "s", "o", "split"].contains(&fold(cell).as_str())
}

/// A name or a note. Texts that look the same come out the same, whichever system wrote them.
pub fn label(cell: &str) -> Result<Label, Fault> {
    normalized(&formula::unguard(cell), Form::Nfc).replace('\u{a0}', " ").try_into().or(Err(Fault::LongText))
}

pub fn name(cell: &str) -> Result<Label, Fault> {
    label(cell).and_then(without_spacing)
}

/// The name and the number of a cell whose brackets could hold a handicap.
pub fn name_and_points(cell: &str) -> Option<(&str, &str)> {
    name_and_bracket(cell).filter(|(_, inside)| points(inside).is_some())
}

/// Korean sheets space a name's syllables out to fill the cell, as in "김 민 수".
pub fn without_spacing(name: Label) -> Result<Label, Fault> {
    let is_syllable = |word: &str| word.starts_with(is_hangul) && word.chars().nth(1).is_none();
    let words = || name.as_str().split_whitespace();
    if !name.is_empty() && words().all(is_syllable) { label(&words().collect::<String>()) } else { Ok(name) }
}

pub const fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣')
}

/// The start of a cell, safe to show in a message.
pub fn quote(cell: &str) -> String {
    let shown = cell.chars().take(QUOTED_CHARS).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(cell.chars().nth(QUOTED_CHARS).map(|_| '…')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_however_they_are_spelled() {
        for cell in ["183", "183.0", "183,00", "1.83E+02", "１８３", "183점"] {
            assert_eq!(whole_number(cell), Some(183), "{cell}");
        }
        assert_eq!(whole_number("1,204"), Some(1204));
        for cell in ["", "-1", "172.5", "inf", "NaN", "1e99", "about 183"] {
            assert_eq!(whole_number(cell), None, "{cell}");
        }
    }
}
