//! Reading a position from a screenshot or from text.

use oraksil_minesweeper::reading::{MAX_MEGAPIXELS, PictureError};
use oraksil_minesweeper::{Cell, Size};

use crate::{Lang, Say, plural};

messages! {
    command_help { "스크린샷이나 글에서 판 읽기", "Read the board in a screenshot or a text" }
    file_help { "그림, 글자로 쓴 판, 또는 게임 ID가 든 파일", "A picture, a board as text, or a file with a game ID in it" }
    ambiguous_help {
        "열린 빈칸으로도 닫힌 칸으로도 읽히는 기호의 뜻", "What a symbol means that could be an open blank or a closed cell"
    }
    mines_help { "전체 지뢰 수 (기본값: 파일의 값, 또는 표준 크기의 값)", "The mine total (default: the file's, or a standard size's)" }
    if_not(option: &str) { "아니라면 {option} 옵션을 주세요.", "If that is wrong, add {option}." }
    check_cells(places: &str) {
        "확실하지 않은 칸이 있습니다. 그림과 비교해 보세요 (행,열): {places}",
        "Some cells are in doubt. Compare them with the picture (row,column): {places}"
    }
    contradiction_at(places: &str) {
        "읽은 숫자가 서로 맞지 않습니다. 다음 칸을 잘못 읽었을 수 있습니다 (행,열): {places}",
        "The numbers that were read contradict each other. These cells may be misread (row,column): {places}"
    }
    safe_for_any_total(places: &str) { "지뢰 수와 상관없이 안전한 칸 (행,열): {places}", "Safe whatever the total (row,column): {places}" }
    mined_for_any_total(places: &str) { "지뢰 수와 상관없이 지뢰인 칸 (행,열): {places}", "Mines whatever the total (row,column): {places}" }
    give_the_total(width: usize, height: usize) {
        "이 {width}×{height} 판의 전체 지뢰 수를 알 수 없습니다. 확률을 보려면 --mines N으로 알려 주세요.",
        "The mine total of this {width}×{height} board is not known. For the odds, give it with --mines N."
    }

    invitation {
        "다른 지뢰찾기에서 막혔나요? 스크린샷을 붙여 넣거나 숫자를 그리면 안전한 칸을 찾아 드립니다.",
        "Stuck in another Minesweeper? Paste a screenshot, or draw the numbers, to see the safe move."
    }
    read_screenshot { "스크린샷 읽기", "Read a screenshot" }
    how_to_bring {
        "스크린샷은 붙여넣거나 끌어다 놓아도 되고, 이 기기 밖으로 나가지 않습니다.",
        "You can also paste or drop a screenshot. It never leaves this device."
    }
    in_progress { "읽는 중…", "Reading…" }
    screenshot { "스크린샷에서 찾은 판", "The board found in your screenshot" }
    compare {
        "그림과 비교해 보세요. 잘못 읽은 칸은 눌러서 고칠 수 있습니다.",
        "Compare the board with your picture. Press a misread cell to correct it."
    }
    in_doubt(count: usize) {
        "{count}칸이 확실하지 않습니다. 코치의 답을 믿기 전에 확인해 주세요.",
        "{count} cell{s} may be misread. Check before you trust the advice.", s = plural(count)
    }
    what_is_it(place: &str) { "{place}은 무엇인가요?", "What is at {place}?" }
    enlarged { "이 칸을 확대한 그림", "That cell, enlarged" }
    also_alike(count: usize) { "똑같이 생긴 {count}칸도 함께", "Also the {count} that look{s} like it", s = if count == 1 { "s" } else { "" } }
    put_away { "그림 닫기", "Put the picture away" }
    it_is_open { "열린 빈칸입니다", "It is open" }
    it_is_closed { "닫힌 칸입니다", "It is closed" }
    change_the_total { "다르다면 아래에서 고쳐 주세요.", "Change it below if yours differs." }
    ask_the_total {
        "지뢰는 모두 몇 개인가요? 아래에 적으면 모든 칸의 확률과 최선의 수를 알려 드립니다.",
        "How many mines does the board have in all? Enter it below for every cell's odds and the best guess."
    }
    safe_for_any { "지뢰 수와 상관없이 안전한 칸이 있습니다.", "There is a safe move, whatever the mine total." }
    nothing_safe_for_any { "숫자만으로는 안전한 칸을 찾을 수 없습니다.", "The numbers alone prove no cell safe." }
    depends_on_total { "숫자만으로는 이 칸을 알 수 없습니다.", "The numbers alone do not settle this cell." }
    counting { "경우의 수를 세는 중…", "Counting the layouts…" }
    share_title { "이 판 공유하기", "Share this position" }
    link_help {
        "링크를 열면 이 판과 코치의 답이 보입니다. 그림은 들어가지 않습니다.",
        "Whoever opens the link sees this board and the coach's answer. It holds no picture."
    }

    standard_total(width: usize, height: usize, mines: usize) {
        "{width}×{height} 판은 보통 지뢰가 {mines}개여서 그렇게 계산했습니다.",
        "A {width}×{height} board usually has {mines} mine{s}, so that total is used.", s = plural(mines)
    }
    too_large(megapixels: usize) {
        "그림이 너무 큽니다. {megapixels}메가픽셀까지 읽을 수 있습니다.",
        "The picture is too large: the limit is {megapixels} million pixels."
    }
    undecodable {
        "그림을 열 수 없습니다. 손상되었거나 지원하지 않는 형식입니다. PNG나 JPEG로 저장해 보세요.",
        "The picture cannot be opened: it is damaged, or of an unknown kind. Try saving it as PNG or JPEG."
    }
    no_board {
        "그림에서 지뢰찾기 판을 찾지 못했습니다. 화면을 찍은 사진 말고, 판 전체가 보이는 스크린샷을 써 주세요.",
        "No Minesweeper board was found in the picture. Use a screenshot that shows the whole board, not a photo of a screen."
    }
    cut_off {
        "판이 그림 가장자리에서 잘렸습니다. 판 전체가 보이게 다시 찍어 주세요.",
        "The board runs off the edge of the picture. Take a screenshot that shows all of it."
    }
    illegible {
        "판은 찾았지만 숫자가 서로 맞지 않습니다. 판 전체가 가려지지 않고 크게 보이는 스크린샷을 써 주세요.",
        "A board was found, but its numbers do not fit together. Use a larger screenshot, with all of the board uncovered."
    }
}

