//! What the network is told about a position. Each figure is scaled to lie mostly between 0 and 1.
//!
//! The order and the scales are those that `weights.bin` was trained on. `trained_on.txt` records them, and a test
//! fails when a figure no longer agrees with it.

#[macro_use]
mod figures;

mod cells;
mod coin_flips;
mod extent;
mod guesses;
mod progress;
mod regions;

use super::chart::{Chart, Prospect};
use crate::odds::board::{Board, Spot};
use crate::odds::number::Huge;
pub use cells::{CELL_FEATURES, CellFeatures};
pub use regions::{MAX_SIDE, MAX_SPOTS};

/// The names of the board's features, group by group.
const BOARD_NAMES: [&[&str]; 6] = [
    extent::Extent::NAMES,
    progress::Progress::NAMES,
    guesses::Guesses::NAMES,
    guesses::IfStuck::NAMES,
    coin_flips::CoinFlips::NAMES,
    regions::Regions::NAMES,
];
pub const BOARD_FEATURES: usize = {
    let [a, b, c, d, e, f] = BOARD_NAMES;
    a.len() + b.len() + c.len() + d.len() + e.len() + f.len()
};
/// With more safe cells than this, it hardly matters what each is like.
const MOST_SAFE_CELLS: usize = 8;

pub struct Features {
    pub board: [f32; BOARD_FEATURES],
    /// The safe cells that have something to tell, and the frontier.
    pub cells: [Vec<CellFeatures>; 2],
}

pub fn features(board: &Board, chart: &Chart, layouts: Huge) -> Features {
    let telling: Vec<_> = chart.telling().collect();
    let frontier: Vec<_> = chart.frontier.iter().map(|&spot| (spot, chart.prospect(spot))).collect();
    let guesses = guesses::guesses(chart, &frontier);
    let groups: [&[f32]; BOARD_NAMES.len()] = [
        &extent::extent(chart, layouts.log2() as f32).in_order(),
        &progress::progress(&telling).in_order(),
        &guesses.in_order(),
        &guesses::if_stuck(&guesses, telling.is_empty()).in_order(),
        &coin_flips::coin_flips(chart).in_order(),
        &regions::regions(board, chart, &telling).in_order(),
    ];
    let mut all = [0.0; BOARD_FEATURES];
    let mut rest = &mut all[..];
    for group in groups {
        rest.split_off_mut(..group.len()).expect("the groups add up to BOARD_FEATURES").copy_from_slice(group);
    }
    let describe = |prospects: &[(Spot, Prospect)]| {
        prospects.iter().map(|(spot, prospect)| cells::cell(board, chart, *spot, prospect).in_order()).collect()
    };
    Features { board: all, cells: [describe(&telling[..telling.len().min(MOST_SAFE_CELLS)]), describe(&frontier)] }
}

/// The board's features and then a cell's, in the order that the network reads them.
#[cfg(any(test, feature = "training"))]
pub fn names() -> impl Iterator<Item = &'static str> {
    BOARD_NAMES.into_iter().chain([cells::Cell::NAMES]).flatten().copied()
}
