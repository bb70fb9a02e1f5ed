//! MBF, also named `.abf`: where a board's mines are. [`Layout::to_mbf`] writes it.

use oraksil_minesweeper::files::{FileError, Format};
use oraksil_minesweeper::{InvalidMbf, Layout};

use crate::bytes::Bytes;
use crate::lines;

/// Reads the bytes themselves, or the spaced hexadecimal that Llamasweeper makes of them.
///
/// # Errors
/// The length does not fit the number of mines, or they make no playable board.
pub fn read(file: &[u8]) -> Result<Layout, FileError> {
    let from_hex: Option<Vec<u8>> =
        lines::decode(file).split_whitespace().map(|byte| u8::from_str_radix(byte, 16).ok()).collect();
    let file = from_hex.as_deref().unwrap_or(file);
    let [width, height, high, low] = Bytes::new(file).array()?.map(usize::from);
    let mines = high << 8 | low;
    Layout::from_mbf(file).map_err(|error| match error {
        InvalidMbf::WrongLength if mines < width * height && file.len() < 4 + 2 * mines => FileError::Truncated,
        InvalidMbf::WrongLength => FileError::Misnamed(Format::Mbf),
        InvalidMbf::Size(error) => error.into(),
        InvalidMbf::Layout(error) => error.into(),
    })
}
