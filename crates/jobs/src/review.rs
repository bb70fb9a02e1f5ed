//! Judging Minesweeper games, and reading and writing their files.

use oraksil_minesweeper::advice::{Certainties, FewestClicks, LostClick, OddsError, Proof, Review, TimedGame};
use oraksil_minesweeper::files::{Contents, Diagram, FileError, NoGame, Recording};
use oraksil_minesweeper::reading::Reading;
use oraksil_minesweeper::{Cell, Layout, Position, Replay};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub Replay);

/// Why a cell is safe or a mine, if it is certainly either.
#[derive(Serialize, Deserialize)]
pub struct Explain(pub Position, pub Cell);

#[derive(Serialize, Deserialize)]
pub struct ReadFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct WriteEvf(pub Recording);

#[derive(Serialize, Deserialize)]
pub struct WriteMine(pub Diagram);

/// Answered with the link from `#/` on.
#[derive(Serialize, Deserialize)]
pub struct WriteLink(pub Diagram);

/// The total that a board of this size usually has, if that is possible here.
#[derive(Serialize, Deserialize)]
pub struct FindUsualTotal(pub Reading);

/// What is certain whatever the mine total, and why for the given cell or else for a safe one.
#[derive(Serialize, Deserialize)]
pub struct FindCertainties(pub Position, pub Option<Cell>);

#[derive(Serialize, Deserialize)]
pub struct FindFewestClicks(pub Layout);

#[derive(Serialize, Deserialize)]
pub struct FindLostClicks(pub Replay);

#[derive(Serialize, Deserialize)]
pub struct TimeGame {
    pub replay: Replay,
    pub started_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct TimeFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A ZIP crosses in parts, so that the page never stalls on copying it. The worker keeps one ZIP at a time.
#[derive(Serialize, Deserialize)]
pub struct SendArchivePart {
    pub offset: usize,
    pub bytes: Vec<u8>,
}

/// How many files are in the ZIP that was sent.
#[derive(Serialize, Deserialize)]
pub struct OpenArchive;

/// The path and the game of one of those files, by its number.
#[derive(Serialize, Deserialize)]
pub struct TimeArchivedFile(pub usize);

crate::jobs!("review-worker":
    ReviewGame => Review,
    Explain => Result<Option<Proof>, OddsError>,
    ReadFile => Result<Contents, FileError>,
    WriteEvf => Vec<u8>,
    WriteMine => String,
    WriteLink => String,
    FindUsualTotal => Option<usize>,
    FindCertainties => Result<Certainties, OddsError>,
    FindFewestClicks => FewestClicks,
    FindLostClicks => Option<Vec<LostClick>>,
    TimeGame => TimedGame,
    TimeFile => Result<TimedGame, NoGame>,
    SendArchivePart => (),
    OpenArchive => Result<usize, NoGame>,
    TimeArchivedFile => Option<(String, Result<TimedGame, NoGame>)>,
);
