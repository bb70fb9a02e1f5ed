//! Fits the network to examples by gradient descent.

use rand::Rng;
use rand::seq::SliceRandom;

use super::features::{BOARD_FEATURES, Features};
use super::network::{Network, SUM_SCALES, TO_FIRST, TO_SECOND, TO_TRAITS, TO_WIN, TRAITS, WEIGHTS};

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
    accumulate(&activity.second, &[error], &mut gradient[TO_WIN]);
    let second = blame(&activity.second, &[error], &network.weights[TO_WIN]);
    accumulate(&activity.first, &second, &mut gradient[TO_SECOND]);
    let first = blame(&activity.first, &second, &network.weights[TO_SECOND]);
    accumulate(&activity.summary, &first, &mut gradient[TO_FIRST]);
    let summary = blame(&activity.summary, &first, &network.weights[TO_FIRST]);
    let [pooled, errors] = [&activity.summary, &summary].map(|all| all[BOARD_FEATURES..].as_chunks::<TRAITS>().0);
    for (kind, cells) in features.cells.iter().enumerate() {
        let (peaks, sum_errors, peak_errors) = (pooled[2 * kind + 1], errors[2 * kind], errors[2 * kind + 1]);
        for cell in cells {
            let traits = network.traits(kind, cell);
            let errors: [f32; TRAITS] = std::array::from_fn(|index| {
                let as_peak = f32::from(traits[index] == peaks[index]) * peak_errors[index];
                f32::from(traits[index] > 0.0) * (SUM_SCALES[kind] * sum_errors[index] + as_peak)
            });
            accumulate(cell, &errors, &mut gradient[TO_TRAITS[kind].clone()]);
        }
    }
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
    let part = |input: usize| {
        // Eight running sums, since one would wait on each addition in turn.
        let mut sums = [0.0; 8];
        for (weights, errors) in rows[input].chunks(8).zip(errors.chunks(8)) {
            sums.iter_mut().zip(weights.iter().zip(errors)).for_each(|(sum, (weight, error))| *sum += weight * error);
        }
        sums.iter().sum()
    };
    std::array::from_fn(|input| if inputs[input] > 0.0 { part(input) } else { 0.0 })
}
