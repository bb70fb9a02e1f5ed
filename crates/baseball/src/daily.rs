//! The puzzle of the day.

use serde::{Deserialize, Serialize};

use crate::{Code, Rules};

/// A date on the player's own calendar, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    /// The SplitMix64 finaliser of the day picks the code. A library's generator could change with its version, and
    /// this must not.
    pub(crate) fn secret(self) -> Code {
        let mut bits = u64::from(self.0).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Rules::DAILY.nth_code(((bits ^ bits >> 31) % Rules::DAILY.code_count() as u64) as usize)
    }
}
