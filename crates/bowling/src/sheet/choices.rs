//! What the person says about a file. Each choice overrules a guess, or answers a question.

use serde::{Deserialize, Serialize};

use super::{
    mapping::{DateOrder, Question, RowUse, TableId},
    role::Role,
};
use crate::{Label, Scoring, When};

/// In each list, a later entry overrules an earlier one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// The names of the sheets to read; `None` for all.
    pub sheets: Option<Vec<String>>,
    /// Whether a table is read.
    pub tables: Vec<(TableId, bool)>,
    /// A sheet, the number of a row in it, and what that row is.
    pub rows: Vec<(usize, usize, RowUse)>,
    pub columns: Vec<ColumnChoice>,
    pub table_dates: Vec<(TableId, When)>,
    /// The date of all games that have none. Numbered weeks follow it, seven days apart.
    pub date: Option<When>,
    pub date_order: Option<DateOrder>,
    /// The year of the dates that lack one.
    pub year: Option<i16>,
    /// Whose games they are, for a sheet with no column of names.
    pub bowler: Label,
    /// Whether they are instead those of the bowler whom the sheet, or the caption above the table, names.
    pub titles_name_bowlers: bool,
    /// Whether a number in brackets after a name is the handicap; `None` until the person has said.
    pub handicap_in_name: Option<bool>,
    /// The scoring of the games whose rows name none.
    pub scoring: Scoring,
    /// The league to put the games in.
    pub league: Label,
    pub changed: Option<Changed>,
}

/// It holds in every table that has such a column, so that one choice mends a whole season.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnChoice {
    pub column: ColumnName,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ColumnName {
    /// A heading in any case or spacing, or else a column's letters.
    Typed(String),
    /// The column at this index, where it has this heading.
    At(usize, String),
}

/// What to do with the games that are stored with other scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Changed {
    Correct,
    Keep,
    /// They are other games, such as those of a second series.
    Add,
}

impl Changed {
    pub const ALL: [Self; 3] = [Self::Correct, Self::Keep, Self::Add];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Keep => "keep",
            Self::Add => "add",
        }
    }
}

impl Choices {
    /// Answers a question of whether a column, a table or some rows hold games. Other questions are not of yes or no.
    pub fn answer(&mut self, question: &Question, holds_games: bool) {
        match question {
            Question::Column { column, heading, role, .. } => {
                let role = if holds_games { *role } else { Role::Ignore };
                self.columns.push(ColumnChoice { column: ColumnName::At(*column, heading.clone()), role });
            }
            Question::Table { table, .. } => self.tables.push((*table, holds_games)),
            Question::Rows { table, rows, .. } => {
                let row_use = if holds_games { RowUse::Games } else { RowUse::Skip };
                self.rows.extend(rows.iter().map(|&row| (table.sheet, row, row_use)));
            }
            Question::DateOrder { .. } | Question::Year { .. } | Question::NumberInName { .. } => {}
        }
    }

    /// Reads a sheet, or stops reading it. `all` are the names of the file's sheets.
    pub fn toggle_sheet(&mut self, name: &str, all: &[String]) {
        let is_read = |sheet: &&String| self.reads_sheet(sheet) != (*sheet == name);
        self.sheets = Some(all.iter().filter(is_read).cloned().collect());
    }

    pub fn reads_sheet(&self, name: &str) -> bool {
        self.sheets.as_ref().is_none_or(|sheets| sheets.iter().any(|sheet| sheet == name))
    }

    pub fn reads_table(&self, table: TableId) -> Option<bool> {
        self.tables.iter().rfind(|(id, _)| *id == table).map(|&(_, is_read)| is_read)
    }

    pub fn date_of(&self, table: TableId) -> Option<When> {
        self.table_dates.iter().rfind(|(id, _)| *id == table).map(|&(_, when)| when)
    }
}
