//! What is said about a spreadsheet of games. Reading and writing one is the job of `oraksil-bowling-sheets`; these
//! types are apart from it so that a page can show a preview without linking the reader.
//!
//! A file is opened as a [`Source`]. The reader guesses a [`Mapping`] for it, under the person's [`Choices`], reads the
//! games by that mapping, and plans an [`Import`].

mod choices;
mod import;
mod mapping;
mod preview;
mod problems;
mod role;
mod source;

pub use choices::{Changed, Choices, ColumnChoice, ColumnName};
pub use import::{Correction, Import, Stored};
pub use mapping::{Column, Content, DateOrder, Mapping, Period, Question, RowUse, Table, TableId};
pub use preview::{Excerpt, Preview};
pub use problems::{Fault, Note, Report, RowId, SheetError};
pub use role::{Detail, Field, Role};
pub use source::{SheetText, Source};

pub const MAX_BYTES: usize = 50_000_000;
/// The most that a workbook may unpack to. A workbook of [`MAX_ROWS`] games is about half of it.
pub const MAX_UNPACKED_BYTES: usize = 100_000_000;
/// The most rows, and the most games, in one file.
pub const MAX_ROWS: usize = 200_000;
pub const MAX_BOWLERS: usize = 2_000;

/// A column's name in a spreadsheet: `A` for 0, `Z` for 25, `AA` for 26.
pub fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    let mut letters = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    letters.push(last);
    letters
}

/// The name, and what is in brackets after it, in a cell such as "김철수(10)" or "Mina (+12)".
pub fn name_and_bracket(cell: &str) -> Option<(&str, &str)> {
    let (name, inside) = cell.strip_suffix([')', '）'])?.rsplit_once(['(', '（'])?;
    Some((name.trim_end(), inside.trim())).filter(|(name, _)| !name.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_lettered_as_in_a_spreadsheet() {
        assert_eq!([0, 25, 26, 701, 702, 16_383].map(column_letters), ["A", "Z", "AA", "ZZ", "AAA", "XFD"]);
    }
}
