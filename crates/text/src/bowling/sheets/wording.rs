//! Places in a file, and long lists.

use crate::Lang;

messages! {
    in_row(row: usize) { "{row}행", "Row {row}" }
    in_sheet(sheet: &str, row: usize) { "{sheet} {row}행", "{sheet}, row {row}" }
}

/// A row, with its sheet if that has a name.
pub fn place(lang: Lang, sheet: &str, row: usize) -> String {
    if sheet.is_empty() { in_row(lang, row) } else { in_sheet(lang, sheet, row) }
}

/// The first items of a list that may be long, if it has any.
pub fn list(mut items: impl Iterator<Item = String>) -> Option<String> {
    let mut first: Vec<_> = items.by_ref().take(20).collect();
    first.extend(items.next().map(|_| "…".into()));
    (!first.is_empty()).then(|| first.join(", "))
}
