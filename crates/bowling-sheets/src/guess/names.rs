//! Names that may have a handicap written into them.

use oraksil_bowling::sheet::{Content, Field, Question, Table};

use crate::{cell, grid::Workbook};

/// Asks about the first name that has a number in brackets, unless its table has a column for handicaps.
pub fn question(workbook: &Workbook, tables: &[Table]) -> Option<Question> {
    let lacks_handicaps = |table: &&Table| table.content == Content::Games && table.column(Field::Handicap).is_none();
    tables.iter().filter(lacks_handicaps).find_map(|table| {
        let column = table.column(Field::Bowler)?;
        let mut names = workbook.rows_of(table).map(|row| row.get(column));
        let written = names.find(|name| cell::name_and_points(name).is_some())?;
        Some(Question::NumberInName { written: cell::quote(written) })
    })
}
