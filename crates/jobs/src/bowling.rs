//! Reading and writing spreadsheets of bowling games.

use oraksil_bowling::{
    Card, Roster,
    sheet::{Choices, Import, SheetError},
};
use serde::{Deserialize, Serialize};

/// Works out what a CSV file would add to the stored bowlers and cards.
#[derive(Serialize, Deserialize)]
pub struct PreviewSheet {
    pub file: Vec<u8>,
    pub choices: Choices,
    pub roster: Roster,
    pub stored: Vec<Card>,
}

/// Writes cards as a CSV file.
#[derive(Serialize, Deserialize)]
pub struct ExportSheet {
    pub roster: Roster,
    pub cards: Vec<Card>,
}

crate::jobs!("bowling-worker": PreviewSheet => Result<Import, SheetError>, ExportSheet => String);
