//! The numbers that both the reader and the writer need.

pub const NEWEST_VERSION: u8 = 4;

// The bits of the second byte.
pub const WON: u8 = 0x80;
pub const NO_FLAGS: u8 = 0x10;
pub const CONVERTED: u8 = 0x08;

// Codes of version 4 that are no event.
pub const END: u8 = 0;
pub const GAP: u8 = 255;

/// Where a cell is in the bitmap of mines: its byte, and its bit.
pub fn bit_of(cell: usize) -> (usize, u8) {
    (cell / 8, 0x80 >> (cell % 8))
}
