//! An argument in plain sentences.

use oraksil_minesweeper::advice::{Finding, Need, Pattern, Proof, Reason};

use crate::{Lang, Say, plural};

messages! {
    blank { "빈칸 주변에는 지뢰가 없으므로 이웃 칸은 모두 안전합니다.", "A blank cell touches no mine, so all its neighbours are safe." }
    has_its_mines(number: u8) {
        "{number} 주변의 지뢰 {number}개를 이미 찾았으므로 나머지 이웃 칸은 안전합니다.",
        "The {number} already touches {number} certain mine{s}, so its other neighbours are safe.",
        s = plural(number)
    }
    needs_its_cells(number: u8) {
        "{number} 주변에 지뢰가 들어갈 수 있는 칸이 {number}개뿐이므로 그 칸은 지뢰입니다.",
        "The {number} touches only {number} cell{s} that can hold a mine, so {they}.",
        s = plural(number), they = if number == 1 { "that cell is one" } else { "they all do" }
    }
    why_those_mines {
        "그 지뢰는 근처 숫자에 달리 들어갈 칸이 없어서 확실합니다.",
        "A mine is certain when a number beside it has no other cell left."
    }
    leans_on_others {
        "숫자 하나만으로 확정되는 칸은 이미 아는 것으로 쳤습니다.",
        "Cells that a single number settles are taken as known."
    }

    pattern(name: &str) { "{name} 패턴입니다.", "This is a {name} pattern." }
    reduced_pattern(name: &str) { "찾은 지뢰를 빼고 세면 {name} 패턴입니다.", "Less the mines already found, this is a {name} pattern." }
    all_shared(hungry: &str, filled: &str, missing: u8) {
        "{hungry}에 필요한 지뢰 {missing}개는 {filled}에도 닿은 칸에만 들어갈 수 있습니다. \
         그것으로 {filled}도 채워지므로 {filled}에만 닿은 칸은 안전합니다.",
        "{hungry} needs {missing} more mine{s}, and every cell it has left also touches {filled}. \
         That fills {filled}, so its other neighbours are safe.",
        s = plural(missing)
    }
    too_many_to_share(hungry: &str, filled: &str, missing: u8, shared: u8) {
        "{hungry}에는 지뢰가 {missing}개 더 필요한데, {filled}에도 닿은 칸에는 {shared}개까지만 들어갑니다. \
         따라서 {hungry}에만 닿은 {own}칸은 지뢰입니다.",
        "{hungry} needs {missing} more mines, but the cells it shares with {filled} can hold only {shared}. \
         So its {rest}.",
        own = missing - shared,
        rest = if own == 1 { "one other cell is a mine" } else { "other cells are all mines" }
    }
    shared_cells_fill(filled: &str) {
        "함께 닿은 칸의 지뢰로 {filled}도 채워지므로 {filled}에만 닿은 칸은 안전합니다.",
        "The shared cells then fill {filled}, so its other neighbours are safe."
    }
    then_filled(number: u8) {
        "그러면 옆에 있는 {number}의 지뢰를 모두 찾은 셈이므로 그 나머지 이웃 칸은 안전합니다.",
        "That gives the {number} beside it all its mines, so its other neighbours are safe."
    }
    then_short_of_cells(number: u8) {
        "그러면 옆에 있는 {number}에는 필요한 만큼의 칸만 남으므로 그 칸은 지뢰입니다.",
        "That leaves the {number} beside it only the cells that it needs, so those are mines."
    }

    chain_to_safe(clues: usize) {
        "이 칸이 지뢰라고 가정하고 표시된 숫자 {clues}개를 차례로 따라가면 모순이 생깁니다. 따라서 이 칸은 안전합니다.",
        "Suppose this cell is a mine, and follow the {clues} marked numbers: they cannot all be right. So it is safe."
    }
    chain_to_mine(clues: usize) {
        "이 칸이 안전하다고 가정하고 표시된 숫자 {clues}개를 차례로 따라가면 모순이 생깁니다. 따라서 이 칸은 지뢰입니다.",
        "Suppose this cell is safe, and follow the {clues} marked numbers: they cannot all be right. So it is a mine."
    }

    no_mines_left { "지뢰를 모두 찾았으므로 남은 칸은 전부 안전합니다.", "Every mine is accounted for, so all the other cells are safe." }
    mines_left(left: usize) {
        "아직 찾지 못한 지뢰는 {left}개입니다.",
        "{left} mine{s_are} still to be found.",
        s_are = if left == 1 { " is" } else { "s are" }
    }
    numbers_take_them_all {
        "표시된 숫자에 그만큼이 다 필요하므로 숫자에 닿지 않은 칸은 안전합니다.",
        "The marked numbers need that many, so a cell that touches no number is safe."
    }
    the_rest_fill_up {
        "그만큼 놓으려면 숫자에 닿지 않은 칸이 모두 지뢰여야 합니다.",
        "There is room for that many only if every cell that touches no number is a mine."
    }
    count_rules_out_a_mine {
        "이 칸이 지뢰라면 그 개수로는 표시된 숫자를 맞출 수 없으므로 이 칸은 안전합니다.",
        "With a mine here, that many could not fit the marked numbers, so this cell is safe."
    }
    count_calls_for_a_mine {
        "이 칸이 안전하다면 그 개수로는 표시된 숫자를 맞출 수 없으므로 이 칸은 지뢰입니다.",
        "Without a mine here, that many could not fit the marked numbers, so this cell is a mine."
    }
}

