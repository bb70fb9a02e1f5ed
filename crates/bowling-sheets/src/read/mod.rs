//! Reading the cells that a mapping names. Nothing here guesses where a table is or what a column holds.

mod balls;
mod calendar;
mod cells;
mod kinds;
mod layout;
mod row;
mod scores;

use oraksil_bowling::{
    Points,
    sheet::{Content, Fault, Field, MAX_ROWS, Mapping, Report, RowId, SheetError, Table},
};
use rustc_hash::FxHashMap;

use self::{calendar::Calendar, cells::Cells, layout::Layout};
use crate::{
    cell,
    games::{Person, Reading, SheetGame, Who},
    grid::{Row, Workbook},
};

/// Reads the games and members of a file. A bad row is left out and reported, and the others are read.
///
/// # Errors
/// The mapping has a question open, or no table to read.
pub fn read(workbook: &Workbook, mapping: &Mapping) -> Result<Reading, SheetError> {
    if !mapping.questions.is_empty() {
        return Err(SheetError::Unanswered(mapping.questions.clone()));
    }
    let tables = |content| mapping.tables.iter().filter(move |table| table.content == content);
    let has = |content| tables(content).next().is_some();
    if !has(Content::Games) {
        let causes = [(Content::RowPerFrame, SheetError::RowPerFrame), (Content::Summary, SheetError::Summary)];
        if let Some((_, cause)) = causes.into_iter().find(|(content, _)| has(*content)) {
            return Err(cause);
        }
        if !has(Content::Members) && !has(Content::LeftOut) && !mapping.tables.is_empty() {
            return Err(SheetError::NoHeader);
        }
    }
    let (mut games_by_table, mut report, mut count) = (Vec::new(), Report::default(), 0);
    for table in tables(Content::Games) {
        let games = games(workbook, mapping, table, &mut report)?;
        count += games.len();
        if count > MAX_ROWS {
            return Err(SheetError::TooLarge);
        }
        games_by_table.push(games);
    }
    let mut games = without_repeats(games_by_table);
    report.repeated_games = count - games.len();
    let mut members = Vec::new();
    for table in tables(Content::Members) {
        members.extend(self::members(workbook, table)?);
    }
    give_averages(&mut games, &members);
    Ok(Reading { games, members, report })
}

/// The games of one table.
pub(crate) fn games(
    workbook: &Workbook,
    mapping: &Mapping,
    table: &Table,
    report: &mut Report,
) -> Result<Vec<SheetGame>, SheetError> {
    let (layout, mut calendar) = (Layout::new(table)?, Calendar::new(table, mapping.date_order));
    let mut games: Vec<SheetGame> = Vec::new();
    for row in workbook.rows_of(table) {
        let (cells, id) = (Cells { layout: &layout, row }, RowId { sheet: table.id.sheet, row: row.number });
        let (mut notes, mut date_notes) = (Vec::new(), Vec::new());
        let date = calendar.date_of(cells, &mut date_notes);
        let own = check_cells(row, table).and_then(|()| row::games(cells, mapping, games.last(), &mut notes));
        match (own, date) {
            (Ok(own), _) if own.is_empty() => {}
            (Ok(own), Ok(when)) => {
                games.extend(own.into_iter().map(|game| SheetGame { when: game.when.or(when), ..game }));
                notes.append(&mut date_notes);
            }
            (Err(fault), _) | (_, Err(fault)) => {
                report.faults.push((id, fault));
                continue;
            }
        }
        report.notes.extend(notes.into_iter().map(|note| (id, note)));
        if games.len() > MAX_ROWS {
            return Err(SheetError::TooLarge);
        }
    }
    Ok(games)
}

/// The date and time cells of a table's rows, each with the number of its row.
pub(crate) fn written_dates(workbook: &Workbook, table: &Table) -> Vec<(usize, String)> {
    let Ok(layout) = Layout::new(table) else { return Vec::new() };
    let mut dates: Vec<(usize, String)> = Vec::new();
    for row in workbook.rows_of(table) {
        let date = Cells { layout: &layout, row }.date();
        if !cell::is_missing(&date) && dates.last().is_none_or(|(_, above)| *above != date) {
            dates.push((row.number, date.into()));
        }
    }
    dates
}

/// Refuses a row of a CSV file whose cells have slipped out of their columns.
fn check_cells(row: Row, table: &Table) -> Result<(), Fault> {
    let width = table.columns.last().map_or(0, |column| column.index + 1);
    if row.has_stray_quote {
        Err(Fault::StrayQuote)
    } else if table.spans_rows && (width..row.width()).any(|column| !row.get(column).is_empty()) {
        Err(Fault::TooManyCells)
    } else {
        Ok(())
    }
}

/// A sheet for the season often repeats those of its evenings. A game that an earlier table has, with the same bowler,
/// day, number and score, is the same game.
fn without_repeats(mut games_by_table: Vec<Vec<SheetGame>>) -> Vec<SheetGame> {
    if games_by_table.len() == 1 {
        return games_by_table.remove(0);
    }
    let mut first_table = FxHashMap::default();
    let mut is_first = Vec::new();
    for (table, games) in games_by_table.iter().enumerate() {
        is_first.extend(games.iter().map(|game| {
            let Some((when, number)) = game.when.zip(game.number).filter(|_| game.who != Who::Unnamed) else {
                return true;
            };
            *first_table.entry((&game.who, &game.team, when.day(), number, &game.score)).or_insert(table) == table
        }));
    }
    games_by_table.into_iter().flatten().zip(is_first).filter_map(|(game, is_first)| is_first.then_some(game)).collect()
}

fn members(workbook: &Workbook, table: &Table) -> Result<Vec<(Person, Points)>, SheetError> {
    let layout = Layout::new(table)?;
    let member = |row| {
        let cells = Cells { layout: &layout, row };
        let name = cells.name().ok().filter(|name| !name.is_empty())?;
        Some((Person::new(name, None), cell::average(cells.get(Field::Average))?))
    };
    Ok(workbook.rows_of(table).filter_map(member).collect())
}

/// A game whose row has no average was bowled against the one in the list of members.
fn give_averages(games: &mut [SheetGame], members: &[(Person, Points)]) {
    let averages: FxHashMap<_, _> = members.iter().map(|(person, average)| (person, *average)).collect();
    for game in games.iter_mut().filter(|game| game.average.is_none()) {
        if let Who::Bowler(person) = &game.who {
            game.average = averages.get(person).copied();
        }
    }
}
