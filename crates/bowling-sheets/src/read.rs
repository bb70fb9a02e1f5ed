//! Reading a whole file.

use std::collections::VecDeque;

use oraksil_bowling::sheet::{Choices, MAX_ROWS, Report, SheetError};

use crate::{
    Sheet, SheetGame,
    calendar::Calendar,
    field::Field,
    header::{Header, has_scores},
    heading::Heading,
    layout::Layout,
    row::Cells,
    summary,
    table::{self, Row, SEPARATORS},
};

/// The header is among the first so many rows that hold something.
const HEADER_WITHIN: usize = 100;
/// So many rows under a header help to tell what its columns are.
const SAMPLE_ROWS: usize = 16;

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

    let mut rows = table::rows(&text, separator).peekable();
    let mut reader = Reader::new(choices);
    while let Some(title) = rows.next_if(|row| row.number < header.row) {
        reader.calendar.heed_title(&title);
    }
    let mut rows = rows.skip(1);
    let mut ahead: VecDeque<Row> = rows.by_ref().take(SAMPLE_ROWS).collect();
    let mut advance = |ahead: &mut VecDeque<Row>| {
        ahead.extend(rows.next());
        ahead.pop_front()
    };
    let (mut next_header, mut rows_read) = (Some(header), 0);
    while let Some(header) = next_header.take() {
        if header.two_rows {
            advance(&mut ahead);
        }
        let layout = Layout::new(&header, ahead.make_contiguous())?;
        reader.begin_table(&layout)?;
        while next_header.is_none()
            && let Some(row) = advance(&mut ahead)
        {
            next_header = reader.take(Cells { layout: &layout, row: &row }, &mut ahead);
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
    let below = |index: usize| &rows[index + 1..rows.len().min(index + 1 + SAMPLE_ROWS)];
    let headers = || rows.iter().enumerate().filter_map(|(index, row)| Some((row, Header::at(row, below(index))?)));
    let found =
        headers().find(|(_, header)| header.known() > 1).or_else(|| headers().find(|(row, _)| !has_scores(row)));
    found.map(|(_, header)| header)
}

struct Reader<'a> {
    choices: &'a Choices,
    games: Vec<SheetGame>,
    calendar: Calendar,
    /// Whether the last row was a caption such as "High games".
    recap_follows: bool,
    /// Whether this table only ranks or adds up the games of those above it.
    in_recap: bool,
    report: Report,
}

impl<'a> Reader<'a> {
    fn new(choices: &'a Choices) -> Self {
        let (calendar, report) = (Calendar::new(choices.date_order), Report::default());
        Self { choices, games: Vec::new(), calendar, recap_follows: false, in_recap: false, report }
    }

    fn begin_table(&mut self, layout: &Layout) -> Result<(), SheetError> {
        let sums_up = self.recap_follows || layout.has_standings() || layout.column(Field::GameCount).is_some();
        self.in_recap = !self.games.is_empty() && layout.has_totals_only() && sums_up;
        if !self.in_recap {
            layout.check_periods()?;
            self.report.unread_columns.extend(layout.unread.iter().map(|(_, heading)| heading.clone()));
        }
        Ok(())
    }

    /// Reads a row, or returns the header of the next table if that is what the row starts.
    fn take(&mut self, cells: Cells, below: &mut VecDeque<Row>) -> Option<Header> {
        let number = cells.row.number;
        let mut notes = Vec::new();
        let above = self.games.last();
        let mut is_summary = cells.is_summary() || above.is_some_and(|above| cells.sums_up(above, &mut notes));
        let is_caption = cells.is_caption();
        let mut games =
            if is_summary || is_caption { Ok(Vec::new()) } else { cells.games(self.choices, above, &mut notes) };
        // Where no game has a date, only the company of other sums sets a row apart.
        let is_beside_sums = || {
            self.report.summary_rows.last() == Some(&(number - 1))
                || below.front().is_some_and(|row| Cells { row, ..cells }.is_summary())
        };
        let is_no_person = cells.lacks_date()
            && summary::is_no_person(cells.get(Field::Bowler), games.as_deref().ok(), &self.games)
            && (cells.layout.has_dates() || is_beside_sums());
        if (self.in_recap && !is_caption) || is_no_person {
            (is_summary, games, notes) = (true, Ok(Vec::new()), Vec::new());
        }
        let has_games = games.as_ref().is_ok_and(|games| !games.is_empty());
        // Under a header "Name, 1, 2, 3", the same header again would pass for a row of games.
        let names_column =
            [Field::Date, Field::Bowler, Field::Game].iter().any(|&field| field.is_called(cells.get(field)));
        if (!has_games || names_column)
            && let Some(header) = later_header(cells.row, names_column, below.make_contiguous())
        {
            return Some(header);
        }
        self.recap_follows = is_caption && cells.row.filled().any(|(_, caption)| summary::heads_recap(caption));
        if is_caption {
            self.calendar.heed_title(cells.row);
        }
        // Even a row without games may carry the date of those below it.
        let date = if is_summary { Ok(None) } else { self.calendar.date_of(cells, has_games, &mut notes) };
        match games.and_then(|games| Ok((games, if has_games { date? } else { None }))) {
            Ok((games, date)) => {
                self.calendar.assign(number, date, self.games.len()..self.games.len() + games.len());
                self.games.extend(games);
                self.report.notes.extend(notes.into_iter().map(|note| (number, note)));
                self.report.summary_rows.extend(is_summary.then_some(number));
            }
            Err(fault) => self.report.faults.push((number, fault)),
        }
        None
    }

    fn finish(self) -> Result<Sheet, SheetError> {
        let Self { mut games, calendar, mut report, .. } = self;
        report.faults.extend(calendar.date_all(&mut games)?);
        report.faults.sort_by_key(|&(row, _)| row);
        let mut listed = rustc_hash::FxHashSet::default();
        report.unread_columns.retain(|heading| listed.insert(heading.clone()));
        Ok(Sheet { games, report })
    }
}

/// Below the first header a row must say more to be taken for one, or a row "Total, 1, 2" would start a table.
fn later_header(row: &Row, names_column: bool, below: &[Row]) -> Option<Header> {
    let is_named = |(_, text): &(usize, &str)| text.contains(char::is_alphabetic) && Heading::parse(text).is_some();
    row.filled().filter(is_named).nth(usize::from(!names_column))?;
    Header::at(row, below).filter(|_| !has_scores(row))
}
