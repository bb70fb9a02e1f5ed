//! The terminal program's menu, help and file errors.

use std::fmt::Display;

use crate::{Lang, common};

messages! {
    about {
        "터미널에서 즐기는 지뢰찾기, 숫자야구, 볼링 점수판. 명령 없이 실행하면 메뉴가 나옵니다.",
        "Minesweeper, number baseball and a bowling scoreboard. With no command, offers a menu of the games."
    }
    after_help {
        "기록은 사용자 데이터 폴더에 저장됩니다. ORAKSIL_HOME으로 위치를 바꾸고, NO_COLOR로 색을 끌 수 있습니다.",
        "Records are kept in your data folder, or in ORAKSIL_HOME if it is set. NO_COLOR turns colour off."
    }
    lang_help { "언어 (기본값: 시스템 언어)", "Language (default: the locale's)" }
    json_help { "결과를 한 줄에 JSON 객체 하나씩 출력", "Print results as one JSON object a line" }
    minesweeper_help {
        "지뢰찾기를 하거나, 판을 만들고 분석하고 복기하기",
        "Play Minesweeper, or deal, analyse and review its boards"
    }
    baseball_help { "숫자야구를 하거나, 최적의 수 물어보기", "Play number baseball, or ask for the optimal guess" }
    bowling_help { "볼링 점수를 기록하거나, 점수표 읽기", "Keep a bowling score, or read a sheet of games" }
    backup_help { "모든 기록을 새 백업 파일에 저장", "Save every record to a new backup file" }
    restore_help { "백업 파일의 기록을 합치기", "Merge in the records of a backup file" }
    backup_file_help { "웹 앱과 주고받을 수 있는 백업 파일", "The backup file, which the web app also saves and opens" }
    backed_up(file: &str) { "{file}에 백업했습니다.", "Backed up to {file}." }

    unknown_argument(argument: &str) { "알 수 없는 명령이나 옵션입니다: {argument}", "There is no such command or option: {argument}" }
    conflicting_arguments(one: &str, other: &str) { "함께 쓸 수 없습니다: {one}, {other}", "These cannot be used together: {one}, {other}" }
    invalid_value(argument: &str, value: &str) { "{argument}에 쓸 수 없는 값입니다: {value}", "{argument} cannot be {value}" }
    missing_value(argument: &str) { "빠진 값이 있습니다: {argument}", "A value is missing: {argument}" }
    see_help { "사용법은 --help로 볼 수 있습니다.", "For more, try --help." }

    menu {
        "오락실\n1. 지뢰찾기  2. 숫자야구  3. 볼링  4. 종료",
        "Oraksil\n1. Minesweeper  2. Number baseball  3. Bowling  4. Quit"
    }
    menu_prompt { "번호를 고르세요:", "Choose a number:" }
    menu_range { "1부터 4까지의 번호를 입력하세요.", "Type a number from 1 to 4." }

    line_too_long(megabytes: usize) {
        "입력 한 줄은 {megabytes} MB를 넘을 수 없습니다.", "A line of input can be at most {megabytes} MB."
    }
    cannot_read(file: &dyn Display, cause: &dyn Display) {
        "{file} 파일을 읽을 수 없습니다: {cause}", "Cannot read {file}: {cause}"
    }
    cannot_write(file: &dyn Display, cause: &dyn Display) {
        "{file} 파일을 쓸 수 없습니다: {cause}", "Cannot write {file}: {cause}"
    }
}

pub fn menu_refusal(lang: Lang) -> String {
    format!("{} {}", common::invalid_input(lang), menu_range(lang))
}
