//! Finding the tables of a sheet.

use std::ops::Range;

use oraksil_bowling::{
    Label,
    sheet::{Choices, Content, Field, Question, Role, SheetError, Table, TableId},
};

use super::header_rows::{self, ChosenRows};
use super::{
    columns::{self, Guessed},
    content,
    header::Header,
    period::Evening,
    rows,
    sample::{self, has_scores},
    title,
    vocabulary::Word,
};
use crate::{
    cell,
    grid::{Row, Sheet},
};

/// The most cells in all the tables of a file, empty or not. Our own export of the most games has under half as many.
pub const MOST_CELLS: usize = 30_000_000;
/// Guessing a column's role is as much work as reading so many cells.
const CELLS_A_COLUMN: usize = 200;
/// Cells further to the right than this, with no heading, are notes.
const MOST_UNHEADED_COLUMNS: usize = 100;

/// A table whose dates are still as they are written.
pub struct Draft {
    pub table: Table,
    pub title_date: Option<String>,
    /// `None` if that date is in the sheet's name.
    pub title_row: Option<usize>,
    /// The evening of each column.
    pub evenings: Vec<Option<Evening>>,
    pub questions: Vec<Question>,
}

pub struct Finder<'a> {
    sheet: &'a Sheet,
    index: usize,
    rows: Vec<Row<'a>>,
    choices: &'a Choices,
    chosen_rows: ChosenRows,
    /// The last dated title met: its row, and the date as written.
    title: Option<(usize, String)>,
    year: Option<i16>,
    /// What the table is called: the caption above it if the sheet has several, or else the sheet's name.
    name: &'a str,
    /// How many more cells the file's tables may have.
    room: &'a mut usize,
    drafts: Vec<Draft>,
}

impl<'a> Finder<'a> {
    /// The tables of the sheet at `index`.
    pub fn tables(
        sheet: &'a Sheet,
        index: usize,
        choices: &'a Choices,
        room: &'a mut usize,
    ) -> Result<Vec<Draft>, SheetError> {
        let chosen = choices.rows.iter().filter(|&&(of, ..)| of == index);
        let chosen_rows = chosen.map(|&(_, row, row_use)| (row, row_use)).collect();
        let (rows, year) = (sheet.rows().collect(), title::year_in(&sheet.name));
        let mut finder = Self {
            sheet,
            index,
            rows,
            choices,
            chosen_rows,
            title: None,
            year,
            name: &sheet.name,
            room,
            drafts: Vec::new(),
        };
        let headers = header_rows::find(&finder.rows, &finder.chosen_rows);
        let ends: Vec<_> = headers.iter().skip(1).map(|&(at, _)| at).chain([finder.rows.len()]).collect();
        let has_several = headers.len() > 1;
        let titles = headers.first().map_or(0, |&(at, _)| at);
        for at in 0..titles {
            finder.heed_title(finder.rows[at]);
        }
        for ((at, header), end) in headers.into_iter().zip(ends) {
            // The date may stand in the header's corner, over the names.
            if header.height > 0 && header.columns.iter().all(|column| column.evening.is_none()) {
                let corner = finder.rows[at]
                    .filled()
                    .next()
                    .filter(|&(column, _)| header.columns.get(column).is_some_and(|it| it.heading.is_none()));
                let date = corner.and_then(|(_, cell)| title::date_in(cell)).map(|date| (finder.rows[at].number, date));
                finder.title = date.or(finder.title.take());
            }
            let caption =
                at.checked_sub(1).and_then(|above| finder.rows[above].filled().next()).filter(|_| has_several);
            finder.name = caption.map_or(sheet.name.as_str(), |(_, caption)| caption);
            let title = finder.title.clone();
            for span in finder.spans(&header, at..end) {
                finder.title.clone_from(&title);
                finder.add_tables(&header, at..end, span)?;
            }
        }
        Ok(finder.drafts)
    }

    fn bowler(&self) -> Label {
        if self.choices.titles_name_bowlers {
            cell::name(self.name).unwrap_or_default()
        } else {
            self.choices.bowler.clone()
        }
    }

    fn heed_title(&mut self, row: Row) {
        self.title = title::date_in_row(row).map(|date| (row.number, date)).or(self.title.take());
        self.year = row.filled().find_map(|(_, cell)| title::year_in(cell)).or(self.year);
    }

    /// The columns of each table under a header. A second column of names starts a second table beside the first.
    fn spans(&self, header: &Header, rows: Range<usize>) -> Vec<Range<usize>> {
        let widest = self.rows[rows].iter().take(sample::ROWS).map(|row| row.width()).max().unwrap_or(0);
        let end = if self.sheet.is_text && header.height > 0 {
            header.columns.len()
        } else {
            widest.min(header.columns.len() + MOST_UNHEADED_COLUMNS).max(header.columns.len())
        };
        let columns = &header.columns;
        let Some(first) = columns.iter().position(|column| column.word() == Some(Word::Field(Field::Bowler))) else {
            return std::iter::once(0..end).collect();
        };
        let mut starts = vec![0];
        for again in (first + 1..columns.len()).filter(|&again| columns[again].heading == columns[first].heading) {
            // Those before the names, such as "Rank" or "Team", go with them if both tables have them.
            let is_shared = |&back: &usize| {
                !columns[first - back].text.is_empty() && columns[first - back].text == columns[again - back].text
            };
            starts.push((again - (1..=first).take_while(is_shared).count()).max(starts[starts.len() - 1] + 1));
        }
        starts.iter().zip(starts[1..].iter().chain([&end])).map(|(&start, &end)| start..end).collect()
    }

