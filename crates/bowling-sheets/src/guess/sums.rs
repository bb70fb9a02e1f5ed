//! The labels of rows of totals and averages, which look like games but are none.

use crate::cell::{self, Token, is_among};

/// These end a label, as in "Mina total", or make one with qualifiers, as in "Average score".
const SUMS: &str = "total totals subtotal average averages avg median handicap hdcp highest lowest maximum minimum";
const KOREAN_SUMS: [&str; 11] =
    ["합계", "총계", "소계", "누계", "총점", "총핀", "평균", "에버리지", "애버리지", "핸디캡", "팀점수"];
/// These make a label only with qualifiers: "Central High" is a school, and 포에버 a nickname.
const LONE_SUMS: &str = "high overall vacant 계 시리즈 에버 애버 아베 최고 최저 최고점 최저점 하이 핸디 승점 스크래치";
const QUALIFIERS: &str = "game games score scores series pins pinfall team season league scratch per with points 점수";
/// The qualifiers that need no sum to make a label.
const BARE_LABELS: &str = "series team scratch points pins pinfall 점수";
const KOREAN_QUALIFIERS: [&str; 6] = ["팀", "총", "전체", "개인", "시즌", "게임"];
/// These are labels or people, as only their scores can tell.
const NAMESAKES: &str = "max best min low sum mean count";

pub fn may_be_label(cell: &str) -> bool {
    NAMESAKES.split(' ').any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a cell labels a row of sums.
pub fn is_label(cell: &str) -> bool {
    if !cell.contains(char::is_alphabetic) {
        return false;
    }
    let folded = cell::fold(cell::name(cell).unwrap_or_default().as_str());
    let words =
        || cell::tokens(&folded).filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None });
    let is_sum = |word: &str| is_among(word, SUMS) || KOREAN_SUMS.iter().any(|sum| word.ends_with(sum));
    let unqualified = |word| KOREAN_QUALIFIERS.iter().fold(word, |word: &str, start| word.trim_start_matches(start));
    let mut own = words().filter(|word| !is_among(word, QUALIFIERS) && !KOREAN_QUALIFIERS.contains(word));
    match (own.next(), own.last()) {
        (Some("won" | "lost"), None) => folded.contains("points"),
        (Some(only), None) if may_be_label(only) => words().nth(1).is_some(),
        (Some(only), None) => is_sum(only) || is_among(unqualified(only).trim_end_matches("게임"), LONE_SUMS),
        (_, Some(last)) => is_sum(last) || (!last.is_ascii() && is_among(last, LONE_SUMS)),
        // "Team 3" is no sum.
        (None, None) => !folded.contains(char::is_numeric) && words().any(|word| is_among(word, BARE_LABELS)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_told_from_names() {
        for cell in [
            "TOTAL:",
            "Grand total",
            "Mina Total",
            "Average score",
            "High game",
            "Series:",
            "팀합계",
            "합 계",
            "하이게임",
            "2월 평균",
            "계",
            "팀 점수",
            "팀에버",
            "김민수 에버",
            "승점",
            "핸디캡",
            "Scratch",
            "Points won",
        ] {
            assert!(is_label(cell), "{cell}");
        }
        for cell in [
            "Max",
            "Min",
            "Average Joes",
            "Total Bowling League",
            "Team 3",
            "Central High",
            "최고은",
            "포에버",
            "볼링최고",
            "Tom Overall",
            "Game 1",
            "WON",
            "Min Won",
            "Per",
        ] {
            assert!(!is_label(cell), "{cell}");
        }
    }
}
