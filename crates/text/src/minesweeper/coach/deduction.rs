//! One deduction in one or two short sentences. In Korean a number is followed only by particles that never change.

use oraksil_minesweeper::advice::{Deduction, Finding, Mark, Need, Rule};

use super::proof::mine_count;
use crate::{Lang, plural};

messages! {
    blank { "빈칸 둘레에는 지뢰가 없습니다.", "A blank cell touches no mine." }
    has_its_mines(clue: &str, number: u8) {
        "{clue}에는 이미 지뢰 {number}개가 닿아 있습니다.", "The {clue} already touches {number} mine{s}.", s = plural(number)
    }
    needs_its_cells(clue: &str, missing: u8, is_reduced: bool) {
        "{clue}에는 지뢰가 {missing}개 {deo}필요한데, 남은 칸도 {missing}개뿐입니다.",
        "The {clue} needs {missing} {more}mine{s}, and has only {missing} cell{s} left.",
        s = plural(missing), deo = if is_reduced { "더 " } else { "" }, more = if is_reduced { "more " } else { "" }
    }
    fills_the_other(hungry: &str, filled: &str, missing: u8) {
        "{hungry}에 필요한 지뢰 {missing}개는 빗금 친 칸에 있고, 그것으로 {filled}도 다 찹니다.",
        "The {hungry} needs {missing} mine{s} in the striped cells. That fills the {filled} too.",
        s = plural(missing)
    }
    too_many_to_share(hungry: &str, filled: &str, missing: u8, room: u8, is_reduced: bool) {
        "{hungry}에는 지뢰가 {missing}개 {deo}필요한데, 빗금 친 칸에는 {filled} 때문에 {room}개만 들어갑니다.",
        "The {hungry} needs {missing} {more}mines, but the {filled} allows only {room} in the striped cells.",
        deo = if is_reduced { "더 " } else { "" }, more = if is_reduced { "more " } else { "" }
    }
    so_safe(clue: &str, cells: usize) {
        "그래서 {clue}의 나머지 칸은 안전합니다.", "So the other {cells_are} safe.",
        cells_are = if cells == 1 { format!("cell of the {clue} is") } else { format!("cells of the {clue} are") }
    }
    so_mines(clue: &str, cells: usize) {
        "그래서 {clue}의 나머지 칸은 지뢰입니다.", "So the other {are_mines}.",
        are_mines = if cells == 1 { format!("cell of the {clue} is a mine") } else { format!("cells of the {clue} are mines") }
    }
    so_those_are_mines(cells: usize) {
        "그래서 그 칸은 지뢰입니다.", "So {they}.", they = if cells == 1 { "that cell is a mine" } else { "they are all mines" }
    }

    suppose_a_mine { "표시된 칸이 지뢰라고 해 봅시다.", "Suppose the marked cell were a mine." }
    suppose_safe { "표시된 칸이 안전하다고 해 봅시다.", "Suppose the marked cell were safe." }
    in_that_case { "그렇다면", "In that case," }
    too_many_mines(clue: &str) { "그러면 {clue}에 지뢰가 너무 많아집니다!", "That gives the {clue} too many mines!" }
    too_few_cells(clue: &str) { "그러면 {clue}의 지뢰가 들어갈 칸이 모자랍니다!", "That leaves the {clue} no room for its mines!" }
    no_way_with_a_mine(numbers: usize) {
        "이 칸이 지뢰라면 다른 칸을 어떻게 채워도 표시된 숫자 {numbers}개를 다 맞출 수 없습니다.",
        "With a mine here, no way of filling the other cells fits all {numbers} marked numbers."
    }
    no_way_without_a_mine(numbers: usize) {
        "이 칸이 안전하다면 다른 칸을 어떻게 채워도 표시된 숫자 {numbers}개를 다 맞출 수 없습니다.",
        "Without a mine here, no way of filling the other cells fits all {numbers} marked numbers."
    }
    really_safe { "그러니 이 칸은 안전합니다.", "So this cell must be safe." }
    really_a_mine { "그러니 이 칸은 지뢰입니다.", "So this cell must be a mine." }
    mines_found(count: usize) {
        "숫자를 하나씩 보면 표시된 지뢰 {count}개를 찾을 수 있습니다.", "The numbers, one at a time, show {count} marked mine{s}.",
        s = plural(count)
    }
}

/// `draw` writes a number so that it looks like the cell that has the given mark.
pub fn deduction(lang: Lang, step: &Deduction, draw: &dyn Fn(u8, Mark) -> String) -> String {
    let (safe, cells) = (step.finding == Finding::Safe, step.cells.len());
    let clue = |need: Need| draw(need.number, Mark::Clue);
    let partner = |need: Need| draw(need.number, Mark::Partner);
    let is_reduced = |need: Need| need.missing < need.number;
    let really = || if safe { really_safe } else { really_a_mine }(lang).into();
    let (mut reason, conclusion): (String, String) = match step.rule {
        Rule::Suppose => return if safe { suppose_safe } else { suppose_a_mine }(lang).into(),
        Rule::MinesFound => return mines_found(lang, cells),
        Rule::MineCount { left, beside_a_clue } => return mine_count(lang, step.finding, left, beside_a_clue),
        Rule::OneNumber(Need { number: 0, .. }) => (blank(lang).into(), really()),
        Rule::OneNumber(need) if safe => {
            (has_its_mines(lang, &clue(need), need.number), so_safe(lang, &clue(need), cells))
        }
        Rule::OneNumber(need) => {
            (needs_its_cells(lang, &clue(need), need.missing, is_reduced(need)), so_those_are_mines(lang, cells))
        }
        Rule::TwoNumbers { hungry, filled } if safe => (
            fills_the_other(lang, &clue(hungry), &partner(filled), hungry.missing),
            so_safe(lang, &partner(filled), cells),
        ),
        Rule::TwoNumbers { hungry, filled } => (
            too_many_to_share(
                lang,
                &clue(hungry),
                &partner(filled),
                hungry.missing,
                filled.missing,
                is_reduced(hungry),
            ),
            so_mines(lang, &clue(hungry), cells),
        ),
        Rule::Contradiction { number, too_many } => {
            (if too_many { too_many_mines } else { too_few_cells }(lang, &draw(number, Mark::Clue)), really())
        }
        Rule::NoWayFits { numbers } => {
            (if safe { no_way_with_a_mine } else { no_way_without_a_mine }(lang, numbers), really())
        }
    };
    if step.is_supposed {
        reason.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        format!("{} {reason} {conclusion}", in_that_case(lang))
    } else {
        format!("{reason} {conclusion}")
    }
}
