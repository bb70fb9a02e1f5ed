//! Which date each game has. None is settled until the whole file can say which part of a date is the day.

use std::ops::Range;

use oraksil_bowling::sheet::{DateOrder, Fault, Note, SheetError};

use crate::{
    SheetGame, cell,
    date::{self, Written},
    field::Field,
    row::Cells,
    table::Row,
    title,
};

#[derive(Default)]
pub struct Calendar {
    chosen_order: Option<DateOrder>,
    dates: Vec<Written>,
    /// For each row with dated games: its number, their places in the sheet, and their date's in `dates`.
    dated: Vec<(usize, Range<usize>, usize)>,
    /// The place in `dates` of the last date written, unless it was a bad one.
    date_above: Option<usize>,
    /// Its date and time cells, which most rows repeat.
    written_above: [String; 2],
    /// The last title's date. It joins `dates`, and can raise a question, only when a game needs it.
    unused_title: Option<Written>,
    title: Option<usize>,
}

impl Calendar {
    pub fn new(chosen_order: Option<DateOrder>) -> Self {
        Self { chosen_order, ..Self::default() }
    }

    pub fn heed_title(&mut self, row: &Row) {
        let is_korean = row.filled().any(|(_, text)| !text.is_ascii());
        if let Some(date) = title::date(row, self.year_may_lead(is_korean)) {
            self.unused_title = Some(date);
        }
    }

    /// The place in `dates` of the row's date. A date is often written once, in a cell merged over several rows.
    pub fn date_of(&mut self, cells: Cells, has_games: bool, notes: &mut Vec<Note>) -> Result<Option<usize>, Fault> {
        let text = cells.date();
        if cell::is_missing(&text) {
            if !has_games || !text.is_empty() || cells.is_exported() {
                return Ok(None);
            }
            if !cells.layout.has_dates() && self.use_title(notes).is_some() {
                return Ok(self.title);
            }
            notes.extend(self.date_above.map(|_| Note::DateFromAbove));
            return Ok(self.date_above);
        }
        let written = [text.as_str(), cells.get(Field::Time)];
        if self.date_above.is_some() && self.written_above == written {
            return Ok(self.date_above);
        }
        (self.date_above, self.written_above) = (None, written.map(Into::into));
        let year_may_lead = self.year_may_lead(cells.layout.has_korean_dates);
        let date = Written::parse(cells.row.number, &text, cells.get(Field::Time), year_may_lead)?;
        self.date_above = Some(self.add(date));
        Ok(self.date_above)
    }

    /// Gives a date from [`Self::date_of`] to the games at `places` in the sheet.
    pub fn assign(&mut self, row: usize, date: Option<usize>, places: Range<usize>) {
        self.dated.extend(date.map(|date| (row, places, date)));
    }

    /// Dates the games. Those whose date does not fit the order are taken out, and their rows returned.
    pub fn date_all(self, games: &mut Vec<SheetGame>) -> Result<Vec<(usize, Fault)>, SheetError> {
        let order = self.chosen_order.map_or_else(|| date::settle(&self.dates), |order| Ok(Some(order)))?;
        let (mut kept, mut faults) = (vec![true; games.len()], Vec::new());
        for (row, places, date) in self.dated {
            match self.dates[date].read(order) {
                Ok(when) => games[places].iter_mut().for_each(|game| game.when = Some(when)),
                Err(fault) => {
                    kept[places].fill(false);
                    faults.push((row, fault));
                }
            }
        }
        let mut kept = kept.into_iter();
        games.retain(|_| kept.next() == Some(true));
        Ok(faults)
    }

    fn use_title(&mut self, notes: &mut Vec<Note>) -> Option<usize> {
        if let Some(date) = self.unused_title.take() {
            notes.push(Note::DateFromTitle { row: date.row });
            self.title = Some(self.add(date));
        }
        self.title
    }

    fn add(&mut self, date: Written) -> usize {
        self.dates.push(date);
        self.dates.len() - 1
    }

    fn year_may_lead(&self, is_korean: bool) -> bool {
        is_korean || self.chosen_order == Some(DateOrder::YearMonthDay)
    }
}
