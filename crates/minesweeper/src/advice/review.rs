//! The coach's judgement of a whole game.

use serde::{Deserialize, Serialize};

use super::{Expense, Guess, Proof};
use crate::learn::Theme;
use crate::{Cell, ClickKind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    pub headline: Headline,
    /// In order, every move that opened a cell, and every flag put on a cell that was provably safe.
    pub moves: Vec<JudgedMove>,
    /// The clicks that changed nothing.
    pub wasted: Vec<Moment>,
    /// The longest waits before a move, longest first.
    pub hesitations: Vec<Hesitation>,
}

/// When and where something was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// The index of the replay's event. Playing the events before it gives the board that the player saw.
    pub event: usize,
    pub time_ms: u32,
    pub cell: Cell,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedMove {
    pub at: Moment,
    pub kind: ClickKind,
    pub verdict: Verdict,
    /// Whether it opened a mine.
    pub fatal: bool,
}

/// A move's worth, judged only by what the player could see. A risk is a chance from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// The first click, made with nothing to go on.
    First,
    /// The open numbers proved it safe.
    Safe,
    /// No safe move would have settled it. It is `early` if some were left, and `best` is then the guess to make
    /// after them.
    ForcedGuess { risk: f64, best: Guess, comparison: GuessComparison, early: bool },
    /// A guess that safe moves, starting with `safe`, would have spared.
    NeedlessGuess { risk: f64, safe: Proof },
    /// The open numbers proved that an opened cell was a mine, or that a flag placed or relied on was wrong.
    Mistake(Proof),
    /// The position had too many possibilities to count.
    Unknown,
}

/// How a forced guess stands against the coach's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GuessComparison {
    /// It is the coach's, a true 50/50, or as likely to win.
    Equal,
    /// It is no riskier, but less likely to win the game.
    WinsLess { win: f64, best_win: f64 },
    /// It is somewhat riskier.
    Riskier,
    /// It is much worse.
    Poor,
}

/// A long wait, which ended with the click `at`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hesitation {
    pub at: Moment,
    pub waited_ms: u32,
    /// What that click needed.
    pub needed: Expense,
    /// The provably safe cell nearest to the click before, and what proved it.
    pub nearest: Option<(Cell, Theme)>,
}

/// How the game ended, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Headline {
    Won {
        forced_guesses: usize,
        needless_guesses: usize,
    },
    /// Lost to a forced guess that was not much worse than the coach's.
    BadLuck {
        risk: f64,
    },
    /// Lost to a forced guess that was much worse than the coach's: neither bad luck, nor avoidable by logic.
    PoorGuess {
        risk: f64,
        best_risk: f64,
    },
    /// Lost to a guess that safe moves would have spared.
    NeedlessGuess {
        risk: f64,
    },
    /// Lost by opening a provable mine.
    Mistake {
        kind: ClickKind,
    },
    /// Lost in a position that could not be counted, or in a mode that moves mines during play.
    Unjudged,
    /// Neither won nor lost.
    Unfinished,
}

impl Headline {
    /// Whether logic could have prevented the loss; `None` unless the game was lost and judged.
    pub fn avoidable(self) -> Option<bool> {
        match self {
            Self::BadLuck { .. } | Self::PoorGuess { .. } => Some(false),
            Self::NeedlessGuess { .. } | Self::Mistake { .. } => Some(true),
            Self::Won { .. } | Self::Unjudged | Self::Unfinished => None,
        }
    }
}

impl JudgedMove {
    /// Whether a player would want it pointed out.
    pub fn is_notable(&self) -> bool {
        self.fatal || !matches!(self.verdict, Verdict::First | Verdict::Safe | Verdict::Unknown)
    }
}

impl Verdict {
    /// The cell that the coach would have opened in place of a guess, unless the guess was as good.
    pub fn better_cell(&self) -> Option<Cell> {
        match self {
            Self::ForcedGuess { comparison: GuessComparison::Equal, .. } => None,
            Self::ForcedGuess { best, .. } => Some(best.cell),
            Self::NeedlessGuess { safe, .. } => Some(safe.cell),
            _ => None,
        }
    }

    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::NeedlessGuess { safe: proof, .. } | Self::Mistake(proof) => Some(proof),
            _ => None,
        }
    }
}
