//! Branch and bound for the least total number of guesses over a set of secrets.
//!
//! The total with a given guess is one guess for each secret, plus the totals of the parts that it leaves. Each part
//! has a floor, which is raised in three steps of growing cost: by its size, by a glance at how well any guess can
//! split it, and by searching it. A guess is dropped as soon as its floors reach the best total so far.

use oraksil_baseball::Code;
use rustc_hash::FxHashMap;

use crate::scan::{best_secret, scan};
use crate::space::{Rating, Space};
use crate::split::split;
use crate::symmetry::Symmetry;

/// A limit that every total is below.
pub(crate) const NO_LIMIT: u32 = u32::MAX / 2;

/// What a search charges, in the units of [`scan`], for sorting one secret into its part and looking that part up.
pub(crate) const WORK_PER_SECRET: u64 = 40;

/// How many guesses are tried in each position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Every guess, which proves the result optimal.
    All,
    /// The most promising few, at least one.
    Best(usize),
}

impl Breadth {
    /// Each of these searches improves on the last, so there is an answer whenever the work runs out.
    pub(crate) const STAGES: [Self; 3] = [Self::Best(1), Self::Best(3), Self::All];
}

/// The search used up its allowance.
#[derive(Debug)]
pub(crate) struct OutOfWork;

#[derive(Clone, Copy)]
struct Known {
    floor: u32,
    /// A guess that reaches the floor, once one is found.
    best: Option<Code>,
}

pub(crate) struct Search<'a> {
    space: &'a Space,
    breadth: Breadth,
    /// Keyed by the secrets themselves: a colliding hash would spoil the proof.
    known: FxHashMap<Box<[Code]>, Known>,
    work_left: u64,
}

impl<'a> Search<'a> {
    pub fn new(space: &'a Space, breadth: Breadth, work: u64) -> Self {
        Self { space, breadth, known: FxHashMap::default(), work_left: work }
    }

    pub fn work_left(&self) -> u64 {
        self.work_left
    }

    /// The best guess for secrets that [`Self::total`] has solved, or for any part that best play leads to.
    pub fn best(&self, secrets: &[Code]) -> Option<Code> {
        if secrets.len() <= 2 { secrets.first().copied() } else { self.known.get(secrets)?.best }
    }

    /// The least total if that is below `limit`. Otherwise some floor that is not below `limit`.
    pub fn total(&mut self, secrets: &[Code], symmetry: &Symmetry, limit: u32) -> Result<u32, OutOfWork> {
        let known = self.recall(secrets).unwrap_or_else(|| self.by_size(secrets));
        if known.best.is_some() || known.floor >= limit {
            return Ok(known.floor);
        }
        let mut found = Known { floor: limit, best: None };
        let mut floor = known.floor;
        if let Some((guess, rating)) = self.quick_guess(secrets)? {
            floor = floor.max(rating.floor().min(self.floor_without_a_win(secrets)));
            self.improve(&mut found, secrets, symmetry, guess, rating)?;
        }
        if found.floor > floor {
            for (guess, rating) in self.guesses(secrets, symmetry, found.floor)? {
                self.improve(&mut found, secrets, symmetry, guess, rating)?;
                if found.floor <= floor {
                    break;
                }
            }
        }
        self.known.insert(secrets.into(), found);
        Ok(found.floor)
    }

    fn improve(
        &mut self,
        found: &mut Known,
        secrets: &[Code],
        symmetry: &Symmetry,
        guess: Code,
        rating: Rating,
    ) -> Result<(), OutOfWork> {
        if rating.floor() < found.floor {
            let total = self.total_with(secrets, symmetry, guess, found.floor)?;
            if total < found.floor {
                *found = Known { floor: total, best: Some(guess) };
            }
        }
        Ok(())
    }

