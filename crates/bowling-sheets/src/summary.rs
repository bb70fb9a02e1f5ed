//! Rows of totals and averages, which look like games but are none.

use crate::cell::{self, Token};

/// These end a label, as in "Mina total", or make one with qualifiers, as in "Average score".
const SUMS: [&str; 15] = [
    "total", "totals", "subtotal", "average", "averages", "avg", "median", "overall", "handicap", "hdcp", "high",
    "highest", "lowest", "maximum", "minimum",
];
const KOREAN_SUMS: [&str; 13] =
    ["합계", "총계", "소계", "누계", "총점", "총핀", "시리즈", "평균", "에버", "에버리지", "최고", "최저", "핸디"];
const QUALIFIERS: [&str; 13] = [
    "game", "games", "score", "scores", "series", "pins", "pinfall", "team", "season", "league", "scratch", "per",
    "with",
];
/// These may also be people.
const DOUBTFUL: [&str; 7] = ["max", "min", "sum", "mean", "low", "best", "count"];

/// Whether a cell labels a summary. `looks_apart` says that the row lacks the date that the sheet's games have.
pub fn is_label(cell: &str, looks_apart: bool) -> bool {
    if !cell.contains(char::is_alphabetic) {
        return false;
    }
    let folded = cell::fold(cell);
    let words =
        || cell::tokens(&folded).filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None });
    let is_sum = |word: &str| SUMS.contains(&word) || KOREAN_SUMS.iter().any(|sum| word.ends_with(sum));
    let mut own = words().filter(|word| !QUALIFIERS.contains(word));
    match (own.next(), own.last()) {
        (Some(only), None) if DOUBTFUL.contains(&only) => looks_apart || words().nth(1).is_some(),
        (Some(only), None) => is_sum(only),
        // "Central High" is a school.
        (_, Some(last)) => is_sum(last) && last != "high",
        (None, None) => matches!(folded.trim_end_matches(':'), "series" | "team"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_told_from_names() {
        for cell in
            ["TOTAL:", "Grand total", "Mina Total", "Average score", "High game", "Series:", "팀합계", "2월 평균"]
        {
            assert!(is_label(cell, false), "{cell}");
        }
        for cell in ["Max", "Min", "Average Joes", "Total Bowling League", "Team 3", "Central High", "최고은"] {
            assert!(!is_label(cell, false), "{cell}");
        }
        assert!(is_label("Max", true));
    }
}
