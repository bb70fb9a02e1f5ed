//! Rows of totals and averages, which look like games but are none.

use crate::{
    SheetGame,
    cell::{self, Token, is_among},
};

/// These end a label, as in "Mina total", or make one with qualifiers, as in "Average score".
const SUMS: &str = "total totals subtotal average averages avg median handicap hdcp highest lowest maximum minimum";
const KOREAN_SUMS: [&str; 11] =
    ["합계", "총계", "소계", "누계", "총점", "총핀", "평균", "에버리지", "애버리지", "핸디캡", "팀점수"];
/// These make a label only with qualifiers: "Central High" is a school, and 포에버 a nickname.
const LONE_SUMS: &str = "high overall vacant 계 시리즈 에버 애버 아베 최고 최저 최고점 최저점 핸디 승점 스크래치";
const QUALIFIERS: &str = "game games score scores series pins pinfall team season league scratch per with points 점수";
/// The qualifiers that need no sum to make a label.
const BARE_LABELS: &str = "series team scratch points pins pinfall 점수";
const KOREAN_QUALIFIERS: [&str; 6] = ["팀", "총", "전체", "개인", "시즌", "게임"];
/// These may also be people. Each has the sign of the extreme that it would name.
const DOUBTFUL: [(&str, i32); 7] =
    [("max", 1), ("best", 1), ("min", -1), ("low", -1), ("sum", 0), ("mean", 0), ("count", 0)];
/// Whoever has bowled one of so many games is a person, whatever their name.
const RECENT_GAMES: usize = 500;

/// Whether a cell labels a summary. `looks_apart` says that it stands where no name would, in a row without a date.
pub fn is_label(cell: &str, looks_apart: bool) -> bool {
    if !cell.contains(char::is_alphabetic) {
        return false;
    }
    let folded = cell::fold(cell);
    let words =
        || cell::tokens(&folded).filter_map(|token| if let Token::Word(word) = token { Some(word) } else { None });
    let is_sum = |word: &str| is_among(word, SUMS) || KOREAN_SUMS.iter().any(|sum| word.ends_with(sum));
    let unqualified = |word| KOREAN_QUALIFIERS.iter().fold(word, |word: &str, start| word.trim_start_matches(start));
    let mut own = words().filter(|word| !is_among(word, QUALIFIERS) && !KOREAN_QUALIFIERS.contains(word));
    match (own.next(), own.last()) {
        (Some("won" | "lost"), None) => folded.starts_with("points"),
        (Some(only), None) if DOUBTFUL.iter().any(|&(word, _)| word == only) => looks_apart || words().nth(1).is_some(),
        (Some(only), None) => is_sum(only) || is_among(unqualified(only), LONE_SUMS),
        (_, Some(last)) => is_sum(last) || (!last.is_ascii() && is_among(last, LONE_SUMS)),
        // "Team 3" is no sum.
        (None, None) => !folded.contains(char::is_numeric) && words().any(|word| is_among(word, BARE_LABELS)),
    }
}

/// Whether a caption heads a table that only ranks or adds up other games.
pub fn heads_recap(caption: &str) -> bool {
    let folded = cell::fold(caption);
    is_label(caption, true)
        || ["standings", "leaders", "ranking", "top ", "순위", "랭킹"].iter().any(|word| folded.contains(word))
}

/// Whether a row without a date, under a name such as Max or Sum, sums up the games `above` rather than being a
/// person's. Max and Min must repeat the highest or lowest of the last games, unless the row has no `games` to show.
pub fn is_no_person(name: &str, games: Option<&[SheetGame]>, above: &[SheetGame]) -> bool {
    let Some(&(_, sign)) = DOUBTFUL.iter().find(|(word, _)| word.eq_ignore_ascii_case(name)) else { return false };
    let has_bowled = |game: &SheetGame| game.bowler().is_some_and(|bowler| bowler.eq_ignore_ascii_case(name));
    let extremity = |game: &SheetGame| sign * i32::from(game.score.scratch());
    let repeats = |games: &[SheetGame]| {
        let peak = games.iter().map(extremity).max();
        above.iter().rev().map(extremity).find(|&score| Some(score) >= peak) == peak
    };
    games.is_none_or(repeats) && !above.iter().rev().take(RECENT_GAMES).any(has_bowled)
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
            assert!(is_label(cell, false), "{cell}");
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
            assert!(!is_label(cell, false), "{cell}");
        }
        assert!(is_label("Max", true));
    }
}
