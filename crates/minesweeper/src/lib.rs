//! The rules of Minesweeper.

pub mod advice;
pub mod files;
mod layout;
pub mod measures;
mod position;
mod size;

pub use layout::{InvalidLayout, Layout};
pub use position::{InvalidPosition, Position};
pub use size::{Cell, InvalidSize, Size};
