//! The three steps of a hint, each giving away more.

use oraksil_minesweeper::advice::{Hint, HintStep, HintSteps, Reason};

use super::percent;
use super::proof::pattern_name;
use crate::{Lang, Say, plural};

messages! {
    safe_move_exists { "확실히 안전한 칸이 있습니다.", "There is a safe move." }
    wrong_flag_exists { "잘못 꽂은 깃발이 있습니다.", "One of your flags is wrong." }
    nothing_is_safe { "확실히 안전한 칸이 없어 찍어야 합니다.", "No cell is certainly safe, so you have to guess." }

    look_at_numbers(count: usize) { "표시된 숫자를 살펴보세요.", "Look at the marked number{s}.", s = plural(count) }
    look_for_pattern(name: &str) { "표시된 숫자에서 {name} 패턴을 찾아보세요.", "Look for a {name} pattern in the marked numbers." }
    look_at_mine_count { "남은 지뢰가 몇 개인지 세어 보세요.", "Count the mines that are left." }

    flag_is_wrong { "이 깃발은 틀렸습니다.", "This flag is wrong." }
    best_guess(risk: &str) {
        "표시된 칸이 가장 좋은 선택입니다. 지뢰일 확률은 {risk}입니다.",
        "The marked cell is the best guess. Its chance of a mine is {risk}."
    }
}

impl Say for HintSteps {
    fn say(&self, lang: Lang) -> String {
        match self.step() {
            HintStep::Exists => hint_exists(lang, self.hint()),
            HintStep::Where => hint_where(lang, self.hint()),
            HintStep::Why => hint_why(lang, self.hint()),
        }
    }
}

/// First: what kind of move there is.
pub fn hint_exists(lang: Lang, hint: &Hint) -> String {
    match hint {
        Hint::Safe(_) => safe_move_exists(lang),
        Hint::WrongFlag(_) => wrong_flag_exists(lang),
        Hint::Guess(_) => nothing_is_safe(lang),
    }
    .into()
}

/// Second: where to look, with the proof's clues marked. A guess has no such step, and is given away.
fn hint_where(lang: Lang, hint: &Hint) -> String {
    let (Hint::Safe(proof) | Hint::WrongFlag(proof)) = hint else { return hint_why(lang, hint) };
    match proof.reason {
        Reason::TwoClues { pattern: Some(pattern), .. } => look_for_pattern(lang, pattern_name(pattern)),
        Reason::MineCount { .. } => look_at_mine_count(lang).into(),
        _ => look_at_numbers(lang, proof.clues.len()),
    }
}

/// Last: why, with the move marked.
pub fn hint_why(lang: Lang, hint: &Hint) -> String {
    match hint {
        Hint::Safe(proof) => proof.say(lang),
        Hint::WrongFlag(proof) => format!("{} {}", flag_is_wrong(lang), proof.say(lang)),
        Hint::Guess(guess) => best_guess(lang, &percent(guess.risk)),
    }
}
