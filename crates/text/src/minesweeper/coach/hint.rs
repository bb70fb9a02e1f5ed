//! The steps of a hint, each giving away more.

use oraksil_minesweeper::advice::{Hint, HintStep, HintSteps, Mark, Proof, Reason};

use super::deduction::deduction;
use super::proof::pattern_name;
use super::{outlook, percent};
use crate::{Lang, Say, plural};

messages! {
    safe_move_exists { "확실히 안전한 칸이 있습니다.", "There is a safe move." }
    wrong_flag_exists { "잘못 꽂은 깃발이 있습니다.", "One of your flags is wrong." }
    nothing_is_safe { "확실히 안전한 칸이 없어 찍어야 합니다.", "No cell is certainly safe, so you have to guess." }

    look_at_numbers(count: usize) { "표시된 숫자를 살펴보세요.", "Look at the marked number{s}.", s = plural(count) }
    look_for_pattern(name: &str) { "표시된 숫자에서 {name} 패턴을 찾아보세요.", "Look for a {name} pattern in the marked numbers." }
    look_at_mine_count { "남은 지뢰가 몇 개인지 세어 보세요.", "Count the mines that are left." }

    lift_the_flag { "그러니 깃발을 뽑으세요.", "Take the flag off it." }
    flag_is_wrong { "이 깃발은 틀렸습니다.", "This flag is wrong." }
    best_guess(risk: &str) {
        "표시된 칸이 가장 좋은 선택입니다. 지뢰일 확률은 {risk}입니다.",
        "The marked cell is the best guess. Its chance of a mine is {risk}."
    }
}

/// What a hint says at its present step. `draw` writes a number so that it looks like the cell with that mark.
pub fn hint_step(lang: Lang, steps: &HintSteps, draw: &dyn Fn(u8, Mark) -> String) -> String {
    match steps.step() {
        HintStep::Exists(hint) => hint_exists(lang, hint),
        HintStep::Where(proof) => hint_where(lang, proof),
        HintStep::Why(step) if steps.is_last() && matches!(steps.hint(), Hint::WrongFlag(_)) => {
            format!("{} {}", deduction(lang, step, draw), lift_the_flag(lang))
        }
        HintStep::Why(step) => deduction(lang, step, draw),
        HintStep::Choose(guesses) => outlook::advice(lang, guesses),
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

/// Second: where to look, with the proof's clues marked.
fn hint_where(lang: Lang, proof: &Proof) -> String {
    match proof.reason {
        Reason::TwoClues { pattern: Some(pattern), .. } => look_for_pattern(lang, pattern_name(pattern)),
        Reason::MineCount { .. } => look_at_mine_count(lang).into(),
        _ => look_at_numbers(lang, proof.clues.len()),
    }
}

/// The whole reason at once, with the move marked.
pub fn hint_why(lang: Lang, hint: &Hint) -> String {
    match hint {
        Hint::Safe(proof) => proof.say(lang),
        Hint::WrongFlag(proof) => format!("{} {}", flag_is_wrong(lang), proof.say(lang)),
        Hint::Guess(guess) => best_guess(lang, &percent(guess.risk)),
    }
}
