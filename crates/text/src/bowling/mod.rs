//! Bowling.

mod play;
mod refusals;

pub mod club;
pub mod page;
pub mod practice;
pub mod results;
pub mod setup;
pub mod sheets;
pub mod statistics;
pub mod terminal;

pub use play::*;
pub use refusals::player_count;
