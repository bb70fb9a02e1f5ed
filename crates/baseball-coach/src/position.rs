//! Judges one position within a fixed amount of work.

use oraksil_baseball::advice::{Advice, Choice};
use oraksil_baseball::{Clues, Code, Contradiction, Turn};

use crate::book::{book_breadth, look_up};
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

/// Searches of growing breadth. Each improves on the last, so there is an answer whenever the work runs out.
const STAGES: [Breadth; 3] = [Breadth::Best(1), Breadth::Best(3), Breadth::All];

/// With more secrets than this, a short search cannot improve on a book.
const BOOK_IS_FINAL_ABOVE: usize = 200;

/// The secrets that remain, and the best guess.
///
/// # Errors
/// No secret fits the clues.
pub fn advise(clues: &Clues, effort: Effort) -> Result<Advice, Contradiction> {
    let secrets = clues.secrets()?;
    let space = Space::new(clues.rules(), secrets.len());
    let best = Position::new(&space, clues.turns(), &secrets, effort).best();
    Ok(Advice { secrets, best })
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

    pub fn best(&self) -> Choice {
        let search_all = |search: &mut Search, limit| {
            let total = search.total(self.secrets, &self.symmetry, limit)?;
            Ok(search.best(self.secrets).map(|guess| (guess, total)))
        };
        self.refine(look_up(self.space, self.turns), search_all).unwrap_or_else(|| self.estimate(self.most_promising()))
    }

    /// What to expect from the guess of `turn`, with best play after it.
    pub fn with(&self, turn: Turn) -> Choice {
        let search_guess = |search: &mut Search, limit| {
            let total = search.total_with(self.secrets, &self.symmetry, turn.guess, limit)?;
            Ok((total < limit).then_some((turn.guess, total)))
        };
        // If the book goes on after this turn, the guess was the book's under other names.
        let in_book = look_up(self.space, &[self.turns, &[turn]].concat()).and(look_up(self.space, self.turns));
        self.refine(in_book.map(|(_, total)| (turn.guess, total)), search_guess)
            .unwrap_or_else(|| self.estimate(turn.guess))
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
        for breadth in STAGES {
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
        Choice { guess, expected: f64::from(total) / self.secrets.len() as f64, exact }
    }
}
