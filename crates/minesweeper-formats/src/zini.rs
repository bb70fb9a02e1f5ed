//! The board strings of LlamaSweeper and the ZiNi calculator, such as `b=3&m=0g21…`. `b` is a level from 1 to 3, or
//! else the width and the height. `m` has five cells to a base-32 digit, the first in the highest bit.

use oraksil_minesweeper::files::FileError;
use oraksil_minesweeper::{Layout, Level, Size};

const CELLS_PER_DIGIT: usize = 5;

/// `None` if `word`, which may be a whole address, is no such string.
pub fn read(word: &str) -> Option<Result<Layout, FileError>> {
    let parameter = |name| word.split(['?', '&', '#']).find_map(|part| part.strip_prefix(name));
    let (board, mines) = (parameter("b=")?, parameter("m=")?);
    Some(layout(board, mines.trim_end_matches(|last: char| !last.is_ascii_alphanumeric())))
}

fn layout(board: &str, mines: &str) -> Result<Layout, FileError> {
    let digits: Vec<u32> =
        mines.chars().map(|it| it.to_digit(32)).collect::<Option<_>>().ok_or(FileError::DamagedCode)?;
    let size = sizes(board).find(|size| size.area().div_ceil(CELLS_PER_DIGIT) == digits.len());
    let size = size.ok_or(FileError::DamagedCode)?;
    let is_mine = |cell: &usize| digits[cell / CELLS_PER_DIGIT] << (cell % CELLS_PER_DIGIT) & 0b1_0000 != 0;
    Ok(Layout::new(size, (0..size.area()).filter(is_mine))?)
}

/// The sizes that `board` may mean. Nothing parts the width from the height, which is padded to be at least as long.
fn sizes(board: &str) -> impl Iterator<Item = Size> {
    let level = ["1", "2", "3"].into_iter().zip(Level::ALL).find(|(number, _)| *number == board);
    let custom = (1..=3.min(board.len() / 2)).rev().filter_map(|digits| {
        let (width, height) = board.split_at_checked(digits)?;
        Size::new(width.parse().ok()?, height.parse().ok()?).ok()
    });
    level.map(|(_, level)| level.setup().size()).into_iter().chain(custom)
}
