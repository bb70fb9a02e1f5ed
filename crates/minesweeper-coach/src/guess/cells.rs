//! What the network is told about each safe or frontier cell. No figure changes when the board is turned or mirrored.

use super::chart::{Chart, Prospect};
use crate::odds::board::{Board, CLUE, Spot};

pub const CELL_FEATURES: usize = 20;
pub type CellFeatures = [f32; CELL_FEATURES];

pub fn features(board: &Board, chart: &Chart, spot: Spot, prospect: &Prospect) -> CellFeatures {
    let &Prospect { risk, neighbours, untouched, all_clear, release, excess, dead } = prospect;
    let [doubt_beside, doubt_across] = sides_and_corners(&chart.doubt, spot, chart.stride);
    let [mute_beside, mute_across] = sides_and_corners(&chart.mute, spot, chart.stride);
    let all_doubts = |term: &dyn Fn(f32) -> f32| total(doubt_beside, term) + total(doubt_across, term);
    let is_wall = |mute| f32::from(mute == 1.0);
    let evenness = |chance: f32| 4.0 * chance * (1.0 - chance);
    [
        risk * 3.0,
        evenness(risk),
        f32::from(evenness(risk) > 0.9999),
        neighbours / 3.0,
        untouched / 2.0,
        f32::from(untouched == 0.0),
        all_clear * 3.0,
        release * 2.0,
        f32::from(dead),
        evenness(excess),
        f32::from(excess < 2e-5),
        all_doubts(&|doubt| doubt) / 1.5,
        all_doubts(&evenness) / 3.0,
        all_doubts(&|doubt| f32::from(doubt > 0.0 && doubt == risk)) / 2.0,
        all_doubts(&|doubt| f32::from((doubt + risk - 1.0).abs() < 1e-5)),
        all_doubts(&|doubt| f32::from(doubt > 0.0) * (0.2 - doubt).max(0.0)) * 5.0,
        total(doubt_beside, |doubt| f32::from(doubt > 0.0)) / 2.0,
        total(mute_beside, is_wall) / 1.5,
        total(mute_across, is_wall) / 1.5,
        // The clues around a safe cell depend on how far the board has been settled.
        f32::from(risk > 0.0) * f32::from(board.ring(spot).count(CLUE)) / 2.0,
    ]
}

fn sides_and_corners(grid: &[f32], spot: Spot, stride: usize) -> [[f32; 4]; 2] {
    let [above, level, below] = [spot - stride, spot, spot + stride].map(|middle| &grid[middle - 1..=middle + 1]);
    [[above[1], level[0], level[2], below[1]], [above[0], above[2], below[0], below[2]]]
}

#[inline]
fn total(values: [f32; 4], term: impl Fn(f32) -> f32) -> f32 {
    let [a, b, c, d] = values.map(term);
    (a + c) + (b + d)
}
