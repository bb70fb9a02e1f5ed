//! Puzzles without end, the boards of the lessons, and the drill. `docs/internals/learn.md` explains how they are made and rated.

mod candidate;
mod drill;
mod generate;
mod lesson;
mod solution;

pub use drill::drill;
pub use generate::{pose, puzzle, puzzle_near};
pub use lesson::lesson_puzzle;
