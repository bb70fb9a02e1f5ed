//! Judging Minesweeper games. That can take seconds, so it has a worker of its own, and hints never wait for it.

use oraksil_minesweeper::advice::{Certainties, FewestClicks, LostClick, OddsError, Proof, Review, TimedGame};
use oraksil_minesweeper::reading::Reading;
use oraksil_minesweeper::{Cell, Layout, Position, Replay};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub Replay);

/// Why a cell is safe or a mine, if it is certainly either.
#[derive(Serialize, Deserialize)]
pub struct Explain(pub Position, pub Cell);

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

crate::jobs!("minesweeper-worker/review":
    ReviewGame => Review,
    Explain => Result<Option<Proof>, OddsError>,
    FindUsualTotal => Option<usize>,
    FindCertainties => Result<Certainties, OddsError>,
    FindFewestClicks => FewestClicks,
    FindLostClicks => Option<Vec<LostClick>>,
    TimeGame => TimedGame,
);
