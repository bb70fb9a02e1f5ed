//! The choices made before a game, and the codes and scores that they allow.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::code::{is_separator, read_digit};
use crate::{Code, Digit, InvalidCode, InvalidScore, Score};

/// How long the secret is, whether it may hold a zero, and whether the game ends after nine innings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rules {
    length: u8,
    zero: bool,
    limited: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a secret has three to five digits")]
pub struct InvalidRules;

/// Three digits from 1 to 9, and unlimited tries.
impl Default for Rules {
    fn default() -> Self {
        Self { length: 3, zero: false, limited: false }
    }
}

impl Rules {
    pub const MIN_LENGTH: usize = 3;
    pub const MAX_LENGTH: usize = 5;
    pub const INNINGS: usize = 9;
    /// The daily puzzle is the same for everyone, so its rules are fixed.
    pub const DAILY: Self = Self { length: 4, zero: true, limited: true };

    /// # Errors
    /// The length is not from three to five.
    pub fn with_length(self, length: usize) -> Result<Self, InvalidRules> {
        let allowed = (Self::MIN_LENGTH..=Self::MAX_LENGTH).contains(&length);
        allowed.then_some(Self { length: length as u8, ..self }).ok_or(InvalidRules)
    }

    pub const fn with_zero(self, zero: bool) -> Self {
        Self { zero, ..self }
    }

    pub const fn with_limit(self, limited: bool) -> Self {
        Self { limited, ..self }
    }

    /// The six sets of rules that have no limit on innings, from fewest codes to most.
    pub fn unlimited() -> impl Iterator<Item = Self> {
        (Self::MIN_LENGTH as u8..=Self::MAX_LENGTH as u8)
            .flat_map(|length| [false, true].map(|zero| Self { length, zero, limited: false }))
    }

    #[inline]
    pub const fn length(self) -> usize {
        self.length as usize
    }

    pub const fn has_zero(self) -> bool {
        self.zero
    }

    pub const fn is_limited(self) -> bool {
        self.limited
    }

    /// The digits in play.
    pub const fn digits(self) -> RangeInclusive<Digit> {
        if self.zero { 0..=9 } else { 1..=9 }
    }

    pub fn code_count(self) -> usize {
        (0..self.length()).map(|place| self.digits().len() - place).product()
    }

    /// Every code, in ascending order.
    pub fn codes(self) -> Vec<Code> {
        let mut codes = Vec::with_capacity(self.code_count());
        self.complete(&mut Vec::new(), &mut codes);
        codes
    }

    fn complete(self, prefix: &mut Vec<Digit>, codes: &mut Vec<Code>) {
        if prefix.len() == self.length() {
            return codes.extend(Code::new(prefix));
        }
        for digit in self.digits() {
            if prefix.iter().all(|&used| used != digit) {
                prefix.push(digit);
                self.complete(prefix, codes);
                prefix.pop();
            }
        }
    }

    /// The code at `index` in ascending order, wrapping round at the end.
    pub(crate) fn nth_code(self, index: usize) -> Code {
        let mut unused: Vec<Digit> = self.digits().collect();
        let mut block = self.code_count();
        let mut take = |_| {
            block /= unused.len();
            unused.remove(index / block % unused.len())
        };
        let digits: Vec<Digit> = (0..self.length).map(&mut take).collect();
        Code::new(&digits).expect("each digit is taken once")
    }

    pub fn random_code(self, rng: &mut impl Rng) -> Code {
        self.nth_code(rng.random_range(0..self.code_count()))
    }

    /// Reads a code as a player types it: spaces and commas are skipped, and full-width digits count.
    ///
    /// # Errors
    /// Names the first broken rule: a non-digit, the length, a repeated digit or a zero.
    pub fn parse(self, typed: &str) -> Result<Code, InvalidCode> {
        let characters = typed.chars().filter(|&character| !is_separator(character));
        let digits: Vec<Digit> =
            characters.map(|c| read_digit(c).ok_or(InvalidCode::NotADigit(c))).collect::<Result<_, _>>()?;
        self.check_length(digits.len())?;
        self.check(Code::new(&digits)?)
    }

    /// # Errors
    /// The code belongs to other rules.
    pub fn check(self, code: Code) -> Result<Code, InvalidCode> {
        self.check_length(code.length())?;
        if !self.zero && code.digit_set() & 1 == 1 { Err(InvalidCode::Zero) } else { Ok(code) }
    }

    fn check_length(self, found: usize) -> Result<(), InvalidCode> {
        if found == self.length() { Ok(()) } else { Err(InvalidCode::Length { expected: self.length(), found }) }
    }

    /// All strikes.
    #[inline]
    pub const fn win(self) -> Score {
        Score::new(self.length, 0)
    }

    /// Every score that a guess can earn, by strikes and then balls. The win comes last.
    pub fn scores(self) -> impl Iterator<Item = Score> {
        let pairs = (0..=self.length).flat_map(move |strikes| (0..=self.length).map(move |b| Score::new(strikes, b)));
        pairs.filter(move |&score| self.check_score(score).is_ok())
    }

    /// Reads a score as a player types it, such as `1S2B`, `2볼` or `out`.
    ///
    /// # Errors
    /// The text is no score, or no guess can earn it.
    pub fn parse_score(self, typed: &str) -> Result<Score, InvalidScore> {
        self.check_score(Score::read(typed).ok_or(InvalidScore::Unreadable)?)
    }

    pub(crate) fn check_score(self, score: Score) -> Result<Score, InvalidScore> {
        let shared = score.strikes() + score.balls();
        // Two codes of five digits from 1 to 9 must overlap, and a lone ball needs another place to belong to.
        let fewest = (2 * self.length()).saturating_sub(self.digits().len());
        let possible = (fewest..=self.length()).contains(&shared) && score != Score::new(self.length - 1, 1);
        if possible { Ok(score) } else { Err(InvalidScore::Impossible(score)) }
    }
}

/// The stored form: four times the length, plus 2 for a zero, plus 1 for a limit.
impl From<Rules> for u8 {
    fn from(rules: Rules) -> Self {
        rules.length << 2 | Self::from(rules.zero) << 1 | Self::from(rules.limited)
    }
}

impl TryFrom<u8> for Rules {
    type Error = InvalidRules;

    fn try_from(byte: u8) -> Result<Self, InvalidRules> {
        Self::default().with_zero(byte & 2 != 0).with_limit(byte & 1 != 0).with_length(usize::from(byte >> 2))
    }
}
