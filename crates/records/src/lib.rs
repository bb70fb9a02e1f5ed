//! What Oraksil stores, and how: the same types and bytes in the page and in the terminal.
//!
//! A [`Log`] holds records, a [`Games`] holds games under way, and a [`Setting`] is one preference. All are read and
//! written through [`Records`]. Every write adds a *copy* of a record, and of the copies that share an id, the one that
//! holds most is the record. So tabs, devices and backups merge in any order and agree on the result.
//!
//! ```
//! use oraksil_records::{Log, Records};
//!
//! const NOTES: Log<String> = Log::new("notes");
//!
//! let records = Records::in_memory();
//! let mistake = records.append(&NOTES, &"30".to_owned());
//! records.append(&NOTES, &"300".to_owned());
//! records.delete(&NOTES, mistake);
//! assert_eq!(records.read(&NOTES)[0].value, "300");
//! ```

#[macro_use]
mod record;
#[macro_use]
mod setting;

mod backup;
mod batch;
mod chunk;
mod compact;
mod copy;
mod games;
mod handover;
mod host;
mod id;
mod imports;
mod key;
mod line;
mod log;
mod memory;
mod order;
mod records;
mod restore;
mod saved;
mod usage;
mod v1;

pub mod baseball;
pub mod bowling;
pub mod general;
pub mod learn;
pub mod minesweeper;
pub mod qna;
pub mod streak;
pub mod today;

pub use backup::{Backup, InvalidBackup};
pub use batch::Batch;
pub use games::Games;
pub use handover::Sequel;
pub use host::{Host, Store, StoreError, Trouble};
pub use id::Id;
pub use imports::{IMPORTS, Import};
pub use key::{LOG_PREFIX, PREFIX, SHELF_PREFIX};
pub use log::{Entry, Log};
pub use memory::{MemoryHost, MemoryStore};
pub use record::{Rank, Record, Stage, decode, encode};
pub use records::Records;
pub use restore::Restored;
pub use saved::{Saved, to_resume};
pub use setting::Setting;
pub use usage::Topic;
