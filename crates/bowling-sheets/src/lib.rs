//! Bowling games to and from spreadsheets.
//!
//! [`read()`] turns a CSV file into games, [`Sheet::import`] works out which of them are new, and [`export()`] writes
//! a file that reads back as the same cards.
//!
//! ```
//! use oraksil_bowling::sheet::Choices;
//!
//! let file = "Date;Name;Game 1;Game 2\n13.2.2024;Mina;183;170\n";
//! let sheet = oraksil_bowling_sheets::read(file.as_bytes(), &Choices::default())?;
//! assert_eq!(sheet.games[1].score.scratch(), 170);
//! assert_eq!(sheet.games[1].date().as_deref(), Some("2024-02-13"));
//! # Ok::<(), oraksil_bowling::sheet::SheetError>(())
//! ```

mod balls;
mod calendar;
mod cell;
mod date;
mod export;
mod field;
mod formula;
mod header;
mod heading;
mod import;
mod kinds;
mod layout;
mod read;
mod row;
mod scores;
mod sheet;
mod summary;
mod table;
mod title;

pub use export::export;
pub use read::read;
pub use sheet::{Person, Sheet, SheetGame, Who};
