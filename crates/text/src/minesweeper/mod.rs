//! The words of Minesweeper that the page and the terminal share.

pub mod analysis;
pub mod board;
pub mod budget;
pub mod clicks;
pub mod coach;
pub mod figures;
pub mod learn;
pub mod play;
pub mod reading;
pub mod records;
pub mod review;
pub mod terminal;

use oraksil_minesweeper::{Deal, Grade, InvalidLayout, InvalidMbf, InvalidSize, Level, Preset, Setup, TooManyMines};

use crate::{Lang, Say, plural};

pub const fn level_name(lang: Lang, level: Level) -> &'static str {
    match level {
        Level::Beginner => lang.pick("초급", "Beginner"),
        Level::Intermediate => lang.pick("중급", "Intermediate"),
        Level::Expert => lang.pick("고급", "Expert"),
    }
}

pub const fn preset_name(lang: Lang, preset: Preset) -> &'static str {
    match preset {
        Preset::Level(level) => level_name(lang, level),
        Preset::Evil => lang.pick("지옥", "Evil"),
    }
}

pub const fn grade_name(lang: Lang, grade: Grade) -> &'static str {
    match grade {
        Grade::Pairs => lang.pick("두 숫자", "Pairs"),
        Grade::Chain => lang.pick("연쇄", "Chain"),
        Grade::Count => lang.pick("지뢰 수", "Count"),
    }
}

/// A level's name, or a custom board's size and mines.
pub fn setup_name(lang: Lang, setup: Setup) -> String {
    match setup.level() {
        Some(level) => level_name(lang, level).into(),
        None => dimensions(lang, setup.size().width(), setup.size().height(), setup.mines()),
    }
}

pub const fn deal_name(lang: Lang, deal: Deal) -> &'static str {
    match deal {
        Deal::Classic => lang.pick("클래식", "Classic"),
        Deal::Opening => lang.pick("빈칸 시작", "Opening"),
        Deal::NoGuess => lang.pick("찍기 없음", "No guessing"),
        Deal::Graded(Grade::Pairs) => lang.pick("찍기 없음 · 두 숫자", "No guessing, needs pairs"),
        Deal::Graded(Grade::Chain) => lang.pick("찍기 없음 · 연쇄", "No guessing, needs a chain"),
        Deal::Graded(Grade::Count) => lang.pick("찍기 없음 · 지뢰 수", "No guessing, needs the count"),
    }
}

pub const fn deal_promise(lang: Lang, deal: Deal) -> &'static str {
    match deal {
        Deal::Classic => lang.pick("첫 칸은 안전합니다.", "The first cell is safe."),
        Deal::Opening => lang.pick("첫 칸에서 넓은 자리가 열립니다.", "The first cell opens an area."),
        Deal::NoGuess => lang.pick("논리만으로 끝까지 풀 수 있습니다.", "Logic alone clears the board."),
        Deal::Graded(Grade::Pairs) => {
            lang.pick("숫자 둘을 함께 봐야 풀리는 곳이 있습니다.", "Somewhere it takes two numbers together.")
        }
        Deal::Graded(Grade::Chain) => {
            lang.pick("숫자 셋 이상을 이어야 풀리는 곳이 있습니다.", "Somewhere it takes three or more numbers.")
        }
        Deal::Graded(Grade::Count) => {
            lang.pick("남은 지뢰 수를 세어야 풀리는 곳이 있습니다.", "Somewhere you must count the mines left.")
        }
    }
}

/// A time to the millisecond, such as `49.250 s`.
pub fn time(lang: Lang, millis: u32) -> String {
    format!("{}.{:03}{}", millis / 1000, millis % 1000, lang.pick("초", " s"))
}

messages! {
    dimensions(width: usize, height: usize, mines: usize) {
        "{width}×{height}, 지뢰 {mines}개", "{width}×{height}, {mines} mine{s}", s = plural(mines)
    }
    cells_opened(count: usize) { "{count}칸을 열었습니다", "{count} cell{s} opened", s = plural(count) }
    mines_left { "남은 지뢰", "Mines left" }
    you_won { "이겼습니다!", "You won!" }
    you_lost { "지뢰를 밟았습니다", "You hit a mine" }
    new_best_time { "최고 기록!", "New best time!" }
    daily { "오늘의 퍼즐", "Daily puzzle" }
    too_many_mines(most: usize) {
        "이 판에는 지뢰를 {most}개까지 놓을 수 있습니다.", "This board has room for at most {most} mine{s}.",
        s = plural(most)
    }
}

impl Say for TooManyMines {
    fn say(&self, lang: Lang) -> String {
        too_many_mines(lang, self.most)
    }
}

impl Say for InvalidSize {
    fn say(&self, lang: Lang) -> String {
        lang.pick("가로와 세로는 각각 1칸에서 255칸까지입니다.", "The width and the height must each be from 1 to 255.")
            .into()
    }
}

impl Say for InvalidLayout {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::MineOffBoard => lang.pick("판 밖에 놓인 지뢰가 있습니다.", "A mine is off the board."),
            Self::RepeatedMine => lang.pick("한 칸에 지뢰가 둘 있습니다.", "Two mines share a cell."),
            Self::NoSafeCell => lang.pick("모든 칸이 지뢰입니다.", "Every cell is a mine."),
        }
        .into()
    }
}

impl Say for InvalidMbf {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::WrongLength => lang
                .pick(
                    "판 데이터가 잘렸거나 길이가 지뢰 수와 맞지 않습니다.",
                    "The board is cut short, or its length does not match its number of mines.",
                )
                .into(),
            Self::Size(error) => error.say(lang),
            Self::Layout(error) => error.say(lang),
        }
    }
}
