//! Reading and writing Minesweeper's files: boards, replays, and ZIPs of replays.

use oraksil_minesweeper::advice::TimedGame;
use oraksil_minesweeper::files::{Contents, Diagram, FileError, NoGame, Recording};
use serde::{Deserialize, Serialize};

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

crate::jobs!("file-worker":
    ReadFile => Result<Contents, FileError>,
    WriteEvf => Vec<u8>,
    WriteMine => String,
    WriteLink => String,
    TimeFile => Result<TimedGame, NoGame>,
    SendArchivePart => (),
    OpenArchive => Result<usize, NoGame>,
    TimeArchivedFile => Option<(String, Result<TimedGame, NoGame>)>,
);
