//! The review of a Minesweeper game, and the analysis board.

mod files;
pub mod measures;

use oraksil_minesweeper::advice::Headline;
use oraksil_minesweeper::files::Mode;

use crate::{Lang, Say, plural};
pub use files::refused;

/// The sentence that heads a review.
pub fn headline(lang: Lang, headline: Headline, mode: Mode) -> String {
    match headline {
        Headline::Unfinished => headline.say(lang),
        Headline::Won { .. } if mode.moves_mines() => won_with_moving_mines(lang).into(),
        _ if mode.moves_mines() => lost_with_moving_mines(lang).into(),
        _ => headline.say(lang),
    }
}

/// A time to a tenth of a second, such as `49.2 s`.
pub fn seconds(lang: Lang, millis: u32) -> String {
    format!("{}.{}{}", millis / 1000, millis % 1000 / 100, lang.pick("초", " s"))
}

messages! {
    other_drawings { "다른 판", "Other positions" }
    drawing(width: usize, height: usize, open: usize) {
        "{width}×{height} · 열린 칸 {open}개", "{width}×{height} · {open} open cell{s}", s = crate::plural(open)
    }
    won_with_moving_mines {
        "이겼습니다. 게임 중에 지뢰를 옮기는 모드라서 운은 판정하지 않습니다.",
        "Won, in a mode that moves mines during play, so luck is not judged."
    }
    lost_with_moving_mines {
        "졌습니다. 게임 중에 지뢰를 옮기는 모드라서 운은 판정하지 않습니다.",
        "Lost, in a mode that moves mines during play, so luck is not judged."
    }

    review { "복기", "Review" }
    analysis_board { "분석판", "Analysis" }
    reviewing { "한 수씩 살펴보는 중…", "Judging each move…" }
    replays { "리플레이", "Replays" }
    latest_games { "최근 게임", "Your latest games" }
    all_games { "모든 게임 보기", "All your games" }
    introduction {
        "한 판을 마치면 여기에 나옵니다. 복기는 한 수 한 수가 안전했는지, 찍은 것인지 알려 줍니다.",
        "Each game that you finish appears here. Its review shows which moves were safe and which were guesses."
    }
    see_an_example { "예시 보기", "See an example" }
    open_file { "파일 열기", "Open a file" }
    drop_a_file {
        "스크린샷에서는 안전한 칸을 찾아 주고, 리플레이(AVF, RMV, EVF, RAWVF)는 복기해 줍니다.",
        "Find the safe move in a screenshot, or review a replay (AVF, RMV, EVF or RAWVF)."
    }
    from_another_program { "다른 지뢰찾기에서 가져오기", "From another Minesweeper" }
    no_replay(limit: usize) {
        "이 게임의 리플레이가 없습니다. 이 브라우저에서 한 최근 {limit}판과 최고 기록, 보관한 게임만 남습니다.",
        "There is no replay of this game. This browser keeps its latest {limit} games, your best times, and the games you choose to keep."
    }
    unreadable_replay { "저장된 리플레이를 읽을 수 없습니다.", "The stored replay of this game cannot be read." }
    play_this_board { "이 판 해 보기", "Play this board" }

    play { "재생", "Play" }
    pause { "일시정지", "Pause" }
    previous_move { "이전 수", "Previous move" }
    next_move { "다음 수", "Next move" }
    timeline { "재생 위치", "Timeline" }
    speed { "속도", "Speed" }
    moves { "수순", "Moves" }
    trail { "궤적", "Trail" }
    odds { "확률", "Odds" }
    try_from_here { "여기서 다시 하기", "Try from here" }
    analyse_position { "분석하기", "Analyse" }
    keep { "보관", "Keep" }
    export { "내보내기", "Export" }
    export_evf { "리플레이 (EVF)", "Replay (EVF)" }
    export_mbf { "지뢰 배치 (MBF)", "Mine layout (MBF)" }
    export_mine { "지금 보이는 상황 (.mine)", "This position (.mine)" }
    key_moments { "주요 장면", "Key moments" }
    no_key_moments { "찍은 수도, 실수도 없었습니다.", "There was no guess and no mistake." }
    game_over { "게임이 끝난 모습입니다.", "This is how the game ended." }
    move_number(number: usize, total: usize) { "{total}수 중 {number}번째", "Move {number} of {total}" }
    hit_a_mine { "지뢰를 밟음", "Hit a mine" }
    wasted_clicks(count: usize) { "헛클릭 {count}번", "{count} wasted click{s}", s = plural(count) }
    guesses_and_mistakes { "찍기와 실수", "Guesses and mistakes" }
    hesitations { "망설임", "Hesitations" }
    played_cell { "둔 곳", "Played" }
    better_cell { "더 나은 곳", "Better" }
    clue_cells { "근거", "Clues" }
    shortcuts {
        "스페이스로 재생하고, ← →로 한 수씩 넘깁니다.", "Space plays and pauses; ← and → step through the moves."
    }

    how_to_analyse {
        "붓을 고르고 칸을 눌러 그리세요. ‘이유’를 고르고 닫힌 칸을 누르면 그 칸을 설명합니다.",
        "Choose a brush and press cells to draw. With “Why?”, press a closed cell to have it explained."
    }
    brush { "붓", "Brush" }
    brush_ask { "이유", "Why?" }
    brush_closed { "닫힘", "Closed" }
    brush_flag { "깃발", "Flag" }
    width { "가로", "Width" }
    height { "세로", "Height" }
    mines { "지뢰", "Mines" }
    clear { "비우기", "Clear" }
    clear_question { "그린 칸을 모두 지울까요?", "Clear every cell of this board?" }
    whole_number { "0 이상의 정수를 입력하세요.", "Type a whole number." }
    paste { "붙여넣기", "Paste" }
    paste_help {
        "한 줄에 한 행씩 적어 주세요. 숫자는 열린 칸, H나 #은 닫힌 칸, F는 깃발입니다. 스크린샷, 게임 ID, 링크도 됩니다.",
        "A line for each row: a digit is an open cell, H or # a closed one, and F a flag. A screenshot, a game ID or a link works too."
    }
    load { "불러오기", "Load" }
    copy { "글로 복사", "Copy as text" }
    save_position { "파일로 저장", "Save as a file" }
    only_mines_left { "닫힌 칸은 모두 지뢰입니다.", "Every closed cell is a mine." }
    cell_risk(risk: &str) { "이 칸이 지뢰일 확률은 {risk}입니다.", "This cell's chance of a mine is {risk}." }

    play_minesweeper { "지뢰찾기 하기", "Play Minesweeper" }

    command_help { "리플레이를 복기하거나 다른 형식으로 변환", "Review a replay, or convert it" }
    file_help { "AVF, RMV, EVF, RAWVF 리플레이 또는 MBF 판", "An AVF, RMV, EVF or RAWVF replay, or an MBF board" }
    export_help {
        "복기 대신 새 파일로 저장: .evf(리플레이), .mbf(지뢰 배치), .mine(마지막 상황)",
        "Write a new file instead: .evf (the replay), .mbf (its mines) or .mine (its last position)"
    }
    cannot_export {
        "리플레이는 .evf, .mbf, .mine으로, 판은 .mbf로, 상황은 .mine으로 저장할 수 있습니다.",
        "A replay can be written as .evf, .mbf or .mine, a board as .mbf, and a position as .mine."
    }
    exported(file: &str) { "{file}에 저장했습니다.", "Wrote {file}." }
    use_analyze {
        "이 파일에는 게임이 아니라 한 장면만 들어 있습니다. oraksil minesweeper analyze로 여세요.",
        "This file holds a position, not a game. Open it with: oraksil minesweeper analyze"
    }
    place(row: usize, column: usize) { "{row}행 {column}열", "row {row}, column {column}" }
}
