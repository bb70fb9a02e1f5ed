//! What a page shows of a file before it is imported.

use serde::{Deserialize, Serialize};

use super::{import::Import, mapping::Mapping, problems::SheetError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preview {
    pub mapping: Mapping,
    /// The place in the mapping of the table that the excerpt is from.
    pub shown: usize,
    pub excerpt: Excerpt,
    pub import: Result<Import, SheetError>,
}

/// The first rows of a table and the titles above it, to show the mapping on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    /// Each row's number, and its cells in the table's columns.
    pub rows: Vec<(usize, Vec<String>)>,
    /// How many rows there are to show.
    pub total: usize,
}
