//! EVF, the replays of Metasweeper and openms.top. Versions 0 to 4 are read, and version 4 is written.

mod read;
mod write;

pub use read::read;
pub use write::write;

const NEWEST_VERSION: u8 = 4;

// The bits of the second byte.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

// Codes of version 4 that are no event.
const END: u8 = 0;
const GAP: u8 = 255;

/// Where a cell is in the bitmap of mines: its byte, and its bit.
fn bit_of(cell: usize) -> (usize, u8) {
    (cell / 8, 0x80 >> (cell % 8))
}
