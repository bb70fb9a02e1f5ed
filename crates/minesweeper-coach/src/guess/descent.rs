//! Fits the network to examples by gradient descent.

use rand::Rng;
use rand::seq::SliceRandom;

use super::features::Features;
use super::network::{LAYER_SIZES, Network, WEIGHTS};

const BATCH: usize = 128;
const DECAY: f32 = 0.005;

/// A position, and an estimate of its chance of being won.
pub type Lesson = (Features, f32);

/// Runs Adam over the lessons, at a rate that falls to nothing. Returns the last pass's root mean square error.
pub fn fit(network: &mut Network, lessons: &mut [Lesson], passes: usize, rate: f32, rng: &mut impl Rng) -> f32 {
    // For each weight, running means of its slope and of that squared.
    let mut history = vec![(0.0, 1e-2_f32); WEIGHTS];
    let steps = passes * lessons.len().div_ceil(BATCH);
    let (mut step, mut squared_error) = (0, 0.0);
    for _ in 0..passes {
        lessons.shuffle(rng);
        squared_error = 0.0;
        for batch in lessons.chunks(BATCH) {
            // Not quite zero, so that an idle weight's history stays out of the slow subnormal range.
            let mut gradient = [1e-9; WEIGHTS];
            squared_error += batch.iter().map(|lesson| descend(network, lesson, &mut gradient).powi(2)).sum::<f32>();
            let rate = rate * (1.0 - step as f32 / steps as f32);
            step += 1;
            for ((weight, slope), (mean, power)) in network.weights.iter_mut().zip(gradient).zip(&mut history) {
                *mean += 0.1 * (slope - *mean);
                *power += 0.002 * (slope * slope - *power);
                *weight -= rate * (*mean / (power.sqrt() + 1e-4) + DECAY * *weight);
            }
        }
    }
    (squared_error / lessons.len() as f32).sqrt()
}

/// Adds the gradient of one lesson's cross-entropy, and returns the network's error on it.
fn descend(network: &Network, (features, target): &Lesson, gradient: &mut [f32; WEIGHTS]) -> f32 {
    let activity = network.run(features);
    let error = activity.win - target;
    let (second_start, output_start) = (LAYER_SIZES[0], LAYER_SIZES[0] + LAYER_SIZES[1]);
    accumulate(&activity.second, &[error], &mut gradient[output_start..]);
    let second = blame(&activity.second, &[error], &network.weights[output_start..]);
    accumulate(&activity.first, &second, &mut gradient[second_start..]);
    let first = blame(&activity.first, &second, &network.weights[second_start..]);
    accumulate(features, &first, gradient);
    error
}

fn accumulate<const IN: usize, const OUT: usize>(inputs: &[f32; IN], errors: &[f32; OUT], gradient: &mut [f32]) {
    for (input, row) in inputs.iter().chain(&[1.0]).zip(gradient.as_chunks_mut::<OUT>().0) {
        row.iter_mut().zip(errors).for_each(|(slope, error)| *slope += input * error);
    }
}

/// Each input's part in the errors of a layer's outputs.
fn blame<const IN: usize, const OUT: usize>(inputs: &[f32; IN], errors: &[f32; OUT], weights: &[f32]) -> [f32; IN] {
    let rows = weights.as_chunks::<OUT>().0;
    let part = |input: usize| rows[input].iter().zip(errors).map(|(weight, error)| weight * error).sum();
    std::array::from_fn(|input| if inputs[input] > 0.0 { part(input) } else { 0.0 })
}
