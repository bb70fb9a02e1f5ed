//! Reading and writing spreadsheets of bowling games.

use oraksil_bowling::{
    Card, Roster,
    sheet::{Choices, Preview, SheetError, Source, Stored, TableId},
};
use serde::{Deserialize, Serialize};

/// Opens a workbook, or text that is not UTF-8.
#[derive(Serialize, Deserialize)]
pub struct OpenFile {
    pub file: Vec<u8>,
    pub encoding: Option<String>,
}

/// Works out how a file is read, and what it would change in what is stored.
#[derive(Serialize, Deserialize)]
pub struct PreviewSheet {
    pub source: Source,
    pub choices: Choices,
    pub stored: Stored,
    /// The table to show, and how many of its rows.
    pub table: Option<TableId>,
    pub rows: usize,
}

/// Writes cards as a CSV file.
#[derive(Serialize, Deserialize)]
pub struct ExportSheet {
    pub roster: Roster,
    pub cards: Vec<Card>,
}

/// Writes a table as a CSV file. Each row is a name and its figures.
#[derive(Serialize, Deserialize)]
pub struct ExportTable {
    pub headings: Vec<String>,
    pub rows: Vec<(String, Vec<String>)>,
}

crate::jobs!("file-worker": OpenFile => Result<Source, SheetError>);
crate::jobs!("bowling-worker": PreviewSheet => Result<Preview, SheetError>, ExportSheet => String, ExportTable => String);
