//! The link that opens a position on the analysis board. It carries the position's `.mine` text.

use oraksil_link::Format;
use oraksil_minesweeper::files::{Diagram, FileError};
use oraksil_minesweeper::reading::Reading;

use crate::mine;

const PLACE: &str = "#/review/board/";
/// With room for the largest board.
const TEXT: Format<String> = Format::new("minesweeper position 1", 70_000);

/// The link from `#/` on.
pub fn write(diagram: &Diagram) -> String {
    format!("{PLACE}{}", TEXT.pack(&mine::write(diagram)).expect("the largest board is within the limit"))
}

/// `None` if `address` is no link to a position.
pub fn read(address: &str) -> Option<Result<Reading, FileError>> {
    let (_, token) = address.split_once(PLACE)?;
    Some(TEXT.unpack(token).or(Err(FileError::DamagedCode)).and_then(|text| mine::read(text.as_bytes())))
}
