//! What can be wrong with a file, or with one of its rows.

use serde::{Deserialize, Serialize};

use super::mapping::Question;
use crate::MarksError;

/// Why no game of a file is read. Rows count from 1, as in a spreadsheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SheetError {
    #[error("the file is empty")]
    Empty,
    #[error("the file has too many bytes, rows or games")]
    TooLarge,
    #[error("the workbook unpacks to too many bytes or cells")]
    UnpacksTooLarge,
    #[error("the file has too many bowlers")]
    TooManyBowlers,
    #[error("the file is not a spreadsheet")]
    NotASpreadsheet,
    #[error("the workbook is damaged")]
    Damaged,
    #[error("the workbook has a password")]
    Locked,
    #[error("the file is not Unicode")]
    NotUnicode,
    #[error("the file is not in the encoding {0}")]
    WrongEncoding(String),
    #[error("{0:?} is not an encoding")]
    UnknownEncoding(String),
    #[error("there is no sheet {name:?} among {sheets:?}")]
    NoSuchSheet { name: String, sheets: Vec<String> },
    #[error("there is no column {0:?}")]
    NoSuchColumn(String),
    #[error("no row names a column of scores, marks or balls")]
    NoHeader,
    #[error("the sheet sums games up, and does not list them")]
    Summary,
    #[error("the sheet has a row for each frame, not for each game")]
    RowPerFrame,
    #[error("row {row}: frame {frame} lacks a column")]
    MissingColumn { row: usize, frame: usize },
    #[error("the sheet has no column of names")]
    NoBowlerColumn,
    #[error("a guess is in doubt: {0:?}")]
    Unanswered(Vec<Question>),
}

/// Why a row is left out. Frames count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    StrayQuote,
    TooManyCells,
    NoBowler,
    LongText,
    BadDate(String),
    NoYear(String),
    DateOutOfOrder(String),
    BadScore(String),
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
    BowlerFromAbove,
    ZeroIsNoGame,
    BadHandicap(String),
    SeveralBowlers,
    PinsDisagree { frame: usize },
    FrameScoreDisagrees { frame: usize, stated: u32, counted: u16 },
    SeriesDisagrees { stated: u32, counted: u32 },
}

/// All that the person should know about a file besides its games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// Each in the order of the file.
    pub faults: Vec<(RowId, Fault)>,
    pub notes: Vec<(RowId, Note)>,
    /// How many games are read once, though a later table has them again.
    pub repeated_games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RowId {
    pub sheet: usize,
    pub row: usize,
}
