//! The Minesweeper lessons and puzzles.

use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::learn::{InvalidPuzzle, Lesson, PuzzleBoard, Task, Theme};

use crate::{Lang, Say, plural};

pub const fn theme_name(lang: Lang, theme: Theme) -> &'static str {
    match theme {
        Theme::OneNumber => lang.pick("숫자 하나", "One number"),
        Theme::OneOne => lang.pick("1-1 패턴", "The 1-1 pattern"),
        Theme::OneTwo => lang.pick("1-2 패턴", "The 1-2 pattern"),
        Theme::OneTwoOne => lang.pick("1-2-1 패턴", "The 1-2-1 pattern"),
        Theme::OneTwoTwoOne => lang.pick("1-2-2-1 패턴", "The 1-2-2-1 pattern"),
        Theme::Reduction => lang.pick("찾은 지뢰 빼기", "Taking off known mines"),
        Theme::Chain => lang.pick("연쇄 추론", "Chains"),
        Theme::Count => lang.pick("남은 지뢰 세기", "The mine count"),
    }
}

impl Say for Theme {
    fn say(&self, lang: Lang) -> String {
        theme_name(lang, *self).into()
    }
}

pub const fn lesson_title(lang: Lang, lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Numbers => lang.pick("숫자의 뜻", "What a number means"),
        Lesson::Flags => lang.pick("깃발", "Flags"),
        Lesson::Chording => lang.pick("둘레 열기", "Chording"),
        Lesson::Reasoning(theme) => theme_name(lang, theme),
        Lesson::Guess => lang.pick("반반과 가장 좋은 찍기", "50/50s and the best guess"),
    }
}

/// A lesson's one idea, in two sentences.
pub const fn lesson_idea(lang: Lang, lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Numbers => lang.pick(
            "숫자는 둘레의 여덟 칸에 있는 지뢰의 수이고, 깃발은 이미 찾은 지뢰입니다. \
             숫자만큼 지뢰를 찾았다면 그 둘레의 나머지 칸은 열어도 안전합니다.",
            "A number counts the mines in the eight cells around it, and a flag marks a mine that has been found. \
             Once a number has all its mines, its other cells are safe to open.",
        ),
        Lesson::Flags => lang.pick(
            "숫자에 닿은 닫힌 칸이 딱 그 숫자만큼이면 그 칸은 모두 지뢰입니다. 잊지 않도록 깃발을 꽂아 두세요.",
            "When a number touches just that many closed cells, they are all mines. \
             Put a flag on each, so that you need not remember them.",
        ),
        Lesson::Chording => lang.pick(
            "숫자만큼 깃발을 꽂은 뒤 그 숫자를 누르면 나머지 이웃 칸이 한꺼번에 열립니다. \
             빠른 사람은 대부분의 칸을 이렇게 엽니다.",
            "When a number has all its flags, press the number to open its other cells at once. \
             This is called chording, and it saves most of your clicks.",
        ),
        Lesson::Reasoning(theme) => theme_idea(lang, theme),
        Lesson::Guess => lang.pick(
            "1 둘레의 여덟 칸은 8분의 1, 3 둘레는 8분의 3이 지뢰이니, 확실한 칸이 없으면 확률이 가장 낮은 칸을 고르세요. \
             끝까지 가릴 수 없는 두 칸은 반반이니 어느 쪽이든 바로 고르면 됩니다.",
            "When nothing is certain, pick the least likely mine: of eight closed cells around a 1 each is 1 in 8, \
             and around a 3 each is 3 in 8. Two cells that nothing can tell apart are a 50/50, so just pick one.",
        ),
    }
}