    /// Adds the table under a header, and one more for each dated title among its rows.
    fn add_tables(&mut self, header: &Header, places: Range<usize>, span: Range<usize>) -> Result<(), SheetError> {
        self.take_room(places.len().saturating_mul(span.len()))?;
        let is_alone = span.start == 0 && span.end >= header.columns.len();
        let visible = if is_alone { 0..usize::MAX } else { span.clone() };
        let body = &self.rows[places.start + header.height..places.end];
        // A dated title is over all the tables that stand side by side.
        let is_title = |row: Row| !is_alone && !has_scores(row) && title::date_in_row(row).is_some();
        let body: Vec<_> =
            body.iter().filter_map(|&row| if is_title(row) { Some(row) } else { row.within(&visible) }).collect();
        let guessed = columns::guess(header, span.clone(), &body, self.choices);
        let columns: Vec<_> = guessed.iter().map(|it| it.column.clone()).collect();

        let top = self.rows[places.start].number;
        let mut headings =
            top..header.height.checked_sub(1).map_or(top, |last| self.rows[places.start + last].number + 1);
        let end = self.rows[places.end - 1].number + 1;
        let parts = rows::sort(&columns, headings.end - 1, &body, &self.chosen_rows);
        let ends: Vec<_> = parts.iter().filter_map(|part| Some(part.title.as_ref()?.0)).chain([end]).collect();
        let is_only = parts.iter().all(|part| !part.has_games);
        for (part, end) in parts.into_iter().zip(ends) {
            self.year = part.title.as_ref().and_then(|(_, date)| title::year_in(date)).or(self.year);
            self.title = part.title.or(self.title.take());
            let is_worth_showing = part.has_games || !part.doubts.is_empty() || (is_only && !headings.is_empty());
            if !is_worth_showing {
                continue;
            }
            self.take_room(CELLS_A_COLUMN * span.len())?;
            let headings = std::mem::replace(&mut headings, 0..0);
            let id = TableId {
                sheet: self.index,
                row: if headings.is_empty() { part.first_row } else { top },
                column: span.start,
            };
            let table = Table {
                id,
                content: Content::Games,
                headings,
                rows: part.first_row..end,
                skipped: part.skipped,
                columns: columns.clone(),
                spans_rows: self.sheet.is_text && is_alone && header.height > 0,
                bowler: self.bowler(),
                handicap_in_name: self.choices.handicap_in_name == Some(true),
                when: None,
                year: self.choices.year.or(self.year),
            };
            let sheet = &self.sheet.name;
            let ask = |(rows, start)| Question::Rows { table: id, sheet: sheet.clone(), rows, start };
            self.add(table, &guessed, part.doubts.into_iter().map(ask).collect());
        }
        Ok(())
    }

    fn take_room(&mut self, cells: usize) -> Result<(), SheetError> {
        self.room.checked_sub(cells).map(|room| *self.room = room).ok_or(SheetError::TooLarge)
    }

    fn add(&mut self, mut table: Table, guessed: &[Guessed], about_rows: Vec<Question>) {
        let rows =
            self.sheet.rows_in(table.rows.clone()).filter(|row| table.skipped.binary_search(&row.number).is_err());
        let games: Vec<_> = rows.take(sample::ROWS).collect();
        let is_doubtful;
        (table.content, is_doubtful) = content::of(&table, guessed, &games);
        let ask = |it: &Guessed| {
            let unknown = table.content == Content::NoScores
                && table.names_bowlers()
                && !it.is_chosen
                && it.may_hold_games(&games);
            let role = it.doubt.or(unknown.then_some(Role::Field(Field::Score)))?;
            Some(Question::Column {
                table: table.id,
                column: it.column.index,
                heading: it.column.heading.clone(),
                role,
            })
        };
        let mut questions: Vec<_> = guessed.iter().filter_map(ask).chain(about_rows).collect();
        questions.extend(is_doubtful.then(|| Question::Table { table: table.id, sheet: self.sheet.name.clone() }));
        let title_date =
            self.title.clone().map(|(_, date)| date).or_else(|| title::date_in_sheet_name(&self.sheet.name));
        let evenings = guessed.iter().map(|it| it.evening.clone().filter(|_| it.column.role.is_score())).collect();
        self.drafts.push(Draft {
            table,
            title_date,
            title_row: self.title.as_ref().map(|&(row, _)| row),
            evenings,
            questions,
        });
    }
}
