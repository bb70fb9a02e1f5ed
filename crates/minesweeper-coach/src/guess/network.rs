//! A small neural network that turns a position's features into its chance of being won.
//!
//! One layer finds traits in each safe cell, and another in each frontier cell. Each trait's sum and peak over the
//! cells join the features of the whole board, and three more layers give the chance.

use std::ops::Range;

use super::features::{BOARD_FEATURES, CELL_FEATURES, CellFeatures, Features};

pub const TRAITS: usize = 16;
/// The board's features, then sums and peaks for the safe cells, and then for the frontier.
pub const SUMMARY: usize = BOARD_FEATURES + 4 * TRAITS;
pub const FIRST: usize = 64;
pub const SECOND: usize = 24;
/// Keeps the sums over a few safe cells, and over a long frontier, near 1.
pub const SUM_SCALES: [f32; 2] = [0.4, 0.08];

/// Where each layer's weights are: a row for every input, and then a row of biases.
pub const TO_TRAITS: [Range<usize>; 2] =
    [after(0, CELL_FEATURES, TRAITS), after((CELL_FEATURES + 1) * TRAITS, CELL_FEATURES, TRAITS)];
pub const TO_FIRST: Range<usize> = after(TO_TRAITS[1].end, SUMMARY, FIRST);
pub const TO_SECOND: Range<usize> = after(TO_FIRST.end, FIRST, SECOND);
pub const TO_WIN: Range<usize> = after(TO_SECOND.end, SECOND, 1);
pub const WEIGHTS: usize = TO_WIN.end;

const fn after(start: usize, inputs: usize, outputs: usize) -> Range<usize> {
    start..start + (inputs + 1) * outputs
}

/// Little-endian `f32`s, written by the `train` example. A file of another length does not compile.
const TRAINED: &[u8; 4 * WEIGHTS] = include_bytes!("weights.bin");

pub struct Network {
    pub weights: Vec<f32>,
}

/// What each layer gave.
#[cfg_attr(not(any(test, feature = "training")), expect(dead_code, reason = "only training reads the inner layers"))]
pub struct Activity {
    pub summary: [f32; SUMMARY],
    pub first: [f32; FIRST],
    pub second: [f32; SECOND],
    pub win: f32,
}

impl Default for Network {
    fn default() -> Self {
        Self { weights: TRAINED.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect() }
    }
}

impl Network {
    pub fn run(&self, features: &Features) -> Activity {
        let mut summary = [0.0; SUMMARY];
        let (board, pools) = summary.split_at_mut(BOARD_FEATURES);
        board.copy_from_slice(&features.board);
        for (kind, pool) in pools.as_chunks_mut::<TRAITS>().0.as_chunks_mut::<2>().0.iter_mut().enumerate() {
            let (mut sums, mut peaks) = ([0.0; TRAITS], [0.0; TRAITS]);
            for cell in &features.cells[kind] {
                for (index, strength) in self.traits(kind, cell).into_iter().enumerate() {
                    sums[index] += strength * SUM_SCALES[kind];
                    peaks[index] = greater(strength, peaks[index]);
                }
            }
            *pool = [sums, peaks];
        }
        let first = rectified(layer(&summary, &self.weights[TO_FIRST]));
        let second = rectified(layer(&first, &self.weights[TO_SECOND]));
        let [logit] = layer(&second, &self.weights[TO_WIN]);
        Activity { summary, first, second, win: 1.0 / (1.0 + (-logit).exp()) }
    }

    /// `kind` is the cell's place in [`Features::cells`].
    #[inline]
    pub fn traits(&self, kind: usize, cell: &CellFeatures) -> [f32; TRAITS] {
        rectified(layer(cell, &self.weights[TO_TRAITS[kind].clone()]))
    }
}

#[inline]
fn layer<const INPUTS: usize, const OUTPUTS: usize>(inputs: &[f32; INPUTS], weights: &[f32]) -> [f32; OUTPUTS] {
    let rows = weights.as_chunks::<OUTPUTS>().0;
    let mut sums = rows[INPUTS];
    for (input, row) in inputs.iter().zip(rows) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}

fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    sums.iter_mut().for_each(|sum| *sum = greater(*sum, 0.0));
    sums
}

/// Unlike `f32::max`, one instruction.
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}
