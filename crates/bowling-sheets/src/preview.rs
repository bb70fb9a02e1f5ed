//! All the steps of an import at once, for a page to show.

use oraksil_bowling::sheet::{Choices, Content, Preview, Question, SheetError, Source, Stored, TableId};

use crate::{guess, plan::plan, read::read};

/// Guesses, reads and plans, and takes the first `rows` of one table. That is `table` if the file still has it, or else
/// the first that is asked about or read.
///
/// # Errors
/// The file has no cells to show. Any later error is in the preview.
pub fn preview(
    source: &Source,
    choices: &Choices,
    stored: &Stored,
    table: Option<TableId>,
    rows: usize,
) -> Result<Preview, SheetError> {
    let workbook = guess::open(source)?;
    let mapping = guess::guess(&workbook, choices)?;
    let tables = || mapping.tables.iter();
    // A table's corner moves when another row is made its header.
    let near = |id: TableId| {
        tables()
            .position(|it| it.id == id)
            .or_else(|| tables().position(|it| it.id.sheet == id.sheet && it.rows.end > id.row))
    };
    let wanted = table.or_else(|| mapping.questions.iter().find_map(Question::table));
    let shown = wanted.and_then(near).or_else(|| tables().position(|it| it.content == Content::Games)).unwrap_or(0);
    let import = read(&workbook, &mapping).and_then(|reading| plan(&reading, stored, choices));
    Ok(Preview { excerpt: workbook.excerpt(&mapping.tables, shown, rows), shown, mapping, import })
}