const fn theme_idea(lang: Lang, theme: Theme) -> &'static str {
    match theme {
        Theme::OneNumber => lang.pick(
            "먼저 닫힌 칸이 딱 숫자만큼 남은 숫자를 찾아 깃발을 꽂으세요. \
             그 깃발로 지뢰가 다 채워진 숫자가 있으면 그 나머지 칸은 안전합니다.",
            "First find a number with just enough closed cells, and flag them. \
             Then find a number that those flags fill: its other cells are safe.",
        ),
        Theme::OneOne => lang.pick(
            "한 1의 닫힌 칸이 모두 옆의 1에도 닿아 있으면 두 1은 같은 지뢰를 가리킵니다. \
             그러니 옆의 1에만 닿은 칸은 안전합니다.",
            "When every closed cell of a 1 also touches the 1 beside it, both count the same mine. \
             So a cell that touches only the second 1 is safe.",
        ),
        Theme::OneTwo => lang.pick(
            "1과 2가 함께 닿은 칸에는 지뢰가 하나까지만 들어가므로 2에만 닿은 칸은 지뢰입니다. \
             2의 다른 지뢰가 1을 채우니 1에만 닿은 칸은 안전합니다.",
            "The cells that a 1 and a 2 share can hold only one mine, so the cell that touches only the 2 is a mine. \
             The 2's other mine fills the 1, so a cell that touches only the 1 is safe.",
        ),
        Theme::OneTwoOne => lang.pick(
            "닫힌 칸의 벽을 따라 놓인 1-2-1은 1-2를 양쪽에서 읽은 것입니다. \
             두 1의 앞은 지뢰이고, 세 숫자에 닿은 나머지 칸은 안전합니다.",
            "A 1-2-1 along a wall of closed cells is a 1-2 read from both ends. \
             The cell facing each 1 is a mine, and the other cells that the three touch are safe.",
        ),
        Theme::OneTwoTwoOne => lang.pick(
            "닫힌 칸의 벽을 따라 놓인 1-2-2-1은 1-2 둘이 마주 본 것입니다. \
             두 2의 앞은 지뢰이고, 네 숫자에 닿은 나머지 칸은 안전합니다.",
            "A 1-2-2-1 along a wall of closed cells is two 1-2s that meet. \
             The cell facing each 2 is a mine, and the other cells that the four touch are safe.",
        ),
        Theme::Reduction => lang.pick(
            "이미 찾은 지뢰는 숫자에서 빼고 읽으세요. 깃발 하나에 닿은 2는 1이 되고, 그러면 숨어 있던 1-1이나 1-2가 보입니다.",
            "Take the mines that you know off each number, so that a 2 beside one flag reads as a 1. \
             A hidden 1-1 or 1-2 then appears.",
        ),
        Theme::Chain => lang.pick(
            "패턴이 보이지 않으면 한 칸을 지뢰라고 치고 숫자를 차례로 따라가 보세요. \
             맞출 수 없는 숫자가 나오면 그 칸은 안전합니다.",
            "When no pattern fits, suppose that one cell is a mine, and follow what that forces from number to number. \
             If some number cannot be met, the cell is safe.",
        ),
        Theme::Count => lang.pick(
            "판이 끝나 갈 때는 남은 지뢰 수도 단서입니다. \
             보이는 숫자들을 채우는 데 남은 지뢰가 모두 든다면 그 밖의 칸은 안전합니다.",
            "Near the end, the number of mines left is a clue too. \
             If the numbers in view need all of them, every other cell is safe.",
        ),
    }
}

pub const fn task(lang: Lang, task: &Task) -> &'static str {
    match task {
        Task::Settle => lang.pick(
            "확실히 안전한 칸과 확실한 지뢰를 모두 표시하세요.",
            "Mark every cell that is certainly safe, or certainly a mine.",
        ),
        Task::Flag => lang.pick("확실한 지뢰에 모두 깃발을 꽂으세요.", "Flag every certain mine."),
        Task::Open => lang.pick(
            "안전한 칸을 모두 여세요. 1 둘레에 닫힌 칸이 하나뿐이면 그 칸은 지뢰입니다.",
            "Open every safe cell. If a 1 touches only one closed cell, that cell is its mine.",
        ),
        Task::Chord => lang.pick("숫자를 눌러서 안전한 칸을 모두 여세요.", "Open every safe cell by pressing numbers."),
        Task::Guess(_) => {
            lang.pick("지뢰일 확률이 가장 낮은 칸을 고르세요.", "Pick a cell that is least likely to be a mine.")
        }
    }
}

/// What is said of a layout that refutes a call.
pub const fn refuted(lang: Lang, called: Finding) -> &'static str {
    match called {
        Finding::Safe => lang.pick(
            "안전하다고 할 수 없습니다. 이 배치는 모든 숫자에 맞는데 그 칸에 지뢰가 있습니다.",
            "It is not certainly safe. This layout fits every number, and has a mine there.",
        ),
        Finding::Mine => lang.pick(
            "지뢰라고 할 수 없습니다. 이 배치는 모든 숫자에 맞는데 그 칸에 지뢰가 없습니다.",
            "It is not certainly a mine. This layout fits every number, and has no mine there.",
        ),
    }
}