    /// As [`Self::total`], if `guess` comes next.
    pub fn total_with(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        guess: Code,
        limit: u32,
    ) -> Result<u32, OutOfWork> {
        self.spend(secrets.len() as u64 * WORK_PER_SECRET)?;
        let split = split(secrets, guess);
        let symmetry = symmetry.after(guess);
        let mut parts: Vec<_> = split.parts().map(|(_, part)| (part, self.recall(part))).collect();
        let floor = |search: &Self, part, known: Option<Known>| known.unwrap_or_else(|| search.by_size(part)).floor;
        let mut total = secrets.len() as u32 + parts.iter().map(|&(part, known)| floor(self, part, known)).sum::<u32>();
        if self.breadth == Breadth::All {
            for (part, known) in parts.iter_mut().filter(|(_, known)| known.is_none()) {
                if total >= limit {
                    return Ok(total);
                }
                *known = Some(self.glance(part, &symmetry)?);
                total += floor(self, part, *known) - self.by_size(part).floor;
            }
        }
        for &(part, known) in parts.iter().rev() {
            if total >= limit {
                break;
            }
            let others = total - floor(self, part, known);
            total = others + self.total(part, &symmetry, limit - others)?;
        }
        Ok(total)
    }

    /// The guesses worth trying whose floors are below `limit`, the most promising first.
    pub fn guesses(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        limit: u32,
    ) -> Result<Vec<(Code, Rating)>, OutOfWork> {
        // A guess that tells nothing would be searched for ever. It rates worse than any that splits the secrets.
        let useless = Rating::guesses(secrets.len()) + self.space.rating(secrets.len());
        let cutoff = Rating::new(limit, useless.estimate());
        let mut guesses: Vec<(Code, Rating)> = Vec::new();
        let work = match self.breadth {
            Breadth::All => scan(self.space, secrets, symmetry, cutoff, &mut |guess, rating| {
                guesses.push((guess, rating));
                cutoff
            }),
            // Guesses with one estimate are mostly alike, so the lowest stands for them all.
            Breadth::Best(breadth) => {
                let cutoff = Rating::new(NO_LIMIT, cutoff.estimate());
                scan(self.space, secrets, symmetry, cutoff, &mut |guess, rating| {
                    match guesses.binary_search_by_key(&rating.estimate(), |(_, rating)| rating.estimate()) {
                        Ok(index) if guess < guesses[index].0 => guesses[index] = (guess, rating),
                        Ok(_) => {}
                        Err(index) => guesses.insert(index, (guess, rating)),
                    }
                    guesses.truncate(breadth);
                    guesses.get(breadth - 1).map_or(cutoff, |(_, last)| Rating::new(NO_LIMIT, last.estimate() + 1))
                })
            }
        };
        self.spend(work + guesses.len() as u64 * WORK_PER_SECRET)?;
        guesses.sort_unstable_by_key(|&(guess, rating)| (rating.estimate(), guess));
        Ok(guesses)
    }

    /// Raises the floor of new secrets to that of the guess that splits them best.
    fn glance(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Result<Known, OutOfWork> {
        let quick = self.quick_guess(secrets)?;
        let mut floor = quick.map_or(NO_LIMIT, |(_, rating)| rating.floor());
        if floor > self.floor_without_a_win(secrets) {
            let work = scan(self.space, secrets, symmetry, Rating::new(floor, u32::MAX), &mut |_, rating| {
                floor = rating.floor();
                Rating::new(floor, u32::MAX)
            });
            self.spend(work)?;
        }
        let known = Known { floor, best: None };
        self.known.insert(secrets.into(), known);
        Ok(known)
    }

    /// In a small set the best guess is usually one of the secrets, and trying those often saves the scan.
    fn quick_guess(&mut self, secrets: &[Code]) -> Result<Option<(Code, Rating)>, OutOfWork> {
        if secrets.len() > self.space.branches + 1 {
            return Ok(None);
        }
        self.spend(secrets.len() as u64 * WORK_PER_SECRET)?;
        Ok(Some(best_secret(self.space, secrets)))
    }

    /// The floor for every guess that is not one of the secrets.
    fn floor_without_a_win(&self, secrets: &[Code]) -> u32 {
        secrets.len() as u32 + self.space.even_split(secrets.len(), self.space.branches).floor()
    }

    fn recall(&self, secrets: &[Code]) -> Option<Known> {
        if secrets.len() <= 2 { Some(self.by_size(secrets)) } else { self.known.get(secrets).copied() }
    }

    fn by_size(&self, secrets: &[Code]) -> Known {
        Known { floor: self.space.rating(secrets.len()).floor(), best: (secrets.len() <= 2).then(|| secrets[0]) }
    }

    pub fn spend(&mut self, work: u64) -> Result<(), OutOfWork> {
        let left = self.work_left.checked_sub(work);
        self.work_left = left.unwrap_or(0);
        left.map(drop).ok_or(OutOfWork)
    }
}
