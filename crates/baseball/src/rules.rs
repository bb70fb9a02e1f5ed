//! The choices made before a game, and the codes and scores that they allow.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::typed::{is_separator, read_digit};
use crate::{Code, Digit, InvalidCode, InvalidScore, Score, code};

/// What a secret looks like, and what loses a game. Guesses obey the same rules as secrets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Rules {
    length: u8,
    zero: Zero,
    innings: Option<u8>,
    three_outs: bool,
}

/// Where the digit 0 may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Zero {
    Never,
    NotFirst,
    Anywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidRules {
    #[error("a secret has three to five digits")]
    Length,
    #[error("a limit on innings is from 1 to 99")]
    Innings,
}

/// Three digits from 1 to 9, and no way to lose but to give up.
impl Default for Rules {
    fn default() -> Self {
        Self { length: 3, zero: Zero::Never, innings: None, three_outs: false }
    }
}

impl Zero {
    pub const ALL: [Self; 3] = [Self::Never, Self::NotFirst, Self::Anywhere];
}

impl Rules {
    pub const MIN_LENGTH: usize = code::MIN_LENGTH;
    pub const MAX_LENGTH: usize = code::MAX_LENGTH;
    /// The usual limit.
    pub const INNINGS: usize = 9;
    pub const MAX_INNINGS: usize = 99;
    /// The out that loses, where outs count.
    pub const OUTS: usize = 3;
    /// The daily puzzle is the same for everyone, so its rules are fixed.
    pub const DAILY: Self = Self { length: 4, zero: Zero::Anywhere, innings: Some(9), three_outs: false };

    /// # Errors
    /// The length is not from three to five.
    pub fn with_length(self, length: usize) -> Result<Self, InvalidRules> {
        let allowed = (Self::MIN_LENGTH..=Self::MAX_LENGTH).contains(&length);
        allowed.then_some(Self { length: length as u8, ..self }).ok_or(InvalidRules::Length)
    }

    pub const fn with_zero(self, zero: Zero) -> Self {
        Self { zero, ..self }
    }

    /// # Errors
    /// The limit is not from 1 to [`Self::MAX_INNINGS`].
    pub fn with_innings(self, limit: Option<usize>) -> Result<Self, InvalidRules> {
        let allowed = limit.is_none_or(|limit| (1..=Self::MAX_INNINGS).contains(&limit));
        allowed.then_some(Self { innings: limit.map(|limit| limit as u8), ..self }).ok_or(InvalidRules::Innings)
    }

    pub const fn with_three_outs(self, three_outs: bool) -> Self {
        Self { three_outs, ..self }
    }

    /// The same secrets, with no limit on innings or outs.
    pub const fn without_limits(self) -> Self {
        Self { innings: None, three_outs: false, ..self }
    }

    /// The nine sets of rules that have no limits, from fewest codes to most.
    pub fn unlimited() -> impl Iterator<Item = Self> {
        (Self::MIN_LENGTH as u8..=Self::MAX_LENGTH as u8)
            .flat_map(|length| Zero::ALL.map(|zero| Self { length, zero, ..Self::default() }))
    }

    #[inline]
    pub const fn length(self) -> usize {
        self.length as usize
    }

    #[inline]
    pub const fn zero(self) -> Zero {
        self.zero
    }

    pub const fn has_zero(self) -> bool {
        !matches!(self.zero, Zero::Never)
    }

    /// How many guesses a game may take.
    pub fn innings(self) -> Option<usize> {
        self.innings.map(usize::from)
    }

    /// Whether the third out loses the game.
    pub const fn has_three_outs(self) -> bool {
        self.three_outs
    }

    /// The digits in play.
    pub const fn digits(self) -> RangeInclusive<Digit> {
        if self.has_zero() { 0..=9 } else { 1..=9 }
    }

    /// The digits that may come first.
    const fn first_digits(self) -> RangeInclusive<Digit> {
        if matches!(self.zero, Zero::Anywhere) { 0..=9 } else { 1..=9 }
    }

    pub fn code_count(self) -> usize {
        self.first_digits().len() * self.codes_per_first_digit()
    }

    fn codes_per_first_digit(self) -> usize {
        (1..self.length()).map(|place| self.digits().len() - place).product()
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
        for digit in if prefix.is_empty() { self.first_digits() } else { self.digits() } {
            if prefix.iter().all(|&used| used != digit) {
                prefix.push(digit);
                self.complete(prefix, codes);
                prefix.pop();
            }
        }
    }

    /// The code at `index` in ascending order. The index is below the number of codes.
    pub(crate) fn nth_code(self, index: usize) -> Code {
        let mut block = self.codes_per_first_digit();
        let mut digits = vec![self.first_digits().start() + (index / block) as Digit];
        let mut unused: Vec<Digit> = self.digits().filter(|&digit| digit != digits[0]).collect();
        while digits.len() < self.length() {
            block /= unused.len();
            digits.push(unused.remove(index / block % unused.len()));
        }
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
        match self.zero {
            Zero::Never if code.contains(0) => Err(InvalidCode::Zero),
            Zero::NotFirst if code.digit(0) == 0 => Err(InvalidCode::LeadingZero),
            _ => Ok(code),
        }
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

    /// Reads a score as a player types it, such as `1S2B`, `1A2B`, `+1 -2`, `2볼` or `out`.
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

// The parts of the number that stands for a set of rules in links and records.
const NINE_INNINGS: u16 = 1;
const HAS_ZERO: u16 = 1 << 1;
const LENGTH_SHIFT: u16 = 2;
const LENGTH_MASK: u16 = 0b111;
const NO_LEADING_ZERO: u16 = 1 << 5;
const THREE_OUTS: u16 = 1 << 6;
/// Where any limit but nine is kept.
const INNINGS_SHIFT: u16 = 7;

impl From<Rules> for u16 {
    fn from(rules: Rules) -> Self {
        let zero = match rules.zero {
            Zero::Never => 0,
            Zero::NotFirst => HAS_ZERO | NO_LEADING_ZERO,
            Zero::Anywhere => HAS_ZERO,
        };
        let innings = match rules.innings() {
            Some(Rules::INNINGS) => NINE_INNINGS,
            other => (other.unwrap_or(0) as Self) << INNINGS_SHIFT,
        };
        Self::from(rules.length) << LENGTH_SHIFT | zero | innings | if rules.three_outs { THREE_OUTS } else { 0 }
    }
}

impl TryFrom<u16> for Rules {
    type Error = InvalidRules;

    fn try_from(number: u16) -> Result<Self, InvalidRules> {
        let has = |flag| number & flag != 0;
        let zero = match (has(HAS_ZERO), has(NO_LEADING_ZERO)) {
            (false, _) => Zero::Never,
            (true, true) => Zero::NotFirst,
            (true, false) => Zero::Anywhere,
        };
        let innings = if has(NINE_INNINGS) { Self::INNINGS } else { usize::from(number >> INNINGS_SHIFT) };
        Self { zero, three_outs: has(THREE_OUTS), ..Self::default() }
            .with_length(usize::from(number >> LENGTH_SHIFT & LENGTH_MASK))?
            .with_innings((innings > 0).then_some(innings))
    }
}
