//! Verdicts on moves, and the sentence that heads a review.

use oraksil_minesweeper::ClickKind;
use oraksil_minesweeper::advice::{Finding, GuessComparison, Headline, Verdict};

use super::percent;
use crate::{Lang, Say, plural};

messages! {
    first { "아직 아무 단서도 없었습니다.", "There was nothing to go on yet." }
    safe { "열린 숫자로 안전을 증명할 수 있는 수였습니다.", "The open numbers proved this move safe." }
    forced(risk: &str) { "찍을 수밖에 없었습니다. 이 수의 위험은 {risk}였습니다.", "A guess could not be avoided. This one's risk was {risk}." }
    forced_early(risk: &str) {
        "안전한 칸을 모두 열었어도 이 칸은 알 수 없었습니다. 이 수의 위험은 {risk}였습니다.",
        "Opening every safe cell first would not have settled this one. Its risk was {risk}."
    }
    as_good { "이보다 나은 선택은 없었습니다.", "No other guess was better." }
    wins_less(win: &str, best: &str) {
        "표시된 칸은 더 안전하지는 않지만 이길 가능성이 더 높았습니다. 승률은 {win} 대신 약 {best}입니다.",
        "The marked cell was no safer, but more likely to win the game: about {best} against {win}."
    }
    safer(best: &str) { "표시된 칸은 위험이 {best}로 더 낮았습니다.", "The marked cell was safer, at {best}." }
    needless(risk: &str, reason: &str) {
        "안전한 칸부터 열었다면 알 수 있었을 칸에 {risk}의 위험을 걸었습니다. {reason}",
        "This took a risk of {risk} on a cell that safe moves would have settled. {reason}"
    }
    opened_a_mine(reason: &str) { "지뢰임을 알 수 있는 칸이었습니다. {reason}", "The numbers showed a mine here. {reason}" }
    wrong_flag(reason: &str) { "안전한 칸에 깃발이 꽂혔습니다. {reason}", "The numbers showed that the flagged cell was safe. {reason}" }
    unknown { "경우의 수가 너무 많아 판정하지 못했습니다.", "There were too many possibilities to judge this move." }

    won_by_logic { "한 번도 찍지 않고 논리만으로 이겼습니다.", "Won by logic alone, without a single guess." }
    won_with_forced(forced: usize) {
        "이겼습니다. {forced}번 찍었지만 피할 수 없는 선택이었습니다.",
        "Won, with {forced} guess{es} that could not be avoided.",
        es = es(forced)
    }
    won_with_needless(needless: usize) {
        "이겼지만, 안전한 칸을 두고 {needless}번 찍었습니다.",
        "Won, but with {needless} needless risk{s}: a safe move was there.",
        s = plural(needless)
    }
    bad_luck(risk: &str) {
        "운이 나빴습니다. 논리로는 알 수 없는 칸이었고, 지뢰일 확률은 {risk}였습니다.",
        "Bad luck: you had to guess, and the risk was {risk}."
    }
    poor_guess(risk: &str, best: &str) {
        "아쉬운 찍기였습니다. 위험이 {best}인 칸을 두고 {risk}인 수를 골랐습니다.",
        "A poor guess: you took a risk of {risk} when {best} was on offer."
    }
    lost_needlessly(risk: &str) {
        "피할 수 있었습니다. 안전한 칸부터 열었다면 알 수 있었을 칸을 {risk}의 위험을 안고 열었습니다.",
        "Avoidable: you took a risk of {risk} on a cell that safe moves would have settled."
    }
    lost_to_a_known_mine {
        "피할 수 있었습니다. 숫자로 지뢰임을 알 수 있는 칸을 열었습니다.",
        "Avoidable: the numbers showed that the cell you opened was a mine."
    }
    lost_to_a_wrong_flag {
        "피할 수 있었습니다. 틀렸음을 알 수 있는 깃발을 믿고 주변 칸을 열었습니다.",
        "Avoidable: you chorded on a flag that the numbers showed was wrong."
    }
    unjudged { "이 패배가 운이었는지는 판정할 수 없습니다.", "Whether this loss was bad luck cannot be judged." }
    unfinished { "끝까지 하지 않은 게임입니다.", "This game was left unfinished." }
}

fn es(count: usize) -> &'static str {
    if count == 1 { "" } else { "es" }
}

/// A verdict in a word or two.
pub fn verdict_name(lang: Lang, verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::First => lang.pick("첫 수", "First click"),
        Verdict::Safe => lang.pick("안전한 수", "Proven safe"),
        Verdict::ForcedGuess { comparison: GuessComparison::Poor, .. } => lang.pick("아쉬운 찍기", "Poor guess"),
        Verdict::ForcedGuess { .. } => lang.pick("불가피한 찍기", "Forced guess"),
        Verdict::NeedlessGuess { .. } => lang.pick("불필요한 찍기", "Needless guess"),
        Verdict::Mistake(_) => lang.pick("실수", "Mistake"),
        Verdict::Unknown => lang.pick("판정 불가", "Not judged"),
    }
}

/// Why the coach's guess, which is marked, was better; or that it was not.
pub fn comparison_with(lang: Lang, comparison: GuessComparison, best_risk: f64) -> String {
    match comparison {
        GuessComparison::Equal => as_good(lang).into(),
        GuessComparison::WinsLess { win, best_win } => wins_less(lang, &percent(win), &percent(best_win)),
        GuessComparison::Riskier | GuessComparison::Poor => safer(lang, &percent(best_risk)),
    }
}

impl Say for Verdict {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::First => first(lang).into(),
            Self::Safe => safe(lang).into(),
            Self::ForcedGuess { risk, best, comparison, early } => {
                let guess = if *early { forced_early } else { forced }(lang, &percent(*risk));
                format!("{guess} {}", comparison_with(lang, *comparison, best.risk))
            }
            Self::NeedlessGuess { risk, safe } => needless(lang, &percent(*risk), &safe.say(lang)),
            Self::Mistake(proof) if proof.finding == Finding::Mine => opened_a_mine(lang, &proof.say(lang)),
            Self::Mistake(proof) => wrong_flag(lang, &proof.say(lang)),
            Self::Unknown => unknown(lang).into(),
        }
    }
}

impl Say for Headline {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::Won { forced_guesses: 0, needless_guesses: 0 } => won_by_logic(lang).into(),
            Self::Won { forced_guesses, needless_guesses: 0 } => won_with_forced(lang, forced_guesses),
            Self::Won { needless_guesses, .. } => won_with_needless(lang, needless_guesses),
            Self::BadLuck { risk } => bad_luck(lang, &percent(risk)),
            Self::PoorGuess { risk, best_risk } => poor_guess(lang, &percent(risk), &percent(best_risk)),
            Self::NeedlessGuess { risk } => lost_needlessly(lang, &percent(risk)),
            Self::Mistake { kind: ClickKind::Chord } => lost_to_a_wrong_flag(lang).into(),
            Self::Mistake { .. } => lost_to_a_known_mine(lang).into(),
            Self::Unjudged => unjudged(lang).into(),
            Self::Unfinished => unfinished(lang).into(),
        }
    }
}
