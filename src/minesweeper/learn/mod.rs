//! Minesweeper's part of the Learn screen.

mod course;
mod drill;
mod exercise;
mod solving;

pub use course::Minesweeper;
