//! The lines of a text format.

use std::borrow::Cow;

use oraksil_minesweeper::files::FileError;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// With the spaces at its ends, which in a row may be cells.
    pub untrimmed: &'a str,
}

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lines that are not blank.
pub fn of(text: &str) -> impl Iterator<Item = Line<'_>> {
    with_blank(text).filter(|line| !line.text.is_empty())
}

pub fn with_blank(text: &str) -> impl Iterator<Item = Line<'_>> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let line =
        |(text, number): (_, usize)| Line { number, text: str::trim(text), untrimmed: text.trim_end_matches('\r') };
    text.split(ending).zip(1..).map(line)
}

impl Line<'_> {
    pub fn unreadable(self) -> FileError {
        FileError::UnreadableLine(self.number)
    }

    /// The symbols of a row of a board, which may be set apart by spaces or commas.
    pub fn row(self, width: usize) -> Result<impl Iterator<Item = char>, FileError> {
        let symbols = self.text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',');
        match symbols.clone().count() {
            found if found == width => Ok(symbols),
            found => Err(FileError::RowLength { line: self.number, expected: width, found }),
        }
    }
}
