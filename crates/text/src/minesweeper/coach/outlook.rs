//! The leading guesses, and what to know about them.

use oraksil_minesweeper::advice::{Mark, Outlook};

use super::percent;
use crate::Lang;

messages! {
    cell { "칸", "Cell" }
    risk { "지뢰 확률", "Risk" }
    win { "승률", "Wins" }
    estimated_win { "예상 승률", "Wins (est.)" }
    toss_up { "진짜 반반: 끝까지 가도 알 수 없는 칸", "A true 50/50: nothing can ever settle it" }
    silent { "열어도 새로 알려 주는 것이 없는 칸", "Can tell nothing: its number is already known" }

    best(risk: &str) { "A가 가장 좋은 선택이고, 지뢰일 확률은 {risk}입니다.", "A is the best guess, with a risk of {risk}." }
    take_it_now {
        "언젠가는 찍어야 할 반반이니, 지금 열어 숫자를 얻는 편이 낫습니다.",
        "It is a 50/50 that you must take some time, and its number may help now."
    }
    not_the_safest {
        "더 안전한 칸도 있지만, 끝까지 이길 가능성은 A를 넘지 못합니다.", "A safer cell is no more likely to win the whole game."
    }
}

/// Which guess to make and, where that may surprise, why.
pub fn advice(lang: Lang, outlook: &Outlook) -> String {
    let Some((first, rivals)) = outlook.candidates.split_first() else { return String::new() };
    let advice = best(lang, &percent(first.risk));
    let is_safest = rivals.iter().all(|rival| rival.risk + 0.001 > first.risk);
    match (is_safest, outlook.toss_ups.contains(&first.cell)) {
        (true, _) => advice,
        (false, true) => format!("{advice} {}", take_it_now(lang)),
        (false, false) => format!("{advice} {}", not_the_safest(lang)),
    }
}

/// The heading over the chances of winning.
pub fn win_heading(lang: Lang, outlook: &Outlook) -> &'static str {
    if outlook.is_exact { win(lang) } else { estimated_win(lang) }
}

/// The marks of warning that are on the board, each with its meaning.
pub fn warnings(lang: Lang, outlook: &Outlook) -> impl Iterator<Item = (Mark, &'static str)> {
    let kinds = [(&outlook.toss_ups, Mark::TossUp, toss_up(lang)), (&outlook.silent, Mark::Silent, silent(lang))];
    kinds.into_iter().filter(|(cells, ..)| !cells.is_empty()).map(|(_, mark, words)| (mark, words))
}
