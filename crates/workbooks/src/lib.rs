//! Opens the files that are not UTF-8 text: workbooks, and CSV in other encodings.
//!
//! Both need large tables of characters, so they are apart from `oraksil-bowling-sheets` and have a worker to
//! themselves, which the page starts only for such a file.

mod ods_size;
mod sheet_writer;
mod workbook;

use encoding_rs::{Encoding, UTF_8};
use oraksil_bowling::sheet::{MAX_BYTES, SheetError, Source};

/// How `.xlsx` and `.ods` files begin.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// How `.xls` files begin, and `.xlsx` files that have a password.
const COMPOUND_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Opens a workbook or a CSV file, whatever its name. `encoding` is a label such as `cp949`, for text that is not
/// Unicode.
///
/// # Errors
/// The file is too large, is no spreadsheet, or is not in that encoding.
pub fn open(file: &[u8], encoding: Option<&str>) -> Result<Source, SheetError> {
    if file.len() > MAX_BYTES {
        Err(SheetError::TooLarge)
    } else if file.starts_with(ZIP_SIGNATURE) {
        workbook::from_zip(file).map(Source::Workbook)
    } else if file.starts_with(COMPOUND_SIGNATURE) {
        workbook::from_compound_file(file).map(Source::Workbook)
    } else {
        decode(file, encoding).map(Source::Text)
    }
}

fn decode(file: &[u8], label: Option<&str>) -> Result<String, SheetError> {
    let (text, _, is_malformed) = label.map_or(Ok(UTF_8), encoding)?.decode(file);
    // Text in UTF-16 has a NUL beside each plain letter. Only data has a run of them.
    let has_nul = text.bytes().take(2).any(|byte| byte == 0);
    match label {
        _ if text.as_bytes().windows(3).take(1024).any(|bytes| bytes == [0; 3]) => Err(SheetError::NotASpreadsheet),
        None if file.starts_with(b"%PDF") => Err(SheetError::NotASpreadsheet),
        None if is_malformed || has_nul => Err(SheetError::NotUnicode),
        Some(label) if is_malformed => Err(SheetError::WrongEncoding(label.into())),
        _ => Ok(text.into_owned()),
    }
}

fn encoding(label: &str) -> Result<&'static Encoding, SheetError> {
    // The Encoding Standard lacks the name by which Koreans know Excel's encoding.
    let standard = if label.eq_ignore_ascii_case("cp949") { "windows-949" } else { label };
    Encoding::for_label(standard.as_bytes()).ok_or_else(|| SheetError::UnknownEncoding(label.into()))
}
