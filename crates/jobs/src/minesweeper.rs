//! What the Minesweeper screens ask of the coach.

use oraksil_minesweeper::{
    Cell, Grade, Layout, Level, Position, Replay, Setup,
    advice::{Hint, HintSteps, Loss, NoGuessError, OddsError},
};
use serde::{Deserialize, Serialize};

/// Answered with no hint when only mines are closed.
#[derive(Serialize, Deserialize)]
pub struct GetHint {
    pub position: Position,
    pub flags: Vec<Cell>,
}

/// As [`GetHint`], with its reasons in steps.
#[derive(Serialize, Deserialize)]
pub struct GetHintSteps {
    pub position: Position,
    pub flags: Vec<Cell>,
}

/// Answered with nothing unless the game was lost.
#[derive(Serialize, Deserialize)]
pub struct ExplainLoss(pub Replay);

/// Answered with each closed cell's chance of a mine.
#[derive(Serialize, Deserialize)]
pub struct GetOdds(pub Position);

#[derive(Serialize, Deserialize)]
pub struct DealNoGuess {
    pub setup: Setup,
    pub first: Cell,
    pub grade: Option<Grade>,
    pub seed: u64,
}

/// Answered with the puzzle, and the cell to start from.
#[derive(Serialize, Deserialize)]
pub struct DealDaily {
    pub level: Level,
    /// The local date, in days since 1970-01-01.
    pub day: i32,
}

crate::jobs!("minesweeper-worker":
    GetHint => Result<Option<Hint>, OddsError>,
    GetHintSteps => Result<Option<HintSteps>, OddsError>,
    ExplainLoss => Option<Loss>,
    GetOdds => Result<Vec<Option<f64>>, OddsError>,
    DealNoGuess => Result<Layout, NoGuessError>,
    DealDaily => (Layout, Cell),
);
