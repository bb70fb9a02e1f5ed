//! From a file's text to its sheets, which for a CSV file takes finding its separator.

use oraksil_bowling::sheet::{SheetError, Source};

use super::{
    header_rows::{HEADER_WITHIN, first_header},
    sample,
};
use crate::grid::{MOST_ROWS, Sheet, Workbook};

/// Among equals the last is taken. That is the comma, which also serves a file of one column.
const SEPARATORS: [u8; 4] = *b"|\t;,";
/// How JSON, XML and HTML begin, without their spaces.
const OTHER_FORMATS: [&str; 7] = ["{\"", "[{", "[[", "[\"", "<?", "<!", "<h"];

/// Splits a file into rows and cells.
///
/// # Errors
/// The file is empty, too long, or text of another kind.
pub fn open(source: &Source) -> Result<Workbook, SheetError> {
    let sheets: Vec<_> = match source {
        Source::Text(text) => vec![Sheet::parse("", text, separator(text)?, true, MOST_ROWS + 1)],
        Source::Workbook(sheets) => {
            sheets.iter().map(|sheet| Sheet::parse(&sheet.name, &sheet.csv, b',', false, MOST_ROWS + 1)).collect()
        }
    };
    match sheets.iter().map(Sheet::row_count).sum() {
        0 => Err(SheetError::Empty),
        1..=MOST_ROWS => Ok(Workbook { sheets }),
        _ => Err(SheetError::TooLarge),
    }
}

/// The separator that makes the best header, or else the most rows of several cells.
fn separator(text: &str) -> Result<u8, SheetError> {
    let start: String = text.chars().filter(|c| !c.is_whitespace() && *c != '\u{feff}').take(2).collect();
    if OTHER_FORMATS.contains(&start.as_str()) {
        return Err(SheetError::NotASpreadsheet);
    }
    let rate = |separator| {
        let sheet = Sheet::parse("", text, separator, true, HEADER_WITHIN + sample::ROWS);
        let rows: Vec<_> = sheet.rows().collect();
        let known = first_header(&rows).map_or(0, |(_, header)| header.known());
        let wide_rows = rows.iter().filter(|row| row.filled().nth(1).is_some()).count();
        let is_table = known > 0 || rows.is_empty() || wide_rows * 2 > rows.len();
        (known, if known > 0 { 0 } else { wide_rows }, is_table)
    };
    let present = SEPARATORS.into_iter().filter(|&separator| separator == b',' || text.contains(char::from(separator)));
    let best = present.map(|separator| (rate(separator), separator)).max_by_key(|&(rating, _)| rating);
    best.filter(|((.., is_table), _)| *is_table).map(|(_, separator)| separator).ok_or(SheetError::NotASpreadsheet)
}
