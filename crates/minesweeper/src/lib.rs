//! The rules of Minesweeper.

pub mod advice;
mod board;
mod click;
mod diagram;
mod event;
pub mod files;
mod game;
mod grade;
mod layout;
pub mod learn;
mod link;
mod mbf;
pub mod measures;
mod mouse;
mod position;
mod preset;
pub mod reading;
mod replay;
mod setup;
mod size;

pub use board::Tile;
pub use click::{Click, Clicks};
pub use event::{Action, Event, Point};
pub use game::{Game, NeedsLayout, Rules, Status, WrongLayout};
pub use grade::Grade;
pub use layout::{InvalidLayout, Layout};
pub use link::{InvalidLink, Link};
pub use mbf::InvalidMbf;
pub use mouse::ClickKind;
pub use position::{InvalidPosition, Position};
pub use preset::Preset;
pub use replay::{Playback, Replay, Step, TimeRunsBackwards};
pub use setup::{Deal, Level, Setup, TooManyMines, UnknownDeal};
pub use size::{Cell, InvalidSize, Size};
