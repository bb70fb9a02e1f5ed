//! What a file can hold, and why one may be refused. The readers are in `oraksil-minesweeper-formats`; these types
//! are here so that a screen can show a file's contents without linking them.

use serde::{Deserialize, Serialize};

pub use crate::diagram::Diagram;
use crate::reading::Reading;
use crate::{InvalidLayout, InvalidPosition, InvalidSize, Layout, Replay};

/// The longest file that is read: over forty times a twenty-minute game.
pub const MAX_FILE_MEGABYTES: usize = 16;
pub const MAX_FILE_BYTES: usize = MAX_FILE_MEGABYTES * 1_000_000;
/// The longest ZIP that is read: some 15,000 expert replays.
pub const MAX_ARCHIVE_MEGABYTES: usize = 500;
pub const MAX_ARCHIVE_BYTES: usize = MAX_ARCHIVE_MEGABYTES * 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    Game(Recording),
    Board(Layout),
    Position(Diagram),
    /// A position in text that leaves out the mine total, or whose symbols can be read in two ways.
    Reading(Reading),
}

/// A replay, and what its file says about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recording {
    pub replay: Replay,
    pub mode: Mode,
    /// Free of control characters. Empty if the file gives no name, or one that is not UTF-8.
    pub player: String,
    /// Milliseconds since 1970.
    pub started_at: Option<u64>,
}

/// How a recorded game's mines were dealt, numbered as in EVF and RMV. Its clicks follow the classic rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mode(u16);

impl Mode {
    pub const STANDARD: Self = Self(0);
    pub const KNOWN_BOARD: Self = Self(1);
    pub const NO_GUESS: Self = Self(5);

    /// # Errors
    /// Clicks do something else in that mode.
    pub fn numbered(number: u16) -> Result<Self, OtherRule> {
        match number {
            0..=10 => Ok(Self(number)),
            11 | 13 | 14 | 16 => Err(OtherRule::RecursiveChords),
            12 | 15 => Err(OtherRule::AutomaticFlags),
            _ => Err(OtherRule::UnknownMode(number)),
        }
    }

    pub fn number(self) -> u16 {
        self.0
    }

    /// Whether mines were moved during play, so that luck had no say in a guess.
    pub fn moves_mines(self) -> bool {
        (7..=10).contains(&self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Avf,
    Evf,
    Rmv,
    Rawvf,
    Mbf,
    Mine,
}

impl Format {
    pub const ALL: [Self; 6] = [Self::Avf, Self::Evf, Self::Rmv, Self::Rawvf, Self::Mbf, Self::Mine];

    /// The format that a file's name claims.
    ///
    /// # Errors
    /// The extension is missing, unknown, or that of a format that is not read.
    pub fn of_name(name: &str) -> Result<Self, FileError> {
        let (_, extension) = name.rsplit_once('.').ok_or(FileError::Foreign)?;
        match extension.to_ascii_lowercase().as_str() {
            "abf" => Ok(Self::Mbf),
            "mvf" => Err(FileError::Mvf),
            "evfs" => Err(FileError::Bundle),
            other => Self::ALL.into_iter().find(|format| format.extension() == other).ok_or(FileError::Foreign),
        }
    }

    pub const fn extension(self) -> &'static str {
        match self {
            Self::Avf => "avf",
            Self::Evf => "evf",
            Self::Rmv => "rmv",
            Self::Rawvf => "rawvf",
            Self::Mbf => "mbf",
            Self::Mine => "mine",
        }
    }
}

/// A rule of another program under which clicks do something else than they do here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OtherRule {
    RecursiveChords,
    AutomaticFlags,
    ExtraLives,
    OtherMouse,
    Marathon,
    UnknownMode(u16),
}

/// Why a file was refused. Lines count from 1, and bytes from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum FileError {
    #[error("the file is empty")]
    Empty,
    #[error("the file is larger than {MAX_FILE_BYTES} bytes")]
    TooLarge,
    #[error("the file is no Minesweeper replay, board or position")]
    Foreign,
    #[error("the file is named as {0:?}, but is not in that format")]
    Misnamed(Format),
    #[error("Minesweeper Clone's MVF replays are not read")]
    Mvf,
    #[error("EVFS bundles of replays are not read")]
    Bundle,
    #[error("version {version} of {format:?} is not read")]
    UnknownVersion { format: Format, version: u16 },
    #[error("the file ends too soon")]
    Truncated,
    #[error("the file is damaged at byte {0}")]
    DamagedAt(usize),
    #[error("line {0} cannot be read")]
    UnreadableLine(usize),
    #[error("the size of the board is not given")]
    MissingSize,
    #[error("line {line} has {found} cells, not {expected}")]
    RowLength { line: usize, expected: usize, found: usize },
    #[error("the board has {found} rows, not {expected}")]
    RowCount { expected: usize, found: usize },
    #[error("the board has {found} mines, not {expected}")]
    MineCount { expected: usize, found: usize },
    #[error("the game ID or link is cut short or damaged")]
    DamagedCode,
    #[error("the game ID holds a seed, not a board")]
    SeedOnly,
    #[error("time runs backwards")]
    TimeRunsBackwards,
    #[error("the game follows another rule: {0:?}")]
    OtherRules(OtherRule),
    #[error(transparent)]
    Size(#[from] InvalidSize),
    #[error(transparent)]
    Layout(#[from] InvalidLayout),
    #[error(transparent)]
    Position(#[from] InvalidPosition),
}

/// Why one of many files gave no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum NoGame {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("the file holds a board or a position, and no moves")]
    NoMoves,
    #[error("the ZIP is larger than {MAX_ARCHIVE_BYTES} bytes")]
    ArchiveTooLarge,
    #[error("the ZIP is damaged")]
    DamagedArchive,
    #[error("the file has a password, or is packed by a method that is not read")]
    CannotUnpack,
}

/// Whether a file's name says that it is a ZIP.
pub fn is_archive(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".zip")
}

/// Whether a path names a file that macOS or Windows leaves in folders unasked.
pub fn is_clutter(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.starts_with("._") || [".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}