/// Says how a symbol with two possible meanings was read.
pub fn taken_as(lang: Lang, symbol: char, is_open: bool) -> String {
    let symbol = if symbol == ' ' { lang.pick("공백", "A space").into() } else { format!("‘{symbol}’") };
    match (lang, is_open) {
        (Lang::Ko, true) => format!("{symbol} 기호는 닫힌 칸일 수도 있지만, 열린 빈칸으로 읽었습니다."),
        (Lang::Ko, false) => format!("{symbol} 기호는 열린 빈칸일 수도 있지만, 닫힌 칸으로 읽었습니다."),
        (Lang::En, true) => format!("{symbol} is read as an open blank, though it could be a closed cell."),
        (Lang::En, false) => format!("{symbol} is read as a closed cell, though it could be an open blank."),
    }
}

/// Cells as `row,column`, for the terminal.
pub fn places(size: Size, cells: &[Cell]) -> String {
    let places = cells.iter().map(|&cell| size.row_and_column(cell)).map(|(row, column)| format!("{row},{column}"));
    places.collect::<Vec<_>>().join(" ")
}

impl Say for PictureError {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge => too_large(lang, MAX_MEGAPIXELS),
            Self::Undecodable => undecodable(lang).into(),
            Self::NoBoard => no_board(lang).into(),
            Self::CutOff => cut_off(lang).into(),
            Self::Illegible => illegible(lang).into(),
        }
    }
}
