//! What is certain about the secret, and why. The coach finds these; a screen can show them without linking it.

use serde::{Deserialize, Serialize};

use crate::{Code, Fact, MemoPad, Rules, Score, Turn};

/// What a score counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Count {
    /// The digits of the guess that are in the secret: strikes and balls together.
    Digits,
    Strikes,
}

impl Count {
    pub const BOTH: [Self; 2] = [Self::Digits, Self::Strikes];

    pub const fn of(self, score: Score) -> usize {
        match self {
            Self::Digits => score.strikes() + score.balls(),
            Self::Strikes => score.strikes(),
        }
    }

    /// The claims about the secret, one for each digit of `guess`, of which this counts the true ones.
    pub fn claims(self, guess: Code) -> impl Iterator<Item = Fact> + Clone {
        let claim = move |(place, digit)| Fact { digit, place: (self == Self::Strikes).then_some(place), holds: true };
        guess.digits().enumerate().map(claim)
    }
}

/// How a player would see that a fact follows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    NoLeadingZero,
    /// The guess was an out.
    Out(Turn),
    /// The guess holds every digit of the secret.
    AllDigits(Turn),
    NoStrikes(Turn),
    NoBalls(Turn),
    /// Guesses with no digit in common, whose counts add up to the whole secret, or leave just the other digits.
    Between(Vec<Turn>),
    /// The count rose from the first guess to the second by as many digits as were changed.
    Change(Count, [Turn; 2]),
    /// Given what the other innings show, the guess's count can be made up in only one way.
    Remainder {
        known: Vec<Fact>,
        count: Count,
        turn: Turn,
    },
    /// The known facts leave no other choice.
    Elimination {
        known: Vec<Fact>,
    },
    /// So few secrets fit that they can be listed.
    Cases {
        turns: Vec<Turn>,
        secrets: Vec<Code>,
    },
    /// Were `supposed` true, then beside the `others` the guess's count would be `bound` at most, or at least.
    Bound {
        supposed: Fact,
        others: Vec<Turn>,
        count: Count,
        bound: usize,
        turn: Turn,
    },
    /// No secret of which `supposed` is true fits these turns.
    NoneFits {
        supposed: Fact,
        turns: Vec<Turn>,
    },
}

impl Argument {
    /// Lower is easier to follow.
    pub const fn difficulty(&self) -> u8 {
        match self {
            Self::Out(_) | Self::AllDigits(_) => 0,
            Self::NoLeadingZero | Self::NoStrikes(_) | Self::NoBalls(_) | Self::Between(_) => 1,
            Self::Change(..) | Self::Remainder { .. } | Self::Elimination { .. } => 2,
            Self::Bound { .. } | Self::Cases { .. } => 3,
            Self::NoneFits { .. } => 4,
        }
    }
}

/// Facts that follow from the same innings by the same argument.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deduction {
    pub facts: Vec<Fact>,
    /// The turns, counted from 0, that prove each of the facts. None of them can be spared.
    pub because: Vec<usize>,
    pub argument: Argument,
}

impl Deduction {
    /// Lower is simpler: fewer innings, and then an easier argument. A supposition that only crosses a digit out of a
    /// place comes after all else, because it is hard work for little, and a later fact often makes it needless.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_supposition = matches!(self.argument, Argument::Bound { .. } | Argument::NoneFits { .. });
        let only_crosses_out = self.facts.iter().all(|fact| fact.place.is_some() && !fact.holds);
        (is_supposition && only_crosses_out, self.because.len(), self.argument.difficulty())
    }

    /// The same deduction, of the facts that `wanted` picks, if there are any.
    fn narrowed(&self, wanted: impl Fn(Fact) -> bool) -> Option<Self> {
        let facts: Vec<Fact> = self.facts.iter().copied().filter(|&fact| wanted(fact)).collect();
        (!facts.is_empty()).then(|| Self { facts, ..self.clone() })
    }

    /// Its facts, less those that go without saying beside another.
    pub fn main_facts(&self) -> Vec<Fact> {
        let is_implied = |fact: Fact| self.facts.iter().any(|&other| other != fact && other.implies(fact));
        self.facts.iter().copied().filter(|&fact| !is_implied(fact)).collect()
    }
}

/// All that is certain in a position, simplest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deductions(pub Vec<Deduction>);

impl Deductions {
    /// The simplest thing that is not yet on the memo pad.
    pub fn next_hint(&self, rules: Rules, memo: &MemoPad) -> Option<Deduction> {
        self.0.iter().find_map(|deduction| deduction.narrowed(|fact| !memo.shows(rules, fact)))
    }

    /// Every hint in turn, for a player who notes each one.
    pub fn hints(&self, rules: Rules) -> impl Iterator<Item = Deduction> {
        let mut memo = MemoPad::default();
        std::iter::from_fn(move || {
            let hint = self.next_hint(rules, &memo)?;
            hint.facts.iter().for_each(|&fact| memo.note(rules, fact));
            Some(hint)
        })
    }

    /// A memo pad that shows every fact.
    pub fn memo(&self, rules: Rules) -> MemoPad {
        let mut memo = MemoPad::default();
        self.0.iter().flat_map(|deduction| &deduction.facts).for_each(|&fact| memo.note(rules, fact));
        memo
    }

    /// The simplest reason why `guess` cannot be the secret, if a fact says so.
    pub fn against(&self, guess: Code) -> Option<Deduction> {
        self.0.iter().find_map(|deduction| deduction.narrowed(|fact| !fact.is_true_of(guess)))
    }

    /// The deduction of one fact, if it is certain.
    pub fn of(&self, fact: Fact) -> Option<Deduction> {
        self.0.iter().find_map(|deduction| deduction.narrowed(|other| other == fact))
    }
}
