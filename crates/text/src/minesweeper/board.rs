//! What a screen reader says of a Minesweeper board.

use oraksil_minesweeper::{Tile, advice::Mark};

use crate::Lang;

pub fn tile(lang: Lang, tile: Tile) -> &'static str {
    match tile {
        Tile::Closed | Tile::Pressed => lang.pick("닫힘", "Closed"),
        Tile::Flag => lang.pick("깃발", "Flag"),
        Tile::Question => lang.pick("물음표", "Question mark"),
        Tile::Open(0) => lang.pick("빈칸", "Empty"),
        Tile::Open(number) => "012345678".get(number.into()..=number.into()).unwrap_or_default(),
        Tile::Mine => lang.pick("지뢰", "Mine"),
        Tile::Exploded => lang.pick("터진 지뢰", "Exploded mine"),
        Tile::WrongFlag => lang.pick("틀린 깃발", "Wrong flag"),
    }
}

messages! {
    grid_usage { "방향키로 칸을 옮깁니다.", "Arrow keys move between cells." }
    place(row: usize, column: usize) { "{row}행 {column}열", "row {row}, column {column}" }
    odds(percent: u8) { "지뢰 확률 {percent}%", "{percent}% chance of a mine" }
}

pub fn mark(lang: Lang, mark: Mark) -> String {
    match mark {
        Mark::Clue | Mark::Support => lang.pick("단서로 표시됨", "marked as a clue"),
        Mark::Partner => lang.pick("둘째 단서로 표시됨", "marked as the second clue"),
        Mark::Shared => lang.pick("빗금 친 칸", "striped"),
        Mark::Safe | Mark::KnownSafe => lang.pick("안전한 칸으로 표시됨", "marked as safe"),
        Mark::Mine | Mark::KnownMine => lang.pick("지뢰로 표시됨", "marked as a mine"),
        Mark::SupposedSafe => lang.pick("안전하다고 가정함", "supposed to be safe"),
        Mark::SupposedMine => lang.pick("지뢰라고 가정함", "supposed to be a mine"),
        Mark::Guess => lang.pick("찍을 칸으로 표시됨", "marked as the guess"),
        Mark::Candidate(place) => return format!("{} {}", lang.pick("후보", "guess"), Mark::letter(place)),
        Mark::TossUp => lang.pick("진짜 반반", "a true 50/50"),
        Mark::Silent => lang.pick("알려 주는 것이 없는 칸", "can tell nothing"),
        Mark::Pointed => lang.pick("답변이 가리키는 칸", "marked by the answer"),
        Mark::Doubt => lang.pick("잘못 읽었을 수 있음", "may be misread"),
        Mark::Start => lang.pick("여기서 시작", "start here"),
    }
    .into()
}
