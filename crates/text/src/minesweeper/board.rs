//! What a screen reader says of a Minesweeper board.

use oraksil_minesweeper::Tile;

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
    marked_clue { "단서로 표시됨", "marked as a clue" }
    marked_safe { "안전한 칸으로 표시됨", "marked as safe" }
    marked_mine { "지뢰로 표시됨", "marked as a mine" }
    marked_guess { "찍을 칸으로 표시됨", "marked as the guess" }
    marked_start { "여기서 시작", "start here" }
}
