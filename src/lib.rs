//! What every screen shares. Each screen is a program of its own: see [`screen::run`].

pub mod bowling_history;
pub mod browser;
pub mod lobby;
pub mod minefield;
pub mod replays;
pub mod route;
pub mod screen;
pub mod widgets;

pub use browser::{shell::lang, storage::records};
