//! Bowling.

mod play;
mod refusals;

pub mod page;
pub mod setup;
pub mod sheets;
pub mod statistics;
pub mod terminal;

pub use play::*;
