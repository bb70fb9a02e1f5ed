//! What the lessons, the puzzles and the drill are made of. The coach makes puzzles; a screen only plays them.

mod attempt;
mod board;
mod fatal_move;
mod lesson;
mod puzzle;
mod refutation;
mod theme;

pub use attempt::{Attempt, Reply};
pub use board::{InvalidPuzzle, PuzzleBoard, Turn};
pub use fatal_move::FatalMove;
pub use lesson::Lesson;
pub use puzzle::{Puzzle, Task};
pub use refutation::Refutation;
pub use theme::Theme;
