//! Searches a whole game, on several threads.
//!
//! There are at most two kinds of first guess, so the work is to choose a second guess for each first guess and score.
//! Each such choice is a task, and the tasks for one score share their best total so far. The result does not depend
//! on their timing.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use oraksil_baseball::{Code, Rules, Turn};

use crate::Strategy;
use crate::search::{Breadth, NO_LIMIT, OutOfWork, Search};
use crate::space::Space;
use crate::split::split;
use crate::symmetry::Symmetry;

/// How many of a search's tasks are finished.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

/// The secrets that give one first score, with the best second guess so far and its rank, which breaks ties.
struct Opening<'a> {
    first: Turn,
    symmetry: Symmetry,
    secrets: &'a [Code],
    best: Mutex<Option<(usize, Strategy)>>,
}

impl Opening<'_> {
    /// What a guess of this rank must stay below.
    fn limit(best: &Option<(usize, Strategy)>, rank: usize) -> u32 {
        best.as_ref().map_or(NO_LIMIT, |(holder, strategy)| strategy.total() + u32::from(rank < *holder))
    }

    fn consider(&self, search: &mut Search, rank: usize, guess: Code) -> Result<(), OutOfWork> {
        let lock = || self.best.lock().expect("no thread panics");
        let limit = Self::limit(&lock(), rank);
        let total = search.total_with(self.secrets, &self.symmetry, guess, limit)?;
        let mut best = lock();
        if total < Self::limit(&best, rank) {
            let choose = &mut |secrets: &[Code]| search.best(secrets).expect("every part was solved");
            *best = Some((rank, Strategy::starting_with(self.secrets, guess, |_, part| Strategy::grow(part, choose))));
        }
        Ok(())
    }
}

/// The best strategy that `breadth` can find for each kind of first guess, best first. `report` is called from every thread.
pub fn plan(rules: Rules, breadth: Breadth, threads: NonZeroUsize, report: impl Fn(Progress) + Sync) -> Vec<Strategy> {
    const ENDLESS: &str = "the work is unlimited";
    let codes = rules.codes();
    let space = Space::new(rules, codes.len());
    let new_search = || Search::new(&space, breadth, u64::MAX);
    let unbroken = Symmetry::full(&space);
    let firsts = Search::new(&space, Breadth::All, u64::MAX).guesses(&codes, &unbroken, NO_LIMIT).expect(ENDLESS);
    let splits: Vec<_> = firsts.iter().map(|&(guess, _)| (guess, split(&codes, guess))).collect();
    let mut openings = Vec::new();
    for &(guess, ref split) in &splits {
        for (score, secrets) in split.parts() {
            openings.push(Opening {
                first: Turn { guess, score },
                symmetry: unbroken.after(guess),
                secrets,
                best: None.into(),
            });
        }
    }

    let mut tasks = Vec::new();
    for opening in &openings {
        let guesses = new_search().guesses(opening.secrets, &opening.symmetry, NO_LIMIT).expect(ENDLESS);
        tasks.extend(guesses.into_iter().enumerate().map(|(rank, (guess, _))| (rank, guess, opening)));
    }
    // Promising guesses go first, to give the rest a tight limit.
    tasks.sort_by_key(|&(rank, ..)| rank);

    let (started, finished) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || {
        let mut search = new_search();
        while let Some(&(rank, guess, opening)) = tasks.get(started.fetch_add(1, Ordering::Relaxed)) {
            opening.consider(&mut search, rank, guess).expect(ENDLESS);
            report(Progress { done: finished.fetch_add(1, Ordering::Relaxed) + 1, total: tasks.len() });
        }
    };
    thread::scope(|scope| (0..threads.get()).for_each(|_| _ = scope.spawn(work)));

    let after = |first: Turn| {
        let best = openings.iter().find(|opening| opening.first == first).and_then(|it| it.best.lock().ok()?.take());
        best.expect("every opening has a task").1
    };
    let whole =
        |&(guess, _): &(Code, _)| Strategy::starting_with(&codes, guess, |score, _| after(Turn { guess, score }));
    let mut strategies: Vec<Strategy> = firsts.iter().map(whole).collect();
    strategies.sort_by_key(Strategy::total);
    strategies
}
