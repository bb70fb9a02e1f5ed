//! The built program, driven through pipes.

mod general;
mod minesweeper;
mod program;
