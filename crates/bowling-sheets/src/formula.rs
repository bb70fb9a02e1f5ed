//! Keeping text as text in a spreadsheet, by an apostrophe that reading takes off again.

use std::borrow::Cow;

/// Where Excel's separator is the semicolon, it starts a new cell at each one, even within quotes.
const OTHER_SEPARATOR: &str = ";";

pub fn guard(text: &str) -> String {
    let parts = text.split(OTHER_SEPARATOR).map(|part| if is_at_risk(part) { format!("'{part}") } else { part.into() });
    parts.collect::<Vec<_>>().join(OTHER_SEPARATOR)
}

pub fn unguard(cell: &str) -> Cow<'_, str> {
    if !cell.contains('\'') {
        return cell.into();
    }
    let parts =
        cell.split(OTHER_SEPARATOR).map(|part| part.strip_prefix('\'').filter(|text| is_at_risk(text)).unwrap_or(part));
    parts.collect::<Vec<_>>().join(OTHER_SEPARATOR).into()
}

/// Whether the cell says "the same as above".
pub fn is_ditto(cell: &str) -> bool {
    matches!(cell, "\"" | "〃" | "”" | "″" | "상동")
}

/// Whether a spreadsheet would run the text as a formula, or rewrite it as it does `11-12` and `007`. Apostrophes
/// that are already there make no difference, which is what lets [`unguard`] tell its own from them.
fn is_at_risk(text: &str) -> bool {
    let would_repeat = is_ditto(text.trim_start_matches('\''));
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '\'' | '"'));
    let is_plain_number = text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    would_repeat
        || text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || (text.starts_with(|c: char| c.is_ascii_digit()) && !is_plain_number && !text.contains(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_text_at_risk_is_guarded() {
        for (text, cell) in [
            ("=1+1", "'=1+1"),
            ("'@home", "''@home"),
            ("a; =B1", "a;' =B1"),
            ("11-12", "'11-12"),
            ("007", "'007"),
            ("12", "12"),
            ("'t Hart", "'t Hart"),
            ("김-민수", "김-민수"),
        ] {
            assert_eq!((guard(text).as_str(), unguard(cell).as_ref()), (cell, text));
        }
    }
}
