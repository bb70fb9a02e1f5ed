//! Why a file was refused.

use oraksil_minesweeper::InvalidPosition;
use oraksil_minesweeper::files::{FileError, Format, MAX_FILE_MEGABYTES, OtherRule};

use crate::{Lang, Say, plural};

messages! {
    empty { "파일이 비어 있습니다.", "The file is empty." }
    too_large(megabytes: usize) {
        "파일이 너무 큽니다. {megabytes} MB까지 읽을 수 있습니다.", "The file is too large: the limit is {megabytes} MB."
    }
    foreign {
        "지뢰찾기 판을 찾지 못했습니다. 스크린샷, 글자로 쓴 판, 게임 ID와 AVF, RMV, EVF, RAWVF, MBF, .mine 파일을 읽을 수 있습니다.",
        "This is not a Minesweeper file. What can be read is a screenshot, a board as text, a game ID, or an AVF, RMV, EVF, RAWVF, MBF or .mine file."
    }
    misnamed(format: &str) {
        "이름과 달리 {format} 형식의 파일이 아닙니다.", "Despite its name, this file is not in the {format} format."
    }
    mvf {
        "Minesweeper Clone의 MVF 리플레이는 읽을 수 없습니다. RAWVF로 변환해서 여세요.",
        "Minesweeper Clone's MVF replays cannot be read. Convert this one to RAWVF first."
    }
    bundle {
        "EVFS는 여러 리플레이를 묶은 파일입니다. 게임 하나를 EVF로 저장해서 여세요.",
        "An EVFS file is a bundle of replays. Save one of its games as EVF, and open that."
    }
    unknown_version(format: &str, version: u16) {
        "{format} {version} 버전은 읽을 수 없습니다.", "Version {version} of the {format} format cannot be read."
    }
    truncated { "파일이 중간에 잘렸습니다.", "The file is truncated: it ends before its contents do." }
    damaged_at(offset: usize) { "파일이 {offset}바이트 지점에서 손상되었습니다.", "The file is damaged at byte {offset}." }
    unreadable_line(line: usize) { "{line}번째 줄을 읽을 수 없습니다.", "Line {line} cannot be read." }
    missing_size {
        "판의 크기가 없습니다. RAWVF에는 Width와 Height가 있어야 합니다.",
        "The board's size is missing. A RAWVF file needs a Width and a Height."
    }
    row_length(line: usize, expected: usize, found: usize) {
        "{line}번째 줄은 {expected}칸이어야 하는데 {found}칸입니다.",
        "Line {line} has {found} cell{s}, but the board is {expected} wide.",
        s = plural(found)
    }
    row_count(expected: usize, found: usize) {
        "판이 {expected}행이어야 하는데 {found}행입니다.",
        "The board has {found} row{s}, but its height is given as {expected}.",
        s = plural(found)
    }
    mine_count(expected: usize, found: usize) {
        "지뢰가 {expected}개라고 적혀 있지만 판에는 {found}개가 있습니다.",
        "The board holds {found} mine{s}, but the file says {expected}.",
        s = plural(found)
    }
    damaged_code {
        "게임 ID나 링크가 잘렸거나 손상되었습니다. 전체를 다시 복사해 주세요.",
        "This game ID or link is cut short or damaged. Copy all of it again."
    }
    seed_only {
        "이 게임 ID에는 아직 지뢰가 없습니다. 첫 칸을 연 뒤 Specific 메뉴의 ID를 복사해 주세요.",
        "This game ID has no mines in it yet. Open the first cell, then copy the ID under Specific."
    }
    time_runs_backwards { "리플레이의 시간이 거꾸로 흐릅니다.", "Time runs backwards in this replay." }
    other_rules(rule: &str) {
        "다른 규칙으로 진행한 게임이라 재생할 수 없습니다: {rule}.",
        "This game cannot be played back, since its clicks follow other rules: {rule}."
    }
    unknown_mode(mode: u16) { "알 수 없는 모드 {mode}", "unknown mode {mode}" }
}

/// The refusal of the file called `name`.
pub fn refused(lang: Lang, name: &str, error: FileError) -> String {
    format!("{name}: {}", error.say(lang))
}

impl Say for FileError {
    fn say(&self, lang: Lang) -> String {
        let name = |format: Format| format.extension().to_ascii_uppercase();
        match *self {
            Self::Empty => empty(lang).into(),
            Self::TooLarge => too_large(lang, MAX_FILE_MEGABYTES),
            Self::Foreign => foreign(lang).into(),
            Self::Misnamed(format) => misnamed(lang, &name(format)),
            Self::Mvf => mvf(lang).into(),
            Self::Bundle => bundle(lang).into(),
            Self::UnknownVersion { format, version } => unknown_version(lang, &name(format), version),
            Self::Truncated => truncated(lang).into(),
            Self::DamagedAt(offset) => damaged_at(lang, offset),
            Self::UnreadableLine(line) => unreadable_line(lang, line),
            Self::MissingSize => missing_size(lang).into(),
            Self::RowLength { line, expected, found } => row_length(lang, line, expected, found),
            Self::RowCount { expected, found } => row_count(lang, expected, found),
            Self::MineCount { expected, found } => mine_count(lang, expected, found),
            Self::DamagedCode => damaged_code(lang).into(),
            Self::SeedOnly => seed_only(lang).into(),
            Self::TimeRunsBackwards => time_runs_backwards(lang).into(),
            Self::OtherRules(rule) => other_rules(lang, &rule.say(lang)),
            Self::Size(error) => error.say(lang),
            Self::Layout(error) => error.say(lang),
            Self::Position(error) => error.say(lang),
        }
    }
}

impl Say for OtherRule {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::RecursiveChords => lang.pick("연쇄 동시 클릭", "recursive chords").into(),
            Self::AutomaticFlags => lang.pick("자동 깃발", "automatic flags").into(),
            Self::ExtraLives => lang.pick("여러 목숨", "extra lives").into(),
            Self::OtherMouse => lang.pick("다른 마우스 동작", "a different mouse").into(),
            Self::Marathon => lang.pick("마라톤", "a marathon").into(),
            Self::UnknownMode(mode) => unknown_mode(lang, mode),
        }
    }
}

impl Say for InvalidPosition {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::WrongCellCount => lang.pick("칸 수가 판의 크기와 맞지 않습니다.", "The cells do not fill the board."),
            Self::ClueTooLarge => lang.pick("8보다 큰 숫자가 있습니다.", "A number is above 8."),
            Self::TooManyMines => lang.pick("지뢰가 칸보다 많습니다.", "There are more mines than cells."),
        }
        .into()
    }
}
