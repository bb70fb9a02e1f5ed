//! Fits the network to examples by gradient descent.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::guess::features::{BOARD_FEATURES, Features};
use crate::guess::network::{Network, SUM_SCALES, TO_FIRST, TO_SECOND, TO_TRAITS, TO_WIN, TRAITS, WEIGHTS};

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
        let (peaks, sum_errors, mut peak_errors) = (pooled[2 * kind + 1], errors[2 * kind], errors[2 * kind + 1]);
        for cell in cells {
            let traits = network.traits(kind, cell);
            let errors: [f32; TRAITS] = std::array::from_fn(|index| {
                // Cells that are alike tie for a peak, which still counts only once.
                let as_peak = if traits[index] == peaks[index] { std::mem::take(&mut peak_errors[index]) } else { 0.0 };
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::guess::features::CELL_FEATURES;
    use crate::guess::network::{FIRST, SECOND};
    use crate::guess::training::probes;

    /// The cross-entropy of a lesson, worked out plainly and in double precision.
    fn loss(weights: &[f64], (features, target): &Lesson) -> f64 {
        let layer = |inputs: &[f64], weights: &[f64], outputs: usize| -> Vec<f64> {
            let rows = || inputs.iter().chain(&[1.0]).zip(weights.chunks(outputs));
            (0..outputs).map(|output| rows().map(|(input, row)| input * row[output]).sum()).collect()
        };
        let rectified = |sums: Vec<f64>| Vec::from_iter(sums.into_iter().map(|sum| sum.max(0.0)));
        let mut summary = features.board.map(f64::from).to_vec();
        for (kind, cells) in features.cells.iter().enumerate() {
            let traits_of = |cell: &[f32; CELL_FEATURES]| {
                rectified(layer(&cell.map(f64::from), &weights[TO_TRAITS[kind].clone()], TRAITS))
            };
            let traits = Vec::from_iter(cells.iter().map(traits_of));
            let strengths = |index: usize| traits.iter().map(move |traits| traits[index]);
            summary.extend((0..TRAITS).map(|index| strengths(index).sum::<f64>() * f64::from(SUM_SCALES[kind])));
            summary.extend((0..TRAITS).map(|index| strengths(index).fold(0.0, f64::max)));
        }
        let first = rectified(layer(&summary, &weights[TO_FIRST], FIRST));
        let second = rectified(layer(&first, &weights[TO_SECOND], SECOND));
        let logit = layer(&second, &weights[TO_WIN], 1)[0];
        logit.exp().ln_1p() - f64::from(*target) * logit
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss_in_every_layer() {
        const STEP: f64 = 1e-7;
        let network = Network::default();
        let mut weights = Vec::from_iter(network.weights.iter().copied().map(f64::from));
        let layers = [TO_TRAITS[0].clone(), TO_TRAITS[1].clone(), TO_FIRST, TO_SECOND, TO_WIN];
        let mut steepest = [0.0_f64; 5];
        for mut features in probes::features(1).into_iter().step_by(9) {
            // Every cell gets a twin, so that every peak is tied.
            features.cells.iter_mut().for_each(|cells| cells.extend_from_within(..));
            let (lesson, mut gradient) = ((features, 0.9), [0.0; WEIGHTS]);
            descend(&network, &lesson, &mut gradient);
            for (layer, steepest) in layers.iter().zip(&mut steepest) {
                for index in layer.clone().rev().step_by((layer.len() / 40) | 1) {
                    let weight = weights[index];
                    let [below, above, _] = [-STEP, STEP, 0.0].map(|step| {
                        weights[index] = weight + step;
                        loss(&weights, &lesson)
                    });
                    let (slope, found) = ((above - below) / (2.0 * STEP), f64::from(gradient[index]));
                    assert!((slope - found).abs() < 1e-5 + 1e-3 * slope.abs(), "weight {index}: {found}, not {slope}");
                    *steepest = steepest.max(slope.abs());
                }
            }
        }
        assert!(steepest.iter().all(|&slope| slope > 0.01), "a layer went untested: {steepest:?}");
    }
}
