//! What the network is told about each safe or frontier cell. No figure changes when the board is turned or mirrored.

use super::figures::evenness;
use crate::guess::chart::{Chart, Prospect};
use crate::odds::board::{Board, CLUE, Spot};

pub const CELL_FEATURES: usize = Cell::NAMES.len();
pub type CellFeatures = [f32; CELL_FEATURES];

figures! {
    /// Its neighbours are those still in doubt, but for the last three figures.
    Cell {
        risk,
        /// 1 for a risk of a half, and 0 for a certainty.
        evenness,
        is_half,
        neighbours,
        /// The neighbours that touch no clue.
        untouched,
        /// 1 if there is no such neighbour.
        is_enclosed,
        /// The chance that it and all its neighbours are safe.
        all_clear,
        /// The chance that it shows its lowest number, which frees its untouched neighbours.
        release,
        /// 1 if its number seems known already.
        is_dead,
        /// How open it is which of two totals it and its frontier neighbours hold.
        excess_evenness,
        /// 1 if that total seems certain.
        total_is_known,
        /// The mines expected among its neighbours.
        mines_around,
        /// The evenness of their risks, in sum.
        evenness_around,
        /// The neighbours with the same risk, which are often tied to it.
        twins,
        /// Those whose risk is one minus its own: often exactly one of the two is a mine.
        opposites,
        /// How far their risks under 20% lie below that, in sum.
        cheap_around,
        /// Those that share a side with it.
        neighbours_beside,
        /// Known mines and the board's edge, at its sides and at its corners.
        walls_beside,
        walls_across,
        /// The clues around a frontier cell. It is 0 for a safe cell, whose clues depend on the order of play.
        clues,
    }
}

pub fn cell(board: &Board, chart: &Chart, spot: Spot, prospect: &Prospect) -> Cell {
    let &Prospect { risk, neighbours, untouched, all_clear, release, excess, dead } = prospect;
    let [doubt_beside, doubt_across] = sides_and_corners(&chart.doubt, spot, chart.stride);
    let [mute_beside, mute_across] = sides_and_corners(&chart.mute, spot, chart.stride);
    let all_doubts = |term: &dyn Fn(f32) -> f32| total(doubt_beside, term) + total(doubt_across, term);
    let is_wall = |mute| f32::from(mute == 1.0);
    Cell {
        risk: risk * 3.0,
        evenness: evenness(risk),
        is_half: f32::from(evenness(risk) > 0.9999),
        neighbours: neighbours / 3.0,
        untouched: untouched / 2.0,
        is_enclosed: f32::from(untouched == 0.0),
        all_clear: all_clear * 3.0,
        release: release * 2.0,
        is_dead: f32::from(dead),
        excess_evenness: evenness(excess),
        total_is_known: f32::from(excess < 2e-5),
        mines_around: all_doubts(&|doubt| doubt) / 1.5,
        evenness_around: all_doubts(&evenness) / 3.0,
        twins: all_doubts(&|doubt| f32::from(doubt > 0.0 && doubt == risk)) / 2.0,
        opposites: all_doubts(&|doubt| f32::from((doubt + risk - 1.0).abs() < 1e-5)),
        cheap_around: all_doubts(&|doubt| f32::from(doubt > 0.0) * (0.2 - doubt).max(0.0)) * 5.0,
        neighbours_beside: total(doubt_beside, |doubt| f32::from(doubt > 0.0)) / 2.0,
        walls_beside: total(mute_beside, is_wall) / 1.5,
        walls_across: total(mute_across, is_wall) / 1.5,
        clues: f32::from(risk > 0.0) * f32::from(board.ring(spot).count(CLUE)) / 2.0,
    }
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
