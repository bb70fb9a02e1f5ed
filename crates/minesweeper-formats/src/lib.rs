//! Readers and writers of Minesweeper boards, positions and replays.

mod lines;
pub mod mine;
