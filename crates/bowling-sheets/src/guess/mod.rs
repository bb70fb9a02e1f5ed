//! Guessing a file's mapping. All the guesswork of the reader is in this folder, from the small to the large: a
//! `heading`, a `header`, the `columns` and `rows` under it, the `tables` of a sheet, and the `dates` and `copies` of the
//! whole file.

mod columns;
mod content;
mod copies;
mod dates;
mod header;
mod header_rows;
mod heading;
mod names;
mod open;
mod period;
mod rows;
mod sample;
mod sums;
mod tables;
mod title;
mod vocabulary;

pub use open::open;
use oraksil_bowling::sheet::{Choices, ColumnName, Content, Mapping, Question, Role, SheetError, Table};
use rustc_hash::FxHashSet;

use self::{heading::Heading, tables::Finder};
use crate::{cell, grid::Workbook};

/// Guesses how a file is to be read, wherever `choices` do not say.
///
/// # Errors
/// A choice names a sheet or a heading that the file does not have.
pub fn guess(workbook: &Workbook, choices: &Choices) -> Result<Mapping, SheetError> {
    let sheets: Vec<_> = workbook.sheets.iter().map(|sheet| sheet.name.clone()).collect();
    let (mut drafts, mut room) = (Vec::new(), tables::MOST_CELLS);
    for index in chosen_sheets(&sheets, choices)? {
        drafts.extend(Finder::tables(&workbook.sheets[index], index, choices, &mut room)?);
    }
    for table in drafts.iter_mut().map(|draft| &mut draft.table) {
        if choices.reads_table(table.id) == Some(true)
            && matches!(table.content, Content::Summary | Content::RowPerFrame)
        {
            table.content = Content::Games;
        }
    }
    let (date_order, about_dates) = dates::settle(workbook, &mut drafts, choices);
    let (tables, mut doubts): (Vec<_>, Vec<_>) = drafts.into_iter().map(|draft| (draft.table, draft.questions)).unzip();
    check_typed_columns(&tables, choices)?;
    let league = choices.league.clone();
    let mut mapping = Mapping { sheets, tables, date_order, scoring: choices.scoring, league, questions: Vec::new() };

    // Until the dates are known, an evening cannot be told from a copy of another.
    for (index, verdict) in if about_dates.is_empty() { copies::verdicts(workbook, &mapping) } else { Vec::new() } {
        let table = &mut mapping.tables[index];
        match verdict {
            _ if choices.reads_table(table.id).is_some() => {}
            Some(content) => table.content = content,
            None => {
                doubts[index].push(Question::Table { table: table.id, sheet: mapping.sheets[table.id.sheet].clone() })
            }
        }
    }
    // Last of all, so that the copies of a table that is left out are still known to be copies.
    for table in mapping.tables.iter_mut().filter(|table| choices.reads_table(table.id) == Some(false)) {
        table.content = Content::LeftOut;
    }
    let about_names = choices.handicap_in_name.is_none().then(|| names::question(workbook, &mapping.tables)).flatten();
    let about_tables = worth_asking(&mapping.tables, doubts, choices);
    mapping.questions = about_dates.into_iter().chain(about_names).chain(about_tables).collect();
    Ok(mapping)
}

/// The role that `--column` means by a name such as `bowler`, or by a heading such as `Frame 3`.
pub fn role_named(name: &str) -> Option<Role> {
    let named = Role::NAMED.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
    named.map(|(_, role)| role).or_else(|| match Heading::parse(name)? {
        Heading::Role(role) => Some(role),
        Heading::Word(vocabulary::Word::Field(field), _) => Some(Role::Field(field)),
        _ => None,
    })
}

/// The place among `sheets` of the one with this name, in any case or spacing.
///
/// # Errors
/// There is none.
pub fn sheet_named(sheets: &[String], name: &str) -> Result<usize, SheetError> {
    let exact = sheets.iter().position(|sheet| sheet == name);
    let found = exact.or_else(|| sheets.iter().position(|sheet| cell::label(sheet) == cell::label(name)));
    found.ok_or_else(|| SheetError::NoSuchSheet { name: cell::quote(name), sheets: sheets.into() })
}

fn chosen_sheets(sheets: &[String], choices: &Choices) -> Result<Vec<usize>, SheetError> {
    let Some(names) = &choices.sheets else { return Ok((0..sheets.len()).collect()) };
    let mut indices = names.iter().map(|name| sheet_named(sheets, name)).collect::<Result<Vec<_>, _>>()?;
    tiny_sort::stable::sort(&mut indices);
    indices.dedup();
    Ok(indices)
}

fn check_typed_columns(tables: &[Table], choices: &Choices) -> Result<(), SheetError> {
    let all = || tables.iter().flat_map(|table| &table.columns);
    choices.columns.iter().try_for_each(|choice| match &choice.column {
        ColumnName::Typed(typed)
            if !all().any(|it| columns::is_called(it, typed) || columns::has_letters(it, typed)) =>
        {
            Err(SheetError::NoSuchColumn(cell::quote(typed)))
        }
        _ => Ok(()),
    })
}

/// The doubts about the tables that are read, each once. Those with no known scores matter only if no other has any.
fn worth_asking(tables: &[Table], doubts: Vec<Vec<Question>>, choices: &Choices) -> Vec<Question> {
    let has_games = tables.iter().any(|table| table.content == Content::Games);
    let matters = |table: &Table| table.content == Content::Games || (table.content == Content::NoScores && !has_games);
    let (mut columns, mut whole_tables) = (FxHashSet::default(), FxHashSet::default());
    let questions = tables.iter().zip(doubts).filter(|(table, _)| matters(table)).flat_map(|(_, doubts)| doubts);
    let is_new = |question: &Question| match question {
        Question::Column { column, heading, .. } => columns.insert((*column, heading.clone())),
        Question::Table { table, .. } => choices.reads_table(*table).is_none() && whole_tables.insert(*table),
        _ => true,
    };
    questions.filter(is_new).collect()
}
