//! The options that say how a sheet is read, and which of them answers each question.

use std::{ops::RangeInclusive, path::PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oraksil_bowling::{
    Label, Scoring, When,
    sheet::{
        Choices, ColumnChoice, ColumnName, DateOrder, MAX_ROWS, Question, Role, RowUse, SheetError, Source, TableId,
        column_letters,
    },
};
use oraksil_bowling_sheets::{parse_iso, role_named, sheet_named};
use oraksil_text::{Say, bowling::sheets::terminal as text};

use crate::{console::Stop, language::lang};

#[derive(clap::Args)]
pub struct SheetOptions {
    #[arg(help = text::source_help(lang()))]
    pub file: PathBuf,
    #[arg(long, help = text::encoding_help(lang()))]
    pub encoding: Option<String>,
    #[arg(long, value_name = "NAME", help = text::sheet_help(lang()))]
    sheet: Vec<String>,
    #[arg(long, value_name = "HEADING=ROLE", value_parser = column, help = text::column_help(lang(), &role_names()))]
    column: Vec<ColumnChoice>,
    #[arg(long, value_name = TABLE_FORM, value_parser = table, help = text::table_help(lang()))]
    table: Vec<InSheet<(usize, usize, bool)>>,
    #[arg(long, value_name = ROWS_FORM, value_parser = rows, help = text::rows_help(lang()))]
    rows: Vec<InSheet<(RangeInclusive<usize>, RowUse)>>,
    #[arg(long, value_parser = PossibleValuesParser::new(["read", "skip"]).map(|word| word == "read"), help = text::doubtful_help(lang()))]
    pub doubtful: Option<bool>,
    #[arg(long, value_parser = date, help = text::date_help(lang()))]
    date: Option<When>,
    #[arg(long, value_parser = date_orders(), help = text::date_order_help(lang()))]
    date_order: Option<DateOrder>,
    #[arg(long, value_parser = clap::value_parser!(i16).range(1900..3000), help = text::year_help(lang()))]
    year: Option<i16>,
    #[arg(long, value_name = "NAME", help = text::bowler_help(lang()))]
    bowler: Option<Label>,
    #[arg(long, conflicts_with = "bowler", help = text::titles_name_bowlers_help(lang()))]
    titles_name_bowlers: bool,
    #[arg(long, value_parser = PossibleValuesParser::new(["handicap", "name"]).map(|word| word == "handicap"), help = text::number_in_name_help(lang()))]
    number_in_name: Option<bool>,
    #[arg(long, value_name = "NAME", help = text::league_help(lang()))]
    league: Option<Label>,
}

const TABLE_FORM: &str = "[SHEET!]CELL=read|skip";
const ROWS_FORM: &str = "[SHEET!]ROWS=read|skip|headings";

/// Something about the sheet of this name, or else about every sheet.
type InSheet<T> = (Option<String>, T);

impl SheetOptions {
    pub fn choices(&self, source: &Source, scoring: Scoring) -> Result<Choices, SheetError> {
        let names = source.sheet_names();
        let sheets = |name: &Option<String>| match name {
            Some(name) => sheet_named(&names, name).map(|sheet| sheet..sheet + 1),
            None => Ok(0..names.len()),
        };
        let mut choices = Choices {
            sheets: Some(self.sheet.clone()).filter(|sheets| !sheets.is_empty()),
            columns: self.column.clone(),
            date: self.date,
            date_order: self.date_order,
            year: self.year,
            bowler: self.bowler.clone().unwrap_or_default(),
            league: self.league.clone().unwrap_or_default(),
            titles_name_bowlers: self.titles_name_bowlers,
            handicap_in_name: self.number_in_name,
            scoring,
            ..Choices::default()
        };
        for &(ref name, (row, column, is_read)) in &self.table {
            choices.tables.extend(sheets(name)?.map(|sheet| (TableId { sheet, row, column }, is_read)));
        }
        for (name, (rows, row_use)) in &self.rows {
            choices.rows.extend(sheets(name)?.flat_map(|sheet| rows.clone().map(move |row| (sheet, row, *row_use))));
        }
        Ok(choices)
    }
}

fn role_names() -> String {
    Role::NAMED.map(|(name, _)| name).join(", ")
}

fn date_orders() -> impl TypedValueParser<Value = DateOrder> {
    let named = |name: String| DateOrder::ALL.into_iter().find(|order| order.name() == name).ok_or(name);
    PossibleValuesParser::new(DateOrder::ALL.map(DateOrder::name)).try_map(named)
}

fn date(typed: &str) -> Result<When, String> {
    parse_iso(typed).ok_or_else(|| text::expected(lang(), "YYYY-MM-DD"))
}

fn column(typed: &str) -> Result<ColumnChoice, String> {
    let choice = typed.rsplit_once('=').and_then(|(heading, role)| {
        Some(ColumnChoice { column: ColumnName::Typed(heading.into()), role: role_named(role)? })
    });
    choice.ok_or_else(|| text::expected(lang(), &format!("HEADING=ROLE ({})", role_names())))
}

/// The parts of `SHEET!PLACE=WORD`.
fn parts(typed: &str) -> Option<(Option<String>, &str, RowUse)> {
    let (place, word) = typed.rsplit_once('=')?;
    let uses = [("read", RowUse::Games), ("skip", RowUse::Skip), ("headings", RowUse::Headings)];
    let (_, row_use) = uses.into_iter().find(|(name, _)| *name == word)?;
    let (sheet, place) = place.rsplit_once('!').map_or((None, place), |(sheet, place)| (Some(sheet.into()), place));
    Some((sheet, place, row_use))
}

fn table(typed: &str) -> Result<InSheet<(usize, usize, bool)>, String> {
    let parsed =
        parts(typed).filter(|(.., row_use)| *row_use != RowUse::Headings).and_then(|(sheet, cell, row_use)| {
            let (letters, row) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
            let column = (0..1 << 14).find(|&column| column_letters(column).eq_ignore_ascii_case(letters))?;
            Some((sheet, (row.parse().ok()?, column, row_use == RowUse::Games)))
        });
    parsed.ok_or_else(|| text::expected(lang(), TABLE_FORM))
}

fn rows(typed: &str) -> Result<InSheet<(RangeInclusive<usize>, RowUse)>, String> {
    let parsed = parts(typed).and_then(|(sheet, rows, row_use)| {
        let (first, last) = rows.split_once('-').unwrap_or((rows, rows));
        let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
        (last.checked_sub(first)? <= MAX_ROWS).then_some((sheet, (first..=last, row_use)))
    });
    parsed.ok_or_else(|| text::expected(lang(), ROWS_FORM))
}

/// The error, with the option that answers what the file leaves open.
pub fn with_remedy(error: SheetError) -> Stop {
    let remedy = |what: &dyn Say, option: &str| format!("{} {}", what.say(lang()), text::give_option(lang(), option));
    Stop::Refused(match &error {
        SheetError::NotUnicode => remedy(&error, "--encoding cp949|windows-1252|…"),
        SheetError::NoBowlerColumn => remedy(&error, "--bowler NAME | --column HEADING=bowler | --titles-name-bowlers"),
        SheetError::NoHeader => remedy(&error, "--column A=bowler --column B=score …"),
        SheetError::Unanswered(questions) => {
            questions.iter().map(|question| remedy(question, &option_for(question))).collect::<Vec<_>>().join("\n")
        }
        _ => error.say(lang()),
    })
}

fn option_for(question: &Question) -> String {
    let in_sheet = |sheet: &str| if sheet.is_empty() { String::new() } else { format!("{sheet}!") };
    match question {
        Question::Column { column, heading, .. } => {
            // A heading with a number in it is likely to be there twice.
            let is_plain = !heading.is_empty() && !heading.contains(char::is_numeric);
            format!("--column '{}=score|ignore'", if is_plain { heading.clone() } else { column_letters(*column) })
        }
        Question::Table { table, sheet } => {
            format!("--table '{}{}{}=read|skip'", in_sheet(sheet), column_letters(table.column), table.row)
        }
        Question::Rows { sheet, rows, .. } => {
            format!("--rows '{}{}-{}=read|skip'", in_sheet(sheet), rows[0], rows[rows.len() - 1])
        }
        Question::DateOrder { readings, .. } => {
            format!("--date-order {}", readings.iter().map(|(order, _)| order.name()).collect::<Vec<_>>().join("|"))
        }
        Question::Year { .. } => "--year YYYY".into(),
        Question::NumberInName { .. } => "--number-in-name handicap|name".into(),
    }
}
