//! One small workbook in each format, and files that only look like one.

use std::io::{Cursor, Write};

use oraksil_bowling::sheet::{MAX_UNPACKED_BYTES, SheetError, Source};
use oraksil_workbooks::open;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

const XLSX: &[u8] = include_bytes!("files/evening.xlsx");
const FILES: [&[u8]; 3] = [XLSX, include_bytes!("files/evening.xls"), include_bytes!("files/evening.ods")];

/// The `.xlsx` file with other cells in its second sheet.
fn with_cells(cells: &str) -> Vec<u8> {
    const SHEET: &str = "xl/worksheets/sheet2.xml";
    let (mut original, mut copy) =
        (ZipArchive::new(Cursor::new(XLSX)).unwrap(), ZipWriter::new(Cursor::new(Vec::new())));
    for index in (0..original.len()).filter(|&index| Some(index) != original.index_for_name(SHEET)).collect::<Vec<_>>()
    {
        copy.raw_copy_file(original.by_index(index).unwrap()).unwrap();
    }
    copy.start_file(SHEET, SimpleFileOptions::default()).unwrap();
    write!(copy, "<worksheet><sheetData>{cells}</sheetData></worksheet>").unwrap();
    copy.finish().unwrap().into_inner()
}

#[test]
fn every_format_gives_the_same_cells() {
    let cells = "\n,날짜,시각,이름,점수\n,2026-03-05,19:30:00,\"김, \"\"민수\"\"\",183,,172.5";
    for file in FILES {
        let Ok(Source::Workbook(sheets)) = open(file, None) else { panic!("it is a workbook") };
        let sheets: Vec<_> = sheets.iter().map(|sheet| (sheet.name.as_str(), sheet.csv.as_str())).collect();
        assert_eq!(sheets, [("3월", cells), ("Empty", "")]);
        assert_eq!(Source::from_utf8(file), None);
    }
}

#[test]
fn a_file_cut_short_is_damaged() {
    for file in FILES {
        assert_eq!(open(&file[..file.len() / 2], None), Err(SheetError::Damaged));
    }
}

#[test]
fn a_cell_in_the_far_corner_is_no_burden() {
    let file = with_cells(r#"<row><c r="A1"><v>1</v></c><c r="XFD1048576"><v>2</v></c></row>"#);
    let Ok(Source::Workbook(sheets)) = open(&file, None) else { panic!("it is a workbook") };
    assert_eq!(sheets[1].csv.len(), 1_048_575 + 16_383 + 2);
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused() {
    let far_cells: String = (1..4_000).map(|row| format!(r#"<row><c r="XFD{row}"><v>1</v></c></row>"#)).collect();
    for cells in [" ".repeat(MAX_UNPACKED_BYTES), far_cells] {
        assert_eq!(open(&with_cells(&cells), None), Err(SheetError::UnpacksTooLarge));
    }
}

#[test]
fn a_few_bytes_cannot_stand_for_millions_of_cells() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", SimpleFileOptions::default()).unwrap();
    let cell = r#"<table:table-cell table:number-columns-repeated="9000" office:value="1"/>"#;
    write!(archive, r#"<table:table><table:table-row table:number-rows-repeated="9000">{cell}</table:table-row>"#)
        .unwrap();
    assert_eq!(open(&archive.finish().unwrap().into_inner(), None), Err(SheetError::UnpacksTooLarge));
}

#[test]
fn other_archives_and_data_are_no_spreadsheets() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("scores.csv", SimpleFileOptions::default()).unwrap();
    for file in [&archive.finish().unwrap().into_inner()[..], b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"%PDF-1.7\n%\xe2\xe3"]
    {
        assert_eq!(open(file, None), Err(SheetError::NotASpreadsheet));
    }
}
