//! The built program, driven through pipes.

mod analysis;
mod baseball;
mod bowling;
mod general;
mod minesweeper;
mod program;
mod puzzles;
mod reading;
mod review;
mod sheets;
mod speed;
mod storage;
