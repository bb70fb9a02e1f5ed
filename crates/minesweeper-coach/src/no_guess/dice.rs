//! Random choices that are the same on every platform and in every release.

use rand::Rng;
use rand_pcg::Pcg32;

/// PCG32, a published algorithm, with a range reduction of our own: `rand`'s may change between versions.
pub(super) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        const STREAM: u64 = u64::from_be_bytes(*b"\0oraksil");
        Self(Pcg32::new(seed, STREAM))
    }

    /// A uniform number below `bound`, which is from 1 to the area of a board (Lemire's method).
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Moves a uniform choice of `count` items, or all if there are fewer, to the front, and returns them.
    pub fn draw<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let count = count.min(items.len());
        for drawn in 0..count {
            items.swap(drawn, drawn + self.below(items.len() - drawn));
        }
        &items[..count]
    }
}
