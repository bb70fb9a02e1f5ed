//! Text that bowlers type, checked once.

mod hangul;
mod label;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

pub use label::Label;

use crate::ValueError;

/// The three capital letters that stand for a bowler on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "[u8; 3]")]
pub struct Name(pub(crate) [u8; 3]);

impl Name {
    /// Board names for someone known only by a full name in any script, the most fitting first: KCS for 김철수, MIK
    /// for Mike and EMI for Émile. A name with no English or Korean letters gets BWL, for "bowler".
    pub fn suggestions(full_name: &str) -> impl Iterator<Item = Self> + use<> {
        let spelled = hangul::romanise(oraksil_names::decomposed(full_name).chars());
        let letters: Vec<u8> = spelled.bytes().filter(u8::is_ascii_alphabetic).chain(*b"BWL").collect();
        let words = spelled.split_whitespace().filter_map(|word| word.bytes().next());
        let closest = match words.filter(u8::is_ascii_alphabetic).collect::<Vec<_>>()[..] {
            [first, middle, .., last] => [first, middle, last],
            [first, last] => [first, letters[1], last],
            _ => [letters[0], letters[1], letters[2]],
        };
        let [first, second, _] = closest;
        let endings = letters.into_iter().skip(2).map(move |third| [first, second, third]);
        let others = (b'A'..=b'Z').flat_map(move |second| (b'A'..=b'Z').map(move |third| [first, second, third]));
        [closest].into_iter().chain(endings).chain(others).filter_map(|letters| Self::try_from(letters).ok())
    }
}

impl TryFrom<[u8; 3]> for Name {
    type Error = ValueError;

    fn try_from(mut letters: [u8; 3]) -> Result<Self, ValueError> {
        letters.make_ascii_uppercase();
        letters.iter().all(u8::is_ascii_uppercase).then_some(Self(letters)).ok_or(ValueError::Name)
    }
}

impl FromStr for Name {
    type Err = ValueError;

    fn from_str(typed: &str) -> Result<Self, ValueError> {
        <[u8; 3]>::try_from(typed.trim().as_bytes()).map_err(|_| ValueError::Name)?.try_into()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}
