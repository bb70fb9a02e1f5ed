//! Bowling games to and from spreadsheets.
//!
//! Importing has three steps, and only the first guesses:
//!
//! 1. [`guess()`] works out a mapping: where the tables are, and what each column holds. The person's choices overrule
//!    it, and what is in doubt becomes a question.
//! 2. [`read()`] takes the games out of the cells that the mapping names.
//! 3. [`plan()`] matches them with the stored games, and says what would be added or corrected.
//!
//! [`export()`] writes a file that reads back as the same cards.
//!
//! ```
//! use oraksil_bowling::sheet::{Choices, Source};
//! use oraksil_bowling_sheets::{guess, open, read};
//!
//! let workbook = open(&Source::Text("Date;Name;Game 1;Game 2\n13.2.2024;Mina;183;170\n".into()))?;
//! let mapping = guess(&workbook, &Choices::default())?;
//! let reading = read(&workbook, &mapping)?;
//! assert_eq!(reading.games[1].score.scratch(), 170);
//! assert_eq!(reading.games[1].date().as_deref(), Some("2024-02-13"));
//! # Ok::<(), oraksil_bowling::sheet::SheetError>(())
//! ```

mod cell;
mod date;
mod export;
mod figures;
mod formula;
mod games;
mod grid;
mod guess;
mod plan;
mod preview;
mod read;

pub use date::{iso, parse_iso};
pub use export::export;
pub use figures::export_figures;
pub use games::{Person, Reading, SheetGame, Who};
pub use grid::Workbook;
pub use guess::{guess, open, role_named, sheet_named};
pub use plan::plan;
pub use preview::preview;
pub use read::read;
