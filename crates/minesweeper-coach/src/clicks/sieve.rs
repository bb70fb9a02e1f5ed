//! Drops the states that another one beats.
//!
//! Nearly every pair fails the first test of [`Layer::beats`], which counts assets. So the states that are kept are also
//! stored with a byte for each asset, and one addition of words then counts for eight of them.

use super::plan::Bits;
use super::state::{Layer, State};

const WORDS: usize = 8;
const STATES_PER_BLOCK: usize = 8 * WORDS;
const EVERY_BYTE: u64 = 0x0101_0101_0101_0101;
/// A cost is held as its distance below this bound, so that a byte's sum reaches 128 just when the test is passed.
const COST_RANGE: i32 = 63;

/// A byte for each state of a block.
type Bytes = [u64; WORDS];

#[derive(Clone)]
struct Block {
    cheapness: Bytes,
    has: [Bytes; Bits::BITS as usize],
}

#[derive(Default)]
pub(super) struct Sieve {
    blocks: Vec<Block>,
    sorted: Vec<u64>,
    kept: Vec<State>,
}

impl Sieve {
    /// Returns the work done, in blocks searched.
    pub fn sift(&mut self, layer: &mut Layer) -> usize {
        let least = layer.states.iter().map(|state| state.cost).min().unwrap_or(0);
        let shared = layer.states.iter().fold(Bits::MAX, |shared, state| shared & state.assets);
        // A state can only be beaten by one that comes before it in this order.
        self.sorted.clear();
        self.sorted.extend(layer.states.iter().zip(0..).map(|(state, index)| {
            let (lacking, groups) = (state.assets.count_zeros(), layer.groups(state).len() as u8);
            ((state.cost - least) as u64) << 48 | u64::from(lacking) << 40 | u64::from(!groups) << 32 | index
        }));
        self.sorted.sort_unstable();
        self.blocks.clear();
        self.kept.clear();
        let mut work = 0;
        for index in 0..self.sorted.len() {
            let state = layer.states[self.sorted[index] as u32 as usize];
            let (cost, assets) = ((state.cost - least).min(COST_RANGE), state.assets & !shared);
            work += self.blocks.len();
            if !self.is_beaten(layer, &state, cost, assets) {
                self.keep(state, cost, assets);
            }
        }
        std::mem::swap(&mut layer.states, &mut self.kept);
        work
    }

    fn is_beaten(&self, layer: &Layer, state: &State, cost: i32, assets: Bits) -> bool {
        let start = (128 - COST_RANGE + cost - assets.count_ones() as i32) as u64 * EVERY_BYTE;
        self.blocks.iter().zip(self.kept.chunks(STATES_PER_BLOCK)).rev().any(|(block, kept)| {
            let mut sums = block.cheapness.map(|word| word + start);
            for asset in members(assets) {
                (0..WORDS).for_each(|word| sums[word] += block.has[asset][word]);
            }
            let passed = (0..WORDS).fold(0, |passed, word| passed | (sums[word] >> 7 & EVERY_BYTE) << word);
            members(passed).filter_map(|index| kept.get(index)).any(|other| layer.beats(other, state))
        })
    }

    fn keep(&mut self, state: State, cost: i32, assets: Bits) {
        let (block, index) = (self.kept.len() / STATES_PER_BLOCK, self.kept.len() % STATES_PER_BLOCK);
        if index == 0 {
            self.blocks.push(Block { cheapness: [0; WORDS], has: [[0; WORDS]; Bits::BITS as usize] });
        }
        let (block, word, shift) = (&mut self.blocks[block], index % WORDS, index / WORDS * 8);
        block.cheapness[word] |= ((COST_RANGE - cost) as u64) << shift;
        members(assets).for_each(|asset| block.has[asset][word] |= 1 << shift);
        self.kept.push(state);
    }
}

fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
