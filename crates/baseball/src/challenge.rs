//! A chosen secret, packed for a link.

use std::fmt;
use std::str::FromStr;

use crate::{Code, Game, InvalidCode, Origin, Rules};

/// Rules and a secret, written as twelve hexadecimal digits that hide the secret from a glance. It is no cipher.
///
/// The two fill 32 bits: the rules' low byte, the secret, and the rest of the rules. These are multiplied by an odd
/// number modulo 2⁴⁸. A damaged token almost surely divides back into more than 32 bits, and is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    rules: Rules,
    secret: Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the challenge is damaged")]
pub struct InvalidChallenge;

const TOKEN_LENGTH: usize = 12;
const TOKEN_MASK: u64 = (1 << (4 * TOKEN_LENGTH)) - 1;
const SECRET_BITS: u32 = 18;
const SCRAMBLE: u64 = 0x9e37_79b9_7f4b;
const UNSCRAMBLE: u64 = 0x393d_ee21_9263;

impl Challenge {
    /// # Errors
    /// The secret does not fit the rules.
    pub fn new(rules: Rules, secret: Code) -> Result<Self, InvalidCode> {
        Ok(Self { rules, secret: rules.check(secret)? })
    }

    pub const fn game(self) -> Game {
        Game::start(self.rules, self.secret, Origin::Chosen)
    }

    fn read(token: &str) -> Option<Self> {
        let scrambled = u64::from_str_radix(token, 16).ok().filter(|_| token.len() == TOKEN_LENGTH)?;
        let bits = u32::try_from(scrambled.wrapping_mul(UNSCRAMBLE) & TOKEN_MASK).ok()?;
        let rules = u16::from_le_bytes([bits as u8, (bits >> (8 + SECRET_BITS)) as u8]);
        Self::new(Rules::try_from(rules).ok()?, Code::try_from(bits >> 8 & ((1 << SECRET_BITS) - 1)).ok()?).ok()
    }
}

/// The same secret again, for a friend to try.
impl From<&Game> for Challenge {
    fn from(game: &Game) -> Self {
        Self { rules: game.rules(), secret: game.secret() }
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [low, high] = u16::from(self.rules).to_le_bytes().map(u64::from);
        let bits = (high << SECRET_BITS | u64::from(u32::from(self.secret))) << 8 | low;
        write!(formatter, "{:0TOKEN_LENGTH$x}", bits.wrapping_mul(SCRAMBLE) & TOKEN_MASK)
    }
}

impl FromStr for Challenge {
    type Err = InvalidChallenge;

    fn from_str(token: &str) -> Result<Self, InvalidChallenge> {
        Self::read(token).ok_or(InvalidChallenge)
    }
}
