//! The sheets of a workbook, through calamine.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, OdsError, Range, Reader, Xls, XlsError, XlsOptions, Xlsx, XlsxError};
use oraksil_bowling::sheet::{MAX_BYTES, MAX_UNPACKED_BYTES, SheetError, SheetText};
use zip::ZipArchive;

use crate::{ods_size, sheet_writer::SheetWriter};

/// calamine keeps every cell of an `.xls` or `.ods` sheet's rectangle in memory, empty or not.
const MAX_CELLS: usize = 5_000_000;

type File<'a> = Cursor<&'a [u8]>;

pub fn from_zip(file: &[u8]) -> Result<Vec<SheetText>, SheetError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).or(Err(SheetError::Damaged))?;
    let has = |name| archive.index_for_name(name).is_some();
    let (is_office, is_open_document) = (has("[Content_Types].xml"), has("content.xml"));
    let is_other_office_file = ["word/document.xml", "ppt/presentation.xml", "xl/workbook.bin"].into_iter().any(has);
    if is_other_office_file || !(is_office || is_open_document) {
        return Err(SheetError::NotASpreadsheet);
    }
    check_unpacked_size(&mut archive)?;
    if is_office {
        return from_xlsx(file);
    }
    let size = ods_size::measure(BufReader::new(archive.by_name("content.xml").or(Err(SheetError::Locked))?));
    if size.cells > MAX_CELLS as u64 || size.bytes > MAX_UNPACKED_BYTES as u64 {
        return Err(SheetError::UnpacksTooLarge);
    }
    match Ods::new(Cursor::new(file)) {
        Ok(workbook) => from_ranges(workbook),
        Err(OdsError::Password) => Err(SheetError::Locked),
        Err(OdsError::InvalidMime(_)) => Err(SheetError::NotASpreadsheet),
        Err(_) => Err(SheetError::Damaged),
    }
}

pub fn from_compound_file(file: &[u8]) -> Result<Vec<SheetText>, SheetError> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    match Xls::new_with_options(Cursor::new(file), options) {
        Ok(workbook) => from_ranges(workbook),
        Err(XlsError::Password) => Err(SheetError::Locked),
        Err(XlsError::CellLimitExceeded { .. }) => Err(SheetError::UnpacksTooLarge),
        Err(_) if matches!(Xlsx::new(Cursor::new(file)), Err(XlsxError::Password)) => Err(SheetError::Locked),
        Err(_) => Err(SheetError::Damaged),
    }
}

/// Counts what really comes out, since an archive may misstate its sizes.
fn check_unpacked_size(archive: &mut ZipArchive<File>) -> Result<(), SheetError> {
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        // A part that cannot be opened here, such as one with a password, cannot be by calamine either.
        let Ok(part) = archive.by_index(index) else { continue };
        if part.size() > room {
            return Err(SheetError::UnpacksTooLarge);
        }
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).or(Err(SheetError::Damaged))?;
        room = room.checked_sub(size).ok_or(SheetError::UnpacksTooLarge)?;
    }
    Ok(())
}

/// Takes the cells one by one, so that a stray cell in a far corner costs no memory.
fn from_xlsx(file: &[u8]) -> Result<Vec<SheetText>, SheetError> {
    let mut workbook = Xlsx::new(Cursor::new(file)).or(Err(SheetError::Damaged))?;
    each_sheet(workbook.sheet_names(), |name, writer| {
        let mut cells = match workbook.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(()),
            cells => cells.or(Err(SheetError::Damaged))?,
        };
        while let Some(cell) = cells.next_cell().or(Err(SheetError::Damaged))? {
            let (row, column) = cell.get_position();
            writer.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(())
    })
}

fn from_ranges<'a>(mut workbook: impl Reader<File<'a>>) -> Result<Vec<SheetText>, SheetError> {
    each_sheet(workbook.sheet_names(), |name, writer| {
        let range: Range<Data> = workbook.worksheet_range(name).or(Err(SheetError::Damaged))?;
        let (top, left) = range.start().unwrap_or_default();
        range
            .used_cells()
            .try_for_each(|(row, column, cell)| writer.put(top as usize + row, left as usize + column, cell))
    })
}

fn each_sheet(
    names: Vec<String>,
    mut write: impl FnMut(&str, &mut SheetWriter) -> Result<(), SheetError>,
) -> Result<Vec<SheetText>, SheetError> {
    let (mut sheets, mut room) = (Vec::new(), MAX_BYTES);
    for name in names {
        let mut writer = SheetWriter::with_room(room);
        write(&name, &mut writer)?;
        let csv = writer.finish();
        room = room.saturating_sub(csv.len());
        sheets.push(SheetText { name: name.replace(char::is_control, " "), csv });
    }
    Ok(sheets)
}
