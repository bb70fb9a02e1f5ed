//! The date of each row of a table.

use oraksil_bowling::{
    When,
    sheet::{DateOrder, Fault, Field, Note, Table},
};

use super::cells::Cells;
use crate::{
    cell,
    date::{self, Sequence, Style},
};

pub struct Calendar {
    dates: Sequence,
    table_date: Option<When>,
    first_week: Option<u16>,
    /// The last date written, unless it was a bad one.
    above: Option<When>,
    /// Its date and time cells, which most rows repeat.
    written_above: [String; 2],
}

impl Calendar {
    pub fn new(table: &Table, order: Option<DateOrder>) -> Self {
        let dates = Sequence::new(Style::of(table, order), order);
        Self { dates, table_date: table.when, first_week: None, above: None, written_above: Default::default() }
    }

    /// Call it for every row: a date is often written once, in a cell merged over several or in a row to itself.
    pub fn date_of(&mut self, cells: Cells, notes: &mut Vec<Note>) -> Result<Option<When>, Fault> {
        let text = cells.date();
        if text.is_empty() && !cells.is_exported() {
            notes.extend(self.above.map(|_| Note::DateFromAbove));
            return Ok(self.above.or_else(|| self.date_of_week(cells)));
        }
        if cell::is_missing(&text) {
            return Ok(None);
        }
        let written = [&text, cells.get(Field::Time)];
        if self.above.is_none() || self.written_above != written {
            (self.above, self.written_above) = (None, written.map(Into::into));
            self.above = Some(self.dates.next(written[0], written[1])?);
        }
        Ok(self.above)
    }

    /// The table's date is that of its first week.
    fn date_of_week(&mut self, cells: Cells) -> Option<When> {
        let Some(week) = cell::ordinal(cells.get(Field::Week)) else { return self.table_date };
        date::weeks_later(self.table_date?, i32::from(week) - i32::from(*self.first_week.get_or_insert(week)))
    }
}