messages! {
    drill_task { "표시된 숫자로 확실해지는 칸을 찾으세요.", "Mark the cells that the outlined numbers make certain." }
    mark_as { "누른 칸을", "Mark cells as" }
    safe { "안전", "Safe" }
    mine { "지뢰", "Mine" }
    other_mark_by_mouse {
        "오른쪽 클릭은 반대로 표시합니다. 키보드: Enter 안전, F 지뢰.",
        "A right click gives the other mark. Keys: Enter for safe, F for a mine."
    }
    other_mark_by_touch { "길게 누르면 반대로 표시합니다.", "A long press gives the other mark." }
    to_find(cells: usize) { "찾을 칸 {cells}", "{cells} to find" }
    mines_left(mines: usize) { "남은 지뢰 {mines}", "{mines} mine{s} left", s = plural(mines) }
    right(cells: usize) { "맞습니다. {cells}칸 남았습니다.", "Right. {cells} more to find." }
    solved { "모두 맞혔습니다!", "Solved!" }
    finished { "모두 찾았습니다.", "That is all of them." }
    good_guess { "좋은 선택입니다. 이보다 안전한 칸은 없습니다.", "A good guess: no cell is safer." }
    poor_guess(risk: &str, least: &str) {
        "그 칸이 지뢰일 확률은 {risk}입니다. {least}인 칸이 있습니다.",
        "That cell's chance of a mine is {risk}. There is one at {least}."
    }
    must_chord { "안전한 칸이 맞습니다. 이번에는 그 옆의 숫자를 눌러서 여세요.", "It is safe. This time, open it by pressing a number beside it." }
    too_few_flags { "이 숫자의 지뢰에 먼저 깃발을 모두 꽂으세요.", "Flag all of this number's mines first." }
    not_certain { "그 칸은 그렇다고 단정할 수 없습니다.", "That is not certain." }
    try_again { "다시 해 보기", "Try again" }
    hint { "힌트", "Hint" }
    next_step { "다음 단계", "Next step" }
    show_layout { "반례 배치 보기", "Show a counterexample" }
    possible_layout { "있을 수 있는 배치", "A possible layout" }
    no_layout { "이 수에 어긋나는 배치는 없습니다.", "This move has no counterexample." }
    play_no_guess(level: &str) { "찍기 없는 {level} 한 판", "Play a no-guess {level} game" }
    first_lesson_offer { "처음인가요?", "First time?" }
    take_first_lesson { "1분 만에 배우기", "Take a lesson" }
    nothing_to_drill {
        "이 게임에는 논리로 찾을 수 있었던 칸이 없었거나, 리플레이가 이 기기에 없습니다.",
        "Logic could not have found a cell in that position, or the game's replay is not on this device."
    }

    puzzle_about { "작은 퍼즐과 그 답을 출력", "Print small puzzles, with their answers" }
    theme_help { "퍼즐을 푸는 데 필요한 추론", "The reasoning that the puzzles need" }
    count_help { "만들 퍼즐의 수", "How many puzzles to make" }
    seed_help { "같은 시드는 같은 퍼즐을 만듦 (기본값: 무작위)", "The same seed gives the same puzzles (default: random)" }
    puzzle_heading(theme: &str, rating: u16, mines: usize) {
        "{theme}, 레이팅 {rating}, 지뢰 {mines}개", "{theme}, rated {rating}, {mines} mine{s}", s = plural(mines)
    }
    puzzle_legend {
        "왼쪽이 문제, 오른쪽이 답입니다. . 닫힌 칸   o 안전   * 지뢰",
        "Each puzzle is on the left, and its answer on the right.   . closed   o safe   * mine"
    }
    too_large(side: usize) { "퍼즐의 가로와 세로는 {side}칸까지입니다.", "A puzzle has at most {side} cells on a side." }
}

impl Say for InvalidPuzzle {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable => {
                lang.pick("퍼즐 링크가 잘렸거나 잘못 적혔습니다.", "The puzzle's link is cut short or mistyped.").into()
            }
            Self::TooLarge => too_large(lang, PuzzleBoard::MAX_LINKED_SIDE),
            Self::NothingSafe => {
                lang.pick("이 판에는 확실히 안전한 칸이 없습니다.", "No cell of this board is certainly safe.").into()
            }
        }
    }
}
