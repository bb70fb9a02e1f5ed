//! Judges one position within a fixed amount of work.

use oraksil_baseball::advice::{Advice, Choice};
use oraksil_baseball::{Clues, Code, Contradiction, Turn};

use crate::book::{book_breadth, look_up, total_with};
use crate::deduce::deduce_from;
use crate::limits::{Allowance, Limits};
use crate::search::{Breadth, NO_LIMIT, OutOfWork, Search};
use crate::space::{Rating, Space};
use crate::symmetry::Symmetry;

/// How long the coach may think. It is counted in work, not time, so every device gets the same advice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(u64);

impl Effort {
    /// Under a tenth of a second.
    pub const QUICK: Self = Self(60_000_000);
    /// A few seconds.
    pub const THOROUGH: Self = Self(3_000_000_000);
}

/// With more secrets than this, a short search cannot improve on a book.
const BOOK_IS_FINAL_ABOVE: usize = 200;

/// The secrets that remain, what is certain of them, and the best guess.
///
/// # Errors
/// No secret fits the clues.
pub fn advise(clues: &Clues, effort: Effort) -> Result<Advice, Contradiction> {
    let secrets = clues.secrets()?;
    Ok(Advice { best: best_choice(clues, &secrets, effort), deductions: deduce_from(clues, &secrets), secrets })
}

pub(crate) fn best_choice(clues: &Clues, secrets: &[Code], effort: Effort) -> Choice {
    Position::new(&Space::new(clues.rules(), secrets.len()), clues.turns(), secrets, effort).best()
}

pub(crate) struct Position<'a> {
    space: &'a Space,
    turns: &'a [Turn],
    secrets: &'a [Code],
    symmetry: Symmetry,
    work: u64,
}

impl<'a> Position<'a> {
    /// `secrets` are those that `turns` allow: at least one.
    pub fn new(space: &'a Space, turns: &'a [Turn], secrets: &'a [Code], Effort(work): Effort) -> Self {
        let symmetry = turns.iter().fold(Symmetry::full(space), |symmetry, turn| symmetry.after(turn.guess));
        Self { space, turns, secrets, symmetry, work }
    }

    /// The guess that is least likely to lose to a limit. Where that leaves a choice, the quickest.
    pub fn best(&self) -> Choice {
        let quickest = self.quickest();
        let Some(limits) = self.limits() else { return quickest };
        let safest = limits.safest(quickest.guess);
        let choice = if safest.guess == quickest.guess { quickest } else { self.mean_with(safest.guess) };
        Choice { risk: safest.risk, exact: choice.exact && safest.exact, ..choice }
    }

    /// What to expect from `guess`, with best play after it.
    pub fn with(&self, guess: Code) -> Choice {
        let choice = self.mean_with(guess);
        let Some(safety) = self.limits().map(|limits| limits.with(guess)) else { return choice };
        Choice { risk: safety.risk, exact: choice.exact && safety.exact, ..choice }
    }

    /// Absent while no limit is near. It gets a third as much work as the search for the quickest guess.
    fn limits(&self) -> Option<Limits<'_>> {
        let allowance = Allowance::if_near(self.space.rules, self.turns)?;
        Some(Limits {
            space: self.space,
            secrets: self.secrets,
            symmetry: &self.symmetry,
            allowance,
            work: self.work / 3,
        })
    }

    fn quickest(&self) -> Choice {
        let search_all = |search: &mut Search, limit| {
            let total = search.total(self.secrets, &self.symmetry, limit)?;
            Ok(search.best(self.secrets).map(|guess| (guess, total)))
        };
        self.refine(look_up(self.space, self.turns), search_all).unwrap_or_else(|| self.estimate(self.most_promising()))
    }

    fn mean_with(&self, guess: Code) -> Choice {
        let search_guess = |search: &mut Search, limit| {
            let total = search.total_with(self.secrets, &self.symmetry, guess, limit)?;
            Ok((total < limit).then_some((guess, total)))
        };
        let in_book = total_with(self.space, self.turns, guess).map(|total| (guess, total));
        self.refine(in_book, search_guess).unwrap_or_else(|| self.estimate(guess))
    }

    /// Runs `improve` at each stage until the work is gone. It looks for a guess with a total below a limit.
    fn refine(
        &self,
        from_book: Option<(Code, u32)>,
        improve: impl Fn(&mut Search, u32) -> Result<Option<(Code, u32)>, OutOfWork>,
    ) -> Option<Choice> {
        let proved = book_breadth(self.space.rules) == Breadth::All;
        if from_book.is_some() && (proved || self.secrets.len() > BOOK_IS_FINAL_ABOVE) {
            return from_book.map(|found| self.choice(found, proved));
        }
        let (mut best, mut work) = (from_book, self.work);
        for breadth in Breadth::STAGES {
            let mut search = Search::new(self.space, breadth, work);
            match improve(&mut search, best.map_or(NO_LIMIT, |(_, total)| total)) {
                Ok(better) => best = better.or(best),
                Err(OutOfWork) => return best.map(|found| self.choice(found, false)),
            }
            work = search.work_left();
        }
        best.map(|found| self.choice(found, true))
    }

    fn most_promising(&self) -> Code {
        let mut search = Search::new(self.space, Breadth::Best(1), u64::MAX);
        let guesses = search.guesses(self.secrets, &self.symmetry, NO_LIMIT).unwrap_or_default();
        guesses.first().map_or(self.secrets[0], |&(guess, _)| guess)
    }

    fn estimate(&self, guess: Code) -> Choice {
        self.choice((guess, self.space.rate(self.secrets, guess).estimate() / Rating::UNIT), false)
    }

    fn choice(&self, (guess, total): (Code, u32), exact: bool) -> Choice {
        Choice { guess, expected: f64::from(total) / self.secrets.len() as f64, risk: 0.0, exact }
    }
}
