//! Every message of Oraksil, in Korean and English.
//!
//! ```
//! use oraksil_text::{Lang, common};
//!
//! assert_eq!(common::cancel(Lang::Ko), "취소");
//! ```

#[macro_use]
mod catalog;
mod lang;

pub mod baseball;
pub mod bowling;
pub mod common;
pub mod dates;
pub mod learn;
pub mod link;
pub mod minesweeper;
pub mod qna;
pub mod settings;
pub mod storage;
pub mod terminal;
pub mod today;

pub use lang::{Lang, Say, plural};
