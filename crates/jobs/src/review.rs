//! Judging Minesweeper games, and reading and writing their files.

use oraksil_minesweeper::advice::{Headline, OddsError, Proof, Review};
use oraksil_minesweeper::files::{Contents, Diagram, FileError, Recording};
use oraksil_minesweeper::{Cell, Position, Replay};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub Replay);

/// Only the review's headline, which for a loss takes one position's work.
#[derive(Serialize, Deserialize)]
pub struct JudgeLoss(pub Replay);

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

crate::jobs!("review-worker":
    ReviewGame => Review,
    JudgeLoss => Headline,
    Explain => Result<Option<Proof>, OddsError>,
    ReadFile => Result<Contents, FileError>,
    WriteEvf => Vec<u8>,
    WriteMine => String,
);
