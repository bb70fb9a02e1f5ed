//! The parts into which a guess divides the secrets.

use std::cmp::Reverse;
use std::ops::Range;

use multiversion::multiversion;
use oraksil_baseball::{Code, Rules, Score};

const SIDE: usize = Rules::MAX_LENGTH + 1;

/// The secrets other than the guess itself, grouped by score. Each part keeps the order that the secrets had.
pub(crate) struct Split {
    secrets: Vec<Code>,
    parts: Vec<(Score, Range<usize>)>,
}

impl Split {
    /// Largest first.
    pub fn parts(&self) -> impl ExactSizeIterator<Item = (Score, &[Code])> + Clone {
        self.parts.iter().map(|(score, range)| (*score, &self.secrets[range.clone()]))
    }
}

/// A counting sort.
#[multiversion(targets("x86_64+popcnt"))]
pub(crate) fn split(secrets: &[Code], guess: Code) -> Split {
    let slot = |secret: Code| guess.score(secret).strikes() * SIDE + guess.score(secret).balls();
    let others = secrets.iter().copied().filter(|&secret| secret != guess);
    let mut counts = [0; SIDE * SIDE];
    for secret in others.clone() {
        counts[slot(secret)] += 1;
    }
    let (mut next, mut end) = ([0; SIDE * SIDE], 0);
    let mut parts = Vec::with_capacity(SIDE * SIDE / 2 + 1);
    for (slot, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        parts.push((Score::new((slot / SIDE) as u8, (slot % SIDE) as u8), end..end + count));
        next[slot] = end;
        end += count;
    }
    let mut sorted = vec![guess; end];
    for secret in others {
        let index = &mut next[slot(secret)];
        sorted[*index] = secret;
        *index += 1;
    }
    parts.sort_by_key(|(_, range)| Reverse(range.len()));
    Split { secrets: sorted, parts }
}
