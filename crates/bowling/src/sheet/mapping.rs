//! How a file is to be read: where its tables are, and what each column holds.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::role::{Detail, Field, Role};
use crate::{Label, Scoring, When};

/// Rows count from 1, as in a spreadsheet. Sheets and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mapping {
    /// The name of each sheet. A CSV file has one, with an empty name.
    pub sheets: Vec<String>,
    pub tables: Vec<Table>,
    /// `None` if no date can be read in two ways.
    pub date_order: Option<DateOrder>,
    /// The scoring of the games whose rows name none.
    pub scoring: Scoring,
    /// The league that all the games are put in, unless it is empty.
    pub league: Label,
    /// The guesses that are in doubt. Nothing is imported until each is answered.
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowUse {
    Games,
    Skip,
    Headings,
}

/// A table's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TableId {
    pub sheet: usize,
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub id: TableId,
    pub content: Content,
    /// The rows of headings. A table under a dated title may have none, and share the columns of the one above.
    pub headings: Range<usize>,
    pub rows: Range<usize>,
    /// Those of `rows` that hold no games, such as totals and awards, in order.
    pub skipped: Vec<usize>,
    pub columns: Vec<Column>,
    /// Whether each row is a line of a CSV file, in which a cell past the last column means that all have slipped.
    pub spans_rows: bool,
    /// Whose games they are, if it has no column of names.
    pub bowler: Label,
    /// Whether a number in brackets after a name is the handicap, rather than a part of the name.
    pub handicap_in_name: bool,
    /// The date of the games that have none in their row or over their column.
    pub when: Option<When>,
    /// The year of the dates that lack one.
    pub year: Option<i16>,
}

/// What a table holds. Only games and members are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Content {
    Games,
    /// Bowlers and their averages.
    Members,
    /// The games of earlier tables again, as in a ranking.
    Copy,
    /// Sums or averages of several games.
    Summary,
    RowPerFrame,
    /// No column is known to hold scores.
    NoScores,
    /// The person said not to read it.
    LeftOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    pub role: Role,
    /// The evening that the heading names.
    pub period: Period,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Period {
    pub when: Option<When>,
    pub week: Option<u16>,
}

impl Content {
    pub const fn is_read(self) -> bool {
        matches!(self, Self::Games | Self::Members)
    }
}

impl Table {
    /// What a row is taken for; `None` for a title above the table.
    pub fn row_use(&self, row: usize) -> Option<RowUse> {
        if self.headings.contains(&row) {
            Some(RowUse::Headings)
        } else if self.skipped.binary_search(&row).is_ok() {
            Some(RowUse::Skip)
        } else {
            self.rows.contains(&row).then_some(RowUse::Games)
        }
    }

    pub fn has_weeks(&self) -> bool {
        self.column(Field::Week).is_some() || self.columns.iter().any(|column| column.period.week.is_some())
    }

    /// The index of the column that holds `field`.
    pub fn column(&self, field: Field) -> Option<usize> {
        self.columns.iter().find(|column| column.role == Role::Field(field)).map(|column| column.index)
    }

    /// Whether the rows or the columns have dates of their own.
    pub fn has_own_dates(&self) -> bool {
        let has_date = |column: &Column| matches!(column.role, Role::Field(Field::Date | Field::Day));
        self.columns
            .iter()
            .any(|column| has_date(column) || (column.period.when.is_some() && column.period.week.is_none()))
    }

    pub fn names_bowlers(&self) -> bool {
        self.columns.iter().any(|column| {
            matches!(
                column.role,
                Role::Field(Field::Bowler | Field::GivenName | Field::FamilyName | Field::BoardName)
                    | Role::BowlerScores
                    | Role::Ball { frame: 0, ball: 0, detail: Detail::Bowler }
            )
        })
    }
}

/// A guess that only the person can settle. One of their choices answers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Does this column hold scores? If so, `role` is what it is.
    Column {
        table: TableId,
        column: usize,
        heading: String,
        role: Role,
    },
    /// Is this table more games, or other figures about the games of another?
    Table {
        table: TableId,
        sheet: String,
    },
    /// Are these rows games? `start` is how the first begins.
    Rows {
        table: TableId,
        sheet: String,
        rows: Vec<usize>,
        start: String,
    },
    /// `readings` gives the day that each order would make of `written`, counted from 1970-01-01.
    DateOrder {
        row: usize,
        written: String,
        readings: Vec<(DateOrder, i32)>,
    },
    Year {
        row: usize,
        written: String,
    },
    /// Is the number in a name such as "김철수(10)" a handicap? Clubs also tell namesakes apart in that way.
    NumberInName {
        written: String,
    },
}

impl Question {
    /// The table that a question of yes or no is about.
    pub const fn table(&self) -> Option<TableId> {
        match self {
            Self::Column { table, .. } | Self::Table { table, .. } | Self::Rows { table, .. } => Some(*table),
            Self::DateOrder { .. } | Self::Year { .. } | Self::NumberInName { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DateOrder {
    MonthDayYear,
    DayMonthYear,
    YearMonthDay,
}

impl DateOrder {
    pub const ALL: [Self; 3] = [Self::MonthDayYear, Self::DayMonthYear, Self::YearMonthDay];

    pub const fn name(self) -> &'static str {
        match self {
            Self::MonthDayYear => "mdy",
            Self::DayMonthYear => "dmy",
            Self::YearMonthDay => "ymd",
        }
    }
}
