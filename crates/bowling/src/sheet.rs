//! What is said about a spreadsheet of games. Reading and writing one is the job of `oraksil-bowling-sheets`; these
//! types are apart from it so that a page can show a preview without linking the reader.

use serde::{Deserialize, Serialize};

use crate::{Card, Label, MarksError, Roster, Scoring};

pub const MAX_BYTES: usize = 50_000_000;
/// The most rows, and the most games, in one sheet.
pub const MAX_ROWS: usize = 200_000;
pub const MAX_BOWLERS: usize = 2_000;

/// The answers to what a file may leave open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    /// A label such as `euc-kr`. Without one, the file must be Unicode.
    pub encoding: Option<String>,
    pub date_order: Option<DateOrder>,
    /// Whose games they are, for a sheet with no column of names.
    pub bowler: Label,
    /// The scoring of the games whose rows name none.
    pub scoring: Scoring,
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

/// Why no game of a file is read. Rows count from 1, as in a spreadsheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SheetError {
    #[error("the file is empty")]
    Empty,
    #[error("the file has more than {MAX_BYTES} bytes, or {MAX_ROWS} rows or games")]
    TooLarge,
    #[error("the file has more than {MAX_BOWLERS} bowlers")]
    TooManyBowlers,
    #[error("the file is a workbook, not CSV")]
    Workbook,
    #[error("the file is not Unicode")]
    NotUnicode,
    #[error("the file is not in the encoding {0}")]
    WrongEncoding(String),
    #[error("{0:?} is not an encoding")]
    UnknownEncoding(String),
    #[error("no row names a column of scores, marks or balls")]
    NoHeader,
    #[error("the sheet has a row for each frame, not for each game")]
    RowPerFrame,
    #[error("row {row}: the columns are headed by dates or weeks, such as {heading:?}")]
    ColumnPerPeriod { row: usize, heading: String },
    #[error("row {row}: the column {heading:?} is there twice")]
    RepeatedColumn { row: usize, heading: String },
    #[error("row {row}: frame {frame} lacks a column")]
    MissingColumn { row: usize, frame: usize },
    #[error("the sheet has no column of names")]
    NoBowlerColumn,
    /// `readings` gives the day that each order would make of `written`, counted from 1970-01-01.
    #[error("row {row}: {written:?} could be more than one date")]
    AmbiguousDate { row: usize, written: String, readings: Vec<(DateOrder, i32)> },
}

/// Why a row is left out. Frames count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    UnclosedQuote,
    TooManyCells,
    NoBowler,
    LongText,
    BadDate(String),
    NoYear(String),
    DateOutOfOrder(String),
    BadScore(String),
    SumOfGames(u16),
    BadBall { frame: usize, written: String },
    MissingBall { frame: usize },
    ExtraBall { frame: usize },
    Marks(MarksError),
    BallsOrPoints,
    TotalDisagrees { stated: u16, counted: u16 },
}

/// What is odd about a row that is read all the same. Frames count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Note {
    NoScore,
    DateFromAbove,
    DateFromTitle { row: usize },
    BowlerFromAbove,
    ZeroIsNoGame,
    BadHandicap(String),
    SeveralBowlers,
    PinsDisagree { frame: usize },
    FrameScoreDisagrees { frame: usize, stated: u32, counted: u16 },
    SeriesDisagrees { stated: u32, counted: u32 },
}

/// All that a reader should know about a sheet besides its games. Each list is in order of rows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub faults: Vec<(usize, Fault)>,
    pub notes: Vec<(usize, Note)>,
    /// Rows of totals or averages, which are not games.
    pub summary_rows: Vec<usize>,
    pub unread_columns: Vec<String>,
}

/// What importing a sheet would add.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub cards: Vec<Card>,
    /// The roster with the new bowlers at its end.
    pub roster: Roster,
    pub new_bowlers: usize,
    /// How many of the sheet's games are already stored.
    pub known_games: usize,
    pub report: Report,
}

impl Import {
    pub fn new_games(&self) -> usize {
        self.cards.iter().map(|card| card.lines().len()).sum()
    }
}
