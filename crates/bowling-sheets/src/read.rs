//! Reading a whole file.

use std::ops::Range;

use oraksil_bowling::sheet::{Choices, DateOrder, Fault, MAX_ROWS, Note, Report, SheetError};

use crate::{
    Sheet, SheetGame, cell,
    date::{self, Written},
    field::Field,
    header::{Header, has_scores},
    heading::Heading,
    layout::Layout,
    row::Cells,
    table::{self, Row, SEPARATORS},
};

/// The header is among the first so many rows that hold something.
const HEADER_WITHIN: usize = 100;

/// Reads the games of a CSV file. A bad row is left out and reported, and the others are read.
///
/// # Errors
/// The file is not a sheet of games, or leaves open something that `choices` must settle.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Sheet, SheetError> {
    let text = table::decode(bytes, choices.encoding.as_deref())?;
    // Among equals the last is taken. That is the comma, which also serves a file of one column.
    let separators =
        SEPARATORS.into_iter().rev().filter(|&separator| separator == b',' || text.contains(char::from(separator)));
    let found = separators.filter_map(|separator| Some((separator, first_header(&text, separator)?)));
    let (separator, header) = found.max_by_key(|(_, header)| header.known()).ok_or(SheetError::NoHeader)?;

    let header_row = header.row;
    let mut rows = table::rows(&text, separator).skip_while(|row| row.number <= header_row).peekable();
    let mut reader = Reader {
        choices,
        games: Vec::new(),
        dated: Vec::new(),
        dates: Vec::new(),
        date_above: None,
        written_above: Default::default(),
        report: Report::default(),
    };
    let (mut next_header, mut rows_read) = (Some(header), 0);
    while let Some(header) = next_header.take() {
        rows.next_if(|_| header.two_rows);
        let layout = Layout::new(&header, rows.peek())?;
        reader.report.unread_columns.extend(layout.unread.iter().map(|(_, heading)| heading.clone()));
        while next_header.is_none()
            && let Some(row) = rows.next()
        {
            next_header = reader.take(Cells { layout: &layout, row: &row }, rows.peek());
            rows_read += 1;
            if reader.games.len().max(rows_read) > MAX_ROWS {
                return Err(SheetError::TooLarge);
            }
        }
    }
    reader.finish()
}

/// A lone "Score" is a header only if no fuller one follows, since it may as well be a title.
fn first_header(text: &str, separator: u8) -> Option<Header> {
    let rows: Vec<_> = table::rows(text, separator).take(HEADER_WITHIN).collect();
    let headers =
        || rows.iter().enumerate().filter_map(|(index, row)| Some((row, Header::at(row, rows.get(index + 1))?)));
    let found =
        headers().find(|(_, header)| header.known() > 1).or_else(|| headers().find(|(row, _)| !has_scores(row)));
    found.map(|(_, header)| header)
}

struct Reader<'a> {
    choices: &'a Choices,
    games: Vec<SheetGame>,
    /// For each row with dated games: its number, their place in `games`, and their date's in `dates`.
    dated: Vec<(usize, Range<usize>, usize)>,
    dates: Vec<Written>,
    /// The place in `dates` of the last date written, unless it was a bad one.
    date_above: Option<usize>,
    /// Its date and time cells, which most rows repeat.
    written_above: [String; 2],
    report: Report,
}

impl Reader<'_> {
    /// Reads a row, or returns the header of the next table if that is what the row starts.
    fn take(&mut self, cells: Cells, below: Option<&Row>) -> Option<Header> {
        let number = cells.row.number;
        let mut notes = Vec::new();
        let above = self.games.last();
        let is_summary = cells.is_summary() || above.is_some_and(|above| cells.sums_up(above));
        let games = if is_summary || cells.is_caption() {
            Ok(Vec::new())
        } else {
            cells.games(self.choices, above, &mut notes)
        };
        let has_games = games.as_ref().is_ok_and(|games| !games.is_empty());
        // Under a header "Name, 1, 2, 3", the same header again would pass for a row of games.
        let names_column = [Field::Date, Field::Bowler].iter().any(|&field| field.is_called(cells.get(field)));
        if (!has_games || names_column)
            && let Some(header) = later_header(cells.row, below)
        {
            return Some(header);
        }
        // Even a row without games may carry the date of those below it.
        let date = if is_summary { Ok(None) } else { self.date(cells, has_games, &mut notes) };
        match games.and_then(|games| Ok((games, if has_games { date? } else { None }))) {
            Ok((games, date)) => {
                let places = self.games.len()..self.games.len() + games.len();
                self.dated.extend(date.map(|date| (number, places, date)));
                self.games.extend(games);
                self.report.notes.extend(notes.into_iter().map(|note| (number, note)));
                self.report.summary_rows.extend(is_summary.then_some(number));
            }
            Err(fault) => self.report.faults.push((number, fault)),
        }
        None
    }

    /// The place in `dates` of the row's date. A date is often written once, in a cell merged over several rows.
    fn date(&mut self, cells: Cells, has_games: bool, notes: &mut Vec<Note>) -> Result<Option<usize>, Fault> {
        let text = cells.date();
        if cell::is_missing(&text) {
            let above = self.date_above.filter(|_| has_games && text.is_empty() && !cells.is_exported());
            notes.extend(above.map(|_| Note::DateFromAbove));
            return Ok(above);
        }
        let written = [text.as_str(), cells.get(Field::Time)];
        if self.date_above.is_some() && self.written_above == written {
            return Ok(self.date_above);
        }
        (self.date_above, self.written_above) = (None, written.map(Into::into));
        let year_may_lead = cells.layout.has_korean_dates || self.choices.date_order == Some(DateOrder::YearMonthDay);
        self.dates.push(Written::parse(cells.row.number, &text, cells.get(Field::Time), year_may_lead)?);
        self.date_above = Some(self.dates.len() - 1);
        Ok(self.date_above)
    }

    /// Dates the games, now that the whole file can say which part of a date is the day.
    fn finish(self) -> Result<Sheet, SheetError> {
        let Self { choices, mut games, dated, dates, mut report, .. } = self;
        let order = choices.date_order.map_or_else(|| date::settle(&dates), |order| Ok(Some(order)))?;
        let mut kept = vec![true; games.len()];
        for (row, places, date) in dated {
            match dates[date].read(order) {
                Ok(when) => games[places].iter_mut().for_each(|game| game.when = Some(when)),
                Err(fault) => {
                    kept[places].fill(false);
                    report.faults.push((row, fault));
                }
            }
        }
        let mut kept = kept.into_iter();
        games.retain(|_| kept.next() == Some(true));
        report.faults.sort_by_key(|&(row, _)| row);
        let mut listed = rustc_hash::FxHashSet::default();
        report.unread_columns.retain(|heading| listed.insert(heading.clone()));
        Ok(Sheet { games, report })
    }
}

/// Below the first header a row must say more to be taken for one, or a row "Total, 1, 2" would start a table.
fn later_header(row: &Row, below: Option<&Row>) -> Option<Header> {
    let is_named = |(_, text): &(usize, &str)| text.contains(char::is_alphabetic) && Heading::parse(text).is_some();
    row.filled().filter(is_named).nth(1)?;
    Header::at(row, below).filter(|_| !has_scores(row))
}
