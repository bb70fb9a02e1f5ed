//! A small neural network that turns a position's features into its chance of being won.

use super::features::{FEATURES, Features};

pub const FIRST: usize = 64;
pub const SECOND: usize = 24;
/// Each layer has a row of weights for every input, and then a row of biases.
pub const LAYER_SIZES: [usize; 3] = [(FEATURES + 1) * FIRST, (FIRST + 1) * SECOND, SECOND + 1];
pub const WEIGHTS: usize = LAYER_SIZES[0] + LAYER_SIZES[1] + LAYER_SIZES[2];

/// Little-endian `f32`s, written by the `train` example.
const TRAINED: &[u8] = include_bytes!("weights.bin");

pub struct Network {
    pub weights: Vec<f32>,
}

/// What each layer gave.
pub struct Activity {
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
        let (to_first, rest) = self.weights.split_at(LAYER_SIZES[0]);
        let (to_second, to_output) = rest.split_at(LAYER_SIZES[1]);
        let first = layer(features, to_first).map(|sum| sum.max(0.0));
        let second = layer(&first, to_second).map(|sum| sum.max(0.0));
        let [logit] = layer(&second, to_output);
        Activity { first, second, win: 1.0 / (1.0 + (-logit).exp()) }
    }
}

fn layer<const OUTPUTS: usize>(inputs: &[f32], weights: &[f32]) -> [f32; OUTPUTS] {
    let rows = weights.as_chunks::<OUTPUTS>().0;
    let mut sums = rows[inputs.len()];
    for (input, row) in inputs.iter().zip(rows) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}
