//! What the Minesweeper lessons, puzzles and drill ask of the coach.

use oraksil_minesweeper::advice::{Deduction, Finding, OddsError};
use oraksil_minesweeper::learn::{FatalMove, InvalidPuzzle, Lesson, Puzzle, PuzzleBoard, Theme, Turn};
use oraksil_minesweeper::{Cell, Layout, Position};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct MakePuzzle {
    pub rating: u16,
    /// Without one, any theme that suits the rating.
    pub theme: Option<Theme>,
    pub seed: u64,
}

/// A lesson's board, counting from 0.
#[derive(Serialize, Deserialize)]
pub struct MakeLesson(pub Lesson, pub usize);

/// The puzzle of a board that came in a link.
#[derive(Serialize, Deserialize)]
pub struct PosePuzzle(pub PuzzleBoard);

/// Answered with no puzzle if logic had nothing to offer.
#[derive(Serialize, Deserialize)]
pub struct MakeDrill(pub FatalMove, pub Turn);

/// Answered with the steps that make a cell certain, or with none if it is not.
#[derive(Serialize, Deserialize)]
pub struct DeduceCell {
    pub position: Position,
    pub cell: Cell,
    pub flags: Vec<Cell>,
}

/// Answered with a layout in which the cell is not what it was called, if there is one.
#[derive(Serialize, Deserialize)]
pub struct Refute(pub Position, pub Cell, pub Finding);

crate::jobs!("minesweeper-worker":
    MakePuzzle => Puzzle,
    MakeLesson => Puzzle,
    PosePuzzle => Result<Puzzle, InvalidPuzzle>,
    MakeDrill => Option<Puzzle>,
    DeduceCell => Result<Vec<Deduction>, OddsError>,
    Refute => Result<Option<Layout>, OddsError>,
);
