//! From bytes to rows of cells.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};
use encoding_rs::{Encoding, UTF_8};
use oraksil_bowling::sheet::{MAX_BYTES, SheetError};

pub const SEPARATORS: [u8; 4] = *b",;\t|";

/// As many as a spreadsheet has. Cells past them are dropped.
const MOST_COLUMNS: usize = 16_384;

/// How `.xlsx`, `.ods` and `.numbers` files begin, and how `.xls` files do.
const WORKBOOK_SIGNATURES: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

pub fn decode<'a>(bytes: &'a [u8], label: Option<&str>) -> Result<Cow<'a, str>, SheetError> {
    if bytes.len() > MAX_BYTES {
        return Err(SheetError::TooLarge);
    }
    if WORKBOOK_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return Err(SheetError::Workbook);
    }
    match label.map_or(Ok(UTF_8), encoding)?.decode(bytes) {
        (_, _, true) => Err(label.map_or(SheetError::NotUnicode, |label| SheetError::WrongEncoding(label.into()))),
        // Plain letters in UTF-16 without a byte-order mark are valid UTF-8, with a NUL beside each.
        (text, ..) if text.bytes().take(2).any(|byte| byte == 0) && label.is_none() => Err(SheetError::NotUnicode),
        (text, ..) if text.trim().is_empty() => Err(SheetError::Empty),
        (text, ..) => Ok(text),
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, SheetError> {
    // The Encoding Standard lacks the name by which Koreans know Excel's encoding.
    let standard = if label.eq_ignore_ascii_case("cp949") { "windows-949" } else { label };
    Encoding::for_label(standard.as_bytes()).ok_or_else(|| SheetError::UnknownEncoding(label.into()))
}

/// A row that has at least one cell filled.
pub struct Row {
    /// As a spreadsheet numbers it: from 1, counting empty rows.
    pub number: usize,
    /// Whether a quote that is never closed has swallowed the rows after this one.
    pub runs_on: bool,
    cells: StringRecord,
}

impl Row {
    /// A cell without its outer spaces; empty if the row or the sheet has no such column.
    pub fn get(&self, column: impl Into<Option<usize>>) -> &str {
        column.into().and_then(|column| self.cells.get(column)).map_or("", trim)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// The cells that hold something, each with its column.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(trim).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

fn trim(cell: &str) -> &str {
    match cell.as_bytes() {
        [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}')),
    }
}

pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let bytes = text.as_bytes();
    let mut reader = ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes);
    let mut cells = StringRecord::new();
    let mut number = 0;
    std::iter::from_fn(move || {
        loop {
            let from = reader.position().byte() as usize;
            // Reading valid text from memory, with rows of any length, cannot fail.
            reader.read_record(&mut cells).ok()?.then_some(())?;
            cells.truncate(MOST_COLUMNS);
            number += 1 + empty_lines_at(bytes, from);
            if cells.iter().any(|cell| !trim(cell).is_empty()) {
                let written = &bytes[from..reader.position().byte() as usize];
                let runs_on = from + written.len() == bytes.len()
                    && cells.iter().next_back().is_some_and(|last| last.trim().contains(['\r', '\n']))
                    && written.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
                // A clone would copy the room that the longest row so far has needed, for every row after it.
                let next = StringRecord::with_capacity(cells.as_slice().len() * 2, cells.len() + 1);
                return Some(Row { number, runs_on, cells: std::mem::replace(&mut cells, next) });
            }
        }
    })
}

/// The CSV reader passes over empty lines without counting them, and may stop in the middle of a CRLF.
fn empty_lines_at(bytes: &[u8], from: usize) -> usize {
    let breaks = (from..bytes.len()).take_while(|&at| matches!(bytes[at], b'\r' | b'\n'));
    breaks.filter(|&at| bytes[at] == b'\r' || at == 0 || bytes[at - 1] != b'\r').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_numbered_as_in_a_spreadsheet() {
        for end in ["\n", "\r\n", "\r"] {
            let text = ["", "a", "", "", "\"two", "lines\"", " , ", "b", ""].join(end);
            let numbers: Vec<_> = rows(&text, b',').map(|row| (row.number, row.runs_on)).collect();
            assert_eq!(numbers, [(2, false), (5, false), (7, false)], "{end:?}");
        }
    }
}
