//! What the first rows under a header show about its columns.

use oraksil_bowling::FRAMES;

use crate::{
    cell::{self, MOST_FOR_A_FRAME},
    grid::Row,
};

/// So many rows under a header help to tell what its columns are.
pub const ROWS: usize = 40;
pub const PERFECT_GAME: u32 = 300;
/// A higher number is a date, a fee or a telephone number.
pub const MOST_PINS: u32 = 9_999;

fn is_number_of_pins(cell: &str) -> bool {
    cell::number(cell).is_some_and(|number| number > MOST_FOR_A_FRAME.into() && number <= MOST_PINS.into())
}

/// Whether a row has a number too high for any frame, ball or game of a header.
pub fn has_scores(row: Row) -> bool {
    row.filled().any(|(_, cell)| is_number_of_pins(cell))
}

pub fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric)
}

/// The first rows that have scores, as far as the next row of words.
pub fn first_games<'a>(below: &[Row<'a>]) -> Vec<Row<'a>> {
    let is_words = |row: Row| row.filled().filter(|(_, cell)| cell.starts_with(char::is_alphabetic)).count() > 2;
    let rows = below.iter().copied().take(ROWS).skip_while(|&row| !has_scores(row));
    rows.take_while(|&row| has_scores(row) || !is_words(row)).filter(|&row| has_scores(row)).collect()
}

pub fn numbers(rows: &[Row], column: usize) -> impl Iterator<Item = f64> {
    rows.iter().filter_map(move |row| cell::number(row.get(column)))
}

pub fn has_numbers_of_pins(rows: &[Row], column: usize) -> bool {
    rows.iter().any(|row| is_number_of_pins(row.get(column)))
}

/// Whether the column has a number that may be a game's score.
pub fn has_bowled(rows: &[Row], column: usize) -> bool {
    rows.iter().filter_map(|row| cell::points(row.get(column))).any(|score| u32::from(score.get()) > MOST_FOR_A_FRAME)
}

/// Whether most of the column's cells are scores, and it has some.
pub fn holds_only_games(rows: &[Row], column: usize) -> bool {
    let mut filled = rows.iter().map(|row| row.get(column)).filter(|cell| !cell::is_not_bowled(cell));
    has_bowled(rows, column) && mostly(&mut filled, |cell| cell::points(cell).is_some())
}

/// Whether the row's numbers in two or more of `parts` come to the one in `total`.
pub fn adds_up(row: Row, parts: &[usize], total: usize) -> bool {
    let scores: Vec<_> = parts.iter().filter_map(|&column| cell::number(row.get(column))).collect();
    scores.len() > 1 && cell::number(row.get(total)) == Some(scores.iter().sum())
}

/// Whether the cells can be neither the balls of frames, such as 72 or 100, nor their running totals.
pub fn could_be_no_frames(row: Row, columns: &[usize]) -> bool {
    let numbers = columns.iter().take(FRAMES - 1).filter_map(|&column| cell::whole_number(row.get(column)));
    let is_running_total =
        cell::whole_number(row.get(columns.first().copied())).is_some_and(|first| first <= MOST_FOR_A_FRAME);
    !is_running_total && numbers.into_iter().any(|number| (101..=PERFECT_GAME).contains(&number))
}

/// Whether more than half of the items pass the test.
pub fn mostly<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.map(|item| if test(item) { 1 } else { -1 }).sum::<i32>() > 0
}
