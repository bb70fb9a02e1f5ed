//! The fewest clicks, and the clicks that a game lost.

use oraksil_minesweeper::ClickKind;
use oraksil_minesweeper::advice::{FewestClicks, LostClick};

use crate::{Lang, plural};

messages! {
    clicks { "클릭", "Clicks" }
    proven(clicks: usize) {
        "이 판은 {clicks}번이면 다 열 수 있고, 더 줄일 수 없음이 증명되었습니다.",
        "This board can be cleared in {clicks} click{s}, and it is proved that no fewer will do.",
        s = plural(clicks)
    }
    estimated(clicks: usize) {
        "어림값: {clicks}번이면 다 열 수 있습니다. 증명하기에는 판이 너무 커서 더 짧은 길이 있을 수도 있습니다.",
        "An estimate: {clicks} clicks clear this board. It is too large for a proof, so fewer might do."
    }
    knowing_the_mines {
        "지뢰 위치를 모두 안다고 칠 때의 값입니다.", "That is for a player who knows where the mines are."
    }
    searching { "가장 짧은 길을 찾는 중…", "Finding the shortest way…" }
    watch { "한 수씩 보기", "See it move by move" }
    back_to_game { "게임으로 돌아가기", "Back to the game" }
    lost_title { "클릭을 잃은 곳", "Where clicks were lost" }
    weighing { "클릭을 하나씩 따져 보는 중…", "Weighing each click…" }
    too_large_to_weigh {
        "판이 너무 커서 클릭을 하나씩 따져 볼 수 없습니다.", "This board is too large to weigh each click."
    }
    lost(lost: usize, clicks: u32) {
        "클릭 {clicks}번 가운데 {lost}번을 잃었습니다. 남은 최소 클릭 수를 줄이지 못한 클릭입니다.",
        "Clicks lost: {lost} of {clicks}. None of them reduced the number still needed."
    }
    cleared { "완료", "Cleared" }

    command_help { "판을 다 여는 최소 클릭과 그 순서", "Find the fewest clicks that clear a board, and the moves" }
    file_help { "MBF 판, 또는 AVF, RMV, EVF, RAWVF 리플레이", "An MBF board, or an AVF, RMV, EVF or RAWVF replay" }
    needs_mines {
        "이 파일에는 지뢰 위치가 없습니다. MBF 판이나 리플레이를 주세요.",
        "This file holds a position, and does not say where the mines are. Give an MBF board or a replay."
    }
}

pub fn verdict(lang: Lang, fewest: &FewestClicks) -> String {
    if fewest.exact { proven(lang, fewest.moves.len()) } else { estimated(lang, fewest.moves.len()) }
}

pub const fn kind_name(lang: Lang, kind: ClickKind) -> &'static str {
    match kind {
        ClickKind::Open => lang.pick("열기", "Open"),
        ClickKind::Flag => lang.pick("깃발", "Flag"),
        ClickKind::Chord => lang.pick("둘레 열기", "Chord"),
    }
}

/// Why a click was lost.
pub const fn cause(lang: Lang, lost: &LostClick) -> &'static str {
    match lost.kind {
        _ if !lost.effective => lang.pick("아무것도 바꾸지 않은 클릭", "Changed nothing"),
        ClickKind::Open => lang.pick("따로 열 필요가 없던 칸", "A cell that needed no click"),
        ClickKind::Flag => lang.pick("도움이 안 된 깃발", "A flag that saved no click"),
        ClickKind::Chord => lang.pick("도움이 안 된 둘레 열기", "A chord that saved no click"),
    }
}

/// Each cause with the clicks that it lost, in the order in which they first occur.
pub fn causes(lang: Lang, lost: &[LostClick]) -> Vec<(&'static str, usize)> {
    let mut causes: Vec<(&str, usize)> = Vec::new();
    for click in lost {
        match causes.iter_mut().find(|(name, _)| *name == cause(lang, click)) {
            Some((_, count)) => *count += click.loss,
            None => causes.push((cause(lang, click), click.loss)),
        }
    }
    causes
}
