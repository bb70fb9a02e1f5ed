//! Sheets as rows of cells.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};
use oraksil_bowling::sheet::{Excerpt, MAX_ROWS, Table};

use crate::{cell, formula};

/// As many as a spreadsheet has. Cells past them are dropped.
const MOST_COLUMNS: usize = 16_384;
/// The most rows of a file: its games, and some titles and headings.
pub const MOST_ROWS: usize = MAX_ROWS + 1_000;

/// The sheets of a file. A CSV file has one.
pub struct Workbook {
    pub(crate) sheets: Vec<Sheet>,
}

pub struct Sheet {
    pub name: String,
    /// Whether it was a CSV file, where a stray separator or quotation mark can move cells.
    pub is_text: bool,
    /// All cells run together.
    text: String,
    /// Where each cell is in `text`, row after row.
    cells: Vec<Range<u32>>,
    rows: Vec<RowEntry>,
}

struct RowEntry {
    number: usize,
    has_stray_quote: bool,
    cells: Range<usize>,
}

/// A row that has at least one cell filled.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// As a spreadsheet numbers it: from 1, counting empty rows.
    pub number: usize,
    /// Whether a quotation mark has swallowed the cells or rows after it.
    pub has_stray_quote: bool,
    text: &'a str,
    cells: &'a [Range<u32>],
    first_column: usize,
}

impl<'a> Row<'a> {
    /// A cell without its outer spaces; empty if the row or the table has no such column.
    pub fn get(self, column: impl Into<Option<usize>>) -> &'a str {
        let cell = column.into().and_then(|column| self.cells.get(column));
        cell.map_or("", |cell| &self.text[cell.start as usize..cell.end as usize])
    }

    pub const fn width(self) -> usize {
        self.cells.len()
    }

    /// The cells that hold something, each with its column.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        let columns = (self.first_column..self.width()).filter(move |&column| !self.cells[column].is_empty());
        columns.map(move |column| (column, self.get(column)))
    }

    /// The part of the row that belongs to one of several tables side by side, if it holds anything.
    pub fn within(self, columns: &Range<usize>) -> Option<Self> {
        let part = Self { cells: &self.cells[..columns.end.min(self.width())], first_column: columns.start, ..self };
        part.filled().next().map(|_| part)
    }
}

impl Sheet {
    /// Takes the first `most_rows` rows that hold something.
    pub fn parse(name: &str, csv: &str, separator: u8, is_text: bool, most_rows: usize) -> Self {
        let bytes = csv.as_bytes();
        let mut reader = ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(bytes);
        let mut sheet = Self { name: name.into(), is_text, text: String::new(), cells: Vec::new(), rows: Vec::new() };
        let (mut record, mut number, mut from) = (StringRecord::new(), 0, 0);
        // Reading valid text from memory, with rows of any length, cannot fail.
        while sheet.rows.len() < most_rows && reader.read_record(&mut record).unwrap_or(false) {
            let to = reader.position().byte() as usize;
            number += 1 + empty_lines_at(bytes, from);
            let has_stray_quote = is_text && has_stray_quote(&record, &bytes[from..to], to == bytes.len(), separator);
            sheet.push(&record, number, has_stray_quote);
            from = to;
        }
        sheet
    }

    fn push(&mut self, record: &StringRecord, number: usize, has_stray_quote: bool) {
        let (start, above) = (self.cells.len(), self.rows.last().map_or(0..0, |row| row.cells.clone()));
        for (column, cell) in record.iter().take(MOST_COLUMNS).map(trim).enumerate() {
            let place = if formula::is_ditto(cell) && column < above.len() {
                self.cells[above.start + column].clone()
            } else {
                let from = self.text.len() as u32;
                self.text.push_str(cell);
                from..self.text.len() as u32
            };
            self.cells.push(place);
        }
        if self.cells[start..].iter().all(Range::is_empty) {
            self.cells.truncate(start);
        } else {
            self.rows.push(RowEntry { number, has_stray_quote, cells: start..self.cells.len() });
        }
    }

    pub const fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        self.rows_in(0..usize::MAX)
    }

    /// The rows with these numbers.
    pub fn rows_in(&self, numbers: Range<usize>) -> impl ExactSizeIterator<Item = Row<'_>> {
        let place = |number| self.rows.partition_point(|row| row.number < number);
        self.rows[place(numbers.start)..place(numbers.end.max(numbers.start))].iter().map(|row| Row {
            number: row.number,
            has_stray_quote: row.has_stray_quote,
            text: &self.text,
            cells: &self.cells[row.cells.clone()],
            first_column: 0,
        })
    }
}

impl Workbook {
    /// The rows of a table that are not skipped.
    pub(crate) fn rows_of<'a>(&'a self, table: &'a Table) -> impl Iterator<Item = Row<'a>> {
        let rows = self.sheets[table.id.sheet].rows_in(table.rows.clone());
        rows.filter(|row| table.skipped.binary_search(&row.number).is_err())
    }

    /// The first `most_rows` rows of `tables[shown]`, from the end of the table above it.
    pub fn excerpt(&self, tables: &[Table], shown: usize, most_rows: usize) -> Excerpt {
        let Some(table) = tables.get(shown) else { return Excerpt::default() };
        let is_above = |other: &&Table| other.id.sheet == table.id.sheet && other.rows.end <= table.id.row;
        let top = tables.iter().filter(is_above).map(|other| other.rows.end).max().unwrap_or(0);
        let rows = self.sheets[table.id.sheet].rows_in(top..table.rows.end);
        let cells = |row: Row| table.columns.iter().map(|column| cell::quote(row.get(column.index))).collect();
        Excerpt { total: rows.len(), rows: rows.take(most_rows).map(|row| (row.number, cells(row))).collect() }
    }
}

fn trim(cell: &str) -> &str {
    match cell.as_bytes() {
        [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => cell,
        _ => cell.trim_matches(|c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{200b}' | '\u{feff}')),
    }
}

/// A lone quotation mark, as typed for "the same again", opens a cell that runs to the next one or to the end.
fn has_stray_quote(record: &StringRecord, written: &[u8], is_last: bool, separator: u8) -> bool {
    let has_break = |cell: &str| cell.trim().contains(['\r', '\n']);
    let swallows_row = |cell: &str| {
        cell.starts_with(['\r', '\n', separator.into()])
            && cell.contains(['\r', '\n'])
            && cell.bytes().filter(|&byte| byte == separator).count() + 1 >= record.len().max(2)
    };
    let quotes = written.iter().filter(|&&byte| byte == b'"').count();
    let is_unclosed = is_last && quotes % 2 == 1 && record.iter().next_back().is_some_and(has_break);
    quotes > 0 && (is_unclosed || record.iter().any(swallows_row))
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
            let sheet = Sheet::parse("", &text, b',', true, MOST_ROWS);
            let numbers: Vec<_> = sheet.rows().map(|row| (row.number, row.has_stray_quote)).collect();
            assert_eq!(numbers, [(2, false), (5, false), (7, false)], "{end:?}");
        }
    }

    #[test]
    fn a_ditto_mark_repeats_the_cell_above() {
        let sheet = Sheet::parse("", "Ann,150\n〃,160\n\"\"\"\",170", b',', true, MOST_ROWS);
        assert_eq!(sheet.rows().map(|row| row.get(0)).collect::<Vec<_>>(), ["Ann"; 3]);
    }
}
