//! EVF, the replays of Metasweeper and openms.top. Versions 0 to 4 are read, and version 4 is written.

mod codes;
mod read;
mod write;

pub use read::read;
pub use write::write;
