//! Numbers, words and names as they are typed into cells.

use std::borrow::Cow;

use oraksil_bowling::{Label, sheet::Fault};
use unicode_normalization::{UnicodeNormalization, is_nfc, is_nfkc};

use crate::formula;

/// What spreadsheets and statistics programs write for a missing value.
const MISSING: [&str; 7] = ["", "na", "n/a", "#n/a", "nan", "null", "none"];

/// The longest piece of a cell that a message quotes.
const QUOTED_CHARS: usize = 40;

/// For a cell that should hold a number, a mark or a date. A name may well be Nan.
pub fn is_missing(cell: &str) -> bool {
    MISSING.iter().any(|missing| cell.eq_ignore_ascii_case(missing))
}

/// Lower case, with full-width and other variant characters made plain.
pub fn fold(cell: &str) -> String {
    if cell.is_ascii() || is_nfkc(cell) { cell.to_lowercase() } else { cell.nfkc().collect::<String>().to_lowercase() }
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

/// A whole number, also as `183.0`, `1.83E+02`, `１８３`, `183점` or `1,204`.
pub fn whole_number(cell: &str) -> Option<u32> {
    if cell.is_empty() {
        return None;
    }
    cell.parse().ok().or_else(|| {
        let folded = fold(cell);
        let plain = folded.trim_end_matches('점').trim();
        let groups_thousands = plain.rsplit_once(',').is_some_and(|(_, last)| last.len() == 3);
        let value: f64 = plain.replace(',', if groups_thousands { "" } else { "." }).parse().ok()?;
        (f64::from(value as u32) == value).then_some(value as u32)
    })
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
    let text = match formula::unguard(cell) {
        text if is_nfc(&text) && !text.contains('\u{a0}') => text,
        text => Cow::Owned(text.nfc().map(|c| if c == '\u{a0}' { ' ' } else { c }).collect()),
    };
    text.into_owned().try_into().or(Err(Fault::LongText))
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
