//! What Oraksil stores, and how: the same types and bytes in the page and in the terminal.
//!
//! A [`Log`] holds records that pile up, a [`Slot`] a game under way, and a [`Setting`] one preference. All are read
//! and written through [`Records`].
//!
//! ```
//! use oraksil_records::{Log, Records};
//!
//! const SCORES: Log<u16> = Log::new("scores", 1);
//!
//! let records = Records::in_memory();
//! let mistake = records.append(&SCORES, &30);
//! records.append(&SCORES, &300);
//! records.delete(&SCORES, mistake);
//! assert_eq!(records.read(&SCORES)[0].value, 300);
//! ```

#[macro_use]
mod setting;

mod backup;
mod id;
mod key;
mod line;
mod log;
mod memory;
mod records;
mod slot;

pub mod baseball;
pub mod bowling;
pub mod general;
pub mod minesweeper;
pub mod progress;
pub mod qna;
pub mod replays;
pub mod standing;

pub use backup::{Backup, InvalidBackup, Restored};
pub use id::Id;
pub use key::{LOG_PREFIX, PREFIX, SHELF_PREFIX};
pub use line::{decode, encode};
pub use log::{Entry, Log};
pub use memory::MemoryHost;
pub use records::{Host, Records, StoreError, Trouble};
pub use setting::Setting;
pub use slot::Slot;