impl Say for Proof {
    fn say(&self, lang: Lang) -> String {
        let safe = self.finding == Finding::Safe;
        let mut sentences: Vec<String> = match self.reason {
            Reason::OneClue { number: 0 } => vec![blank(lang).into()],
            Reason::OneClue { number } if safe => vec![has_its_mines(lang, number), why_those_mines(lang).into()],
            Reason::OneClue { number } => vec![needs_its_cells(lang, number)],
            Reason::TwoClues { filled, hungry, pattern: line, then } => {
                let reduced = [filled, hungry].iter().any(|need| need.number != need.missing);
                let name = line.map(|line| if reduced { reduced_pattern } else { pattern }(lang, pattern_name(line)));
                let last = then.map(|number| if safe { then_filled } else { then_short_of_cells }(lang, number));
                let pair = two_clues(lang, filled, hungry, safe == then.is_none());
                name.into_iter().chain(pair).chain(last).collect()
            }
            Reason::Chain => vec![if safe { chain_to_safe } else { chain_to_mine }(lang, self.clues.len())],
            Reason::MineCount { left, beside_a_clue } => vec![mine_count(lang, self.finding, left, beside_a_clue)],
        };
        let says_so_itself = safe && matches!(self.reason, Reason::OneClue { .. });
        if !self.support.is_empty() && !says_so_itself {
            sentences.push(leans_on_others(lang).into());
        }
        sentences.join(" ")
    }
}

pub(super) fn mine_count(lang: Lang, finding: Finding, left: usize, beside_a_clue: bool) -> String {
    let conclusion = match (finding, beside_a_clue) {
        _ if left == 0 => return no_mines_left(lang).into(),
        (Finding::Safe, false) => numbers_take_them_all,
        (Finding::Mine, false) => the_rest_fill_up,
        (Finding::Safe, true) => count_rules_out_a_mine,
        (Finding::Mine, true) => count_calls_for_a_mine,
    };
    format!("{} {}", mines_left(lang, left), conclusion(lang))
}

fn two_clues(lang: Lang, filled: Need, hungry: Need, ends_in_safe_cells: bool) -> Vec<String> {
    let (one, other) = if filled.number == hungry.number {
        (lang.pick("한쪽 ", "One "), lang.pick("다른 ", "the other "))
    } else {
        (lang.pick("", "The "), lang.pick("", "the "))
    };
    let (hungry_name, filled_name) = (format!("{one}{}", hungry.number), format!("{other}{}", filled.number));
    if hungry.missing <= filled.missing {
        return vec![all_shared(lang, &hungry_name, &filled_name, hungry.missing)];
    }
    let mines = too_many_to_share(lang, &hungry_name, &filled_name, hungry.missing, filled.missing);
    [mines].into_iter().chain(ends_in_safe_cells.then(|| shared_cells_fill(lang, &filled_name))).collect()
}

pub(super) fn pattern_name(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::OneOne => "1-1",
        Pattern::OneTwo => "1-2",
        Pattern::OneTwoOne => "1-2-1",
        Pattern::OneTwoTwoOne => "1-2-2-1",
    }
}
