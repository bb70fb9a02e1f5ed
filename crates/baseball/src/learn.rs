//! Lessons and puzzles: some innings, a question about them, and what an answer shows.

use serde::{Deserialize, Serialize};

use crate::advice::RuledOut;
use crate::{Clues, Code, Deductions, Digit, Fact, Rules, Score, Turn};

/// One idea, which has a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Outs,
    Counting,
    Changes,
    Places,
    Splitting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Which digits are certainly in the secret, or certainly out?
    Digits {
        are_in: bool,
    },
    Secret,
    /// Which guess gets a different score from each secret that remains?
    Probe,
}

const IN: Question = Question::Digits { are_in: true };
const OUT: Question = Question::Digits { are_in: false };

impl Topic {
    /// In the order in which they are taught.
    pub const ALL: [Self; 5] = [Self::Outs, Self::Counting, Self::Changes, Self::Places, Self::Splitting];

    /// Its name in addresses and in stored progress.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Outs => "outs",
            Self::Counting => "counting",
            Self::Changes => "changes",
            Self::Places => "places",
            Self::Splitting => "splitting",
        }
    }

    /// A puzzle leaves one secret, so there is nothing in it to split.
    pub fn has_puzzles(self) -> bool {
        self != Self::Splitting
    }

    pub fn exercises(self) -> Vec<(Clues, Question)> {
        let written: &[(&str, Question)] = match self {
            Self::Outs => &[("123.00", OUT), ("582.12", IN), ("147.00-148.01", IN)],
            Self::Counting => &[("123.02-456.10", OUT), ("123.00-456.00", IN), ("147.01-258.20", OUT)],
            Self::Changes => &[("123.01-124.02", IN), ("567.02-568.01", OUT), ("348.10-349.20-359.10", IN)],
            Self::Places => &[
                ("123.03-231.03", Question::Secret),
                ("456.12-419.10", Question::Secret),
                ("123.00-456.00-789.03-817.02", Question::Secret),
            ],
            Self::Splitting => &[("123.20-124.20-356.00", Question::Probe), ("789.20-123.00-489.10", Question::Probe)],
        };
        let read = |turns| read_turns(Rules::default(), turns).expect("a lesson is written correctly");
        written.iter().map(|&(turns, question)| (read(turns), question)).collect()
    }
}

/// Reads turns such as `123.11-456.00`: each guess, its strikes and its balls.
fn read_turns(rules: Rules, text: &str) -> Option<Clues> {
    let turn = |written: &str| {
        let (guess, score) = written.split_once('.')?;
        Some(Turn { guess: rules.parse(guess).ok()?, score: rules.parse_score(score).ok()? })
    };
    Clues::of(rules, text.split('-').map(turn).collect::<Option<_>>()?).ok()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub clues: Clues,
    pub question: Question,
    /// The secrets that fit the clues: at least one.
    pub secrets: Vec<Code>,
    pub deductions: Deductions,
    pub topic: Topic,
    pub rating: u16,
}

/// Why an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The fact is not certain, since this secret fits the clues too.
    Uncertain(Fact, Code),
    NotTheSecret(Code, Box<RuledOut>),
    /// The guess gets this score from both of these secrets.
    CannotTell(Score, [Code; 2]),
}

impl Puzzle {
    /// A link may hold no more innings than this.
    pub const MOST_INNINGS: usize = 12;

    /// Its rules and innings, for a link: `12-123.11-456.00`.
    pub fn code(&self) -> String {
        let turn = |Turn { guess, score }: &Turn| format!("-{guess}.{}{}", score.strikes(), score.balls());
        u16::from(self.clues.rules()).to_string() + &self.clues.turns().iter().map(turn).collect::<String>()
    }

    /// The inverse of [`Self::code`].
    pub fn read_code(code: &str) -> Option<Clues> {
        let (rules, turns) = code.trim().split_once('-')?;
        let rules = Rules::try_from(rules.parse::<u16>().ok()?).ok()?.without_limits();
        read_turns(rules, turns).filter(|clues| clues.turns().len() <= Self::MOST_INNINGS)
    }

    /// The facts that answer a [`Question::Digits`].
    pub fn wanted(&self, are_in: bool) -> impl Iterator<Item = Fact> {
        let facts = self.deductions.0.iter().flat_map(|deduction| &deduction.facts).copied();
        facts.filter(move |fact| fact.place.is_none() && fact.holds == are_in)
    }

    /// Judges an answer to a [`Question::Digits`].
    ///
    /// # Errors
    /// Gives a secret that shows it to be uncertain.
    pub fn judge_digit(&self, digit: Digit, is_in: bool) -> Result<Fact, Mistake> {
        let fact = Fact { digit, place: None, holds: is_in };
        self.secrets
            .iter()
            .find(|&&secret| !fact.is_true_of(secret))
            .map_or(Ok(fact), |&other| Err(Mistake::Uncertain(fact, other)))
    }

    /// Judges an answer to a [`Question::Secret`] or a [`Question::Probe`], and gives its mistake if it has one.
    pub fn judge_code(&self, code: Code) -> Option<Mistake> {
        if self.question != Question::Probe {
            return RuledOut::find(code, self.clues.turns(), &self.deductions)
                .map(|why| Mistake::NotTheSecret(code, Box::new(why)));
        }
        self.secrets.iter().enumerate().find_map(|(index, &one)| {
            let other = self.secrets[index + 1..].iter().find(|&&other| code.score(other) == code.score(one))?;
            Some(Mistake::CannotTell(code.score(one), [one, *other]))
        })
    }

    /// A right answer to a [`Question::Secret`] or a [`Question::Probe`].
    pub fn solution(&self) -> Option<Code> {
        self.secrets.iter().copied().chain(self.clues.rules().codes()).find(|&code| self.judge_code(code).is_none())
    }
}
