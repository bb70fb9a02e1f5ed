//! A complete plan of play.

use oraksil_baseball::{Code, Rules, Score, Tally};

use crate::split::split;

/// A guess, and a strategy for each score that it can get other than the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    guess: Code,
    secrets: u32,
    total: u32,
    next: Vec<(Score, Strategy)>,
}

impl Strategy {
    /// Plays `guess`, and asks `follow` for the strategy of each part that it leaves, in order of score.
    pub(crate) fn starting_with(secrets: &[Code], guess: Code, mut follow: impl FnMut(Score, &[Code]) -> Self) -> Self {
        let split = split(secrets, guess);
        let mut parts: Vec<_> = split.parts().collect();
        parts.sort_unstable_by_key(|&(score, _)| score);
        let next: Vec<_> = parts.into_iter().map(|(score, part)| (score, follow(score, part))).collect();
        let secrets = secrets.len() as u32;
        Self { guess, secrets, total: secrets + next.iter().map(|(_, next)| next.total).sum::<u32>(), next }
    }

    /// Asks `choose` for the guess in each position with three secrets or more, depth first. With fewer, the lowest
    /// secret is as good as any guess.
    pub(crate) fn grow(secrets: &[Code], choose: &mut dyn FnMut(&[Code]) -> Code) -> Self {
        if let &[guess] = secrets {
            return Self { guess, secrets: 1, total: 1, next: Vec::new() };
        }
        let guess = if secrets.len() == 2 { secrets[0] } else { choose(secrets) };
        Self::starting_with(secrets, guess, |_, part| Self::grow(part, choose))
    }

    /// The inverse of [`Self::to_book`], for one strategy or several in a row.
    ///
    /// # Panics
    /// The book was not written for these rules.
    pub(crate) fn from_book(rules: Rules, book: &str) -> Vec<Self> {
        let read = |word| rules.parse(word).expect("a book holds codes");
        let mut guesses = book.split_whitespace().map(read).peekable();
        let mut strategies = Vec::new();
        while guesses.peek().is_some() {
            strategies.push(Self::grow(&rules.codes(), &mut |_| guesses.next().expect("a book covers every position")));
        }
        strategies
    }

    /// The guesses for positions with three secrets or more, depth first, with a line for each third guess.
    pub fn to_book(&self) -> String {
        let mut book = String::new();
        self.write_book(0, &mut book);
        book.trim_start().to_owned() + "\n"
    }

    fn write_book(&self, depth: usize, book: &mut String) {
        if self.secrets > 2 {
            book.push(if depth <= 2 { '\n' } else { ' ' });
            book.push_str(&self.guess.to_string());
            self.next.iter().for_each(|(_, next)| next.write_book(depth + 1, book));
        }
    }

    pub const fn guess(&self) -> Code {
        self.guess
    }

    /// In order of score.
    pub fn branches(&self) -> &[(Score, Self)] {
        &self.next
    }

    pub fn after(&self, score: Score) -> Option<&Self> {
        self.next.iter().find(|(branch, _)| *branch == score).map(|(_, next)| next)
    }

    /// The guesses needed for all secrets together, the winning ones included.
    pub const fn total(&self) -> u32 {
        self.total
    }

    /// One game for each secret.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.add_wins(1, &mut tally);
        tally
    }

    fn add_wins(&self, tries: usize, tally: &mut Tally) {
        if self.secrets > self.next.iter().map(|(_, next)| next.secrets).sum() {
            tally.add_win(tries);
        }
        self.next.iter().for_each(|(_, next)| next.add_wins(tries + 1, tally));
    }
}
