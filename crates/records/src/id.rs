//! The identity of a record.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::line;

/// 64 random bits, so that tabs and devices need not agree on a counter. Written as 16 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id([u8; 8]);

impl Id {
    /// The id that every device gives to the same `content`, by FNV-1a over its postcard bytes.
    pub fn of(content: &impl Serialize) -> Self {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        line::to_bytes(content).into_iter().fold(0xcbf2_9ce4_8422_2325, mix).into()
    }
}

impl From<u64> for Id {
    fn from(bits: u64) -> Self {
        Self(bits.to_be_bytes())
    }
}

impl From<Id> for u64 {
    fn from(id: Id) -> Self {
        Self::from_be_bytes(id.0)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:016x}", u64::from(*self))
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(hex: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(hex, 16).map(Self::from)
    }
}
