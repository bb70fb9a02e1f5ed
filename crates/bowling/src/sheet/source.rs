//! A file's cells as text, whatever its format was.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A CSV file, with any separator.
    Text(String),
    Workbook(Vec<SheetText>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetText {
    pub name: String,
    /// The cells, separated by commas, each in the row and column that it has in the workbook.
    pub csv: String,
}

impl Source {
    /// A CSV file has one sheet, with an empty name.
    pub fn sheet_names(&self) -> Vec<String> {
        match self {
            Self::Text(_) => vec![String::new()],
            Self::Workbook(sheets) => sheets.iter().map(|sheet| sheet.name.clone()).collect(),
        }
    }

    /// The file, if it is UTF-8 text. Any other needs `oraksil-workbooks`, which a page loads only then.
    pub fn from_utf8(file: &[u8]) -> Option<Self> {
        // Archives and UTF-16 can pass for UTF-8, but have a NUL near their start.
        let text = str::from_utf8(file).ok().filter(|text| !text.bytes().take(16).any(|byte| byte == 0))?;
        Some(Self::Text(text.trim_start_matches('\u{feff}').into()))
    }
}
