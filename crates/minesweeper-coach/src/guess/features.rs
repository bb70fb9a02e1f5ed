//! What the network is told about a position. Each figure is scaled to lie mostly between 0 and 1.

use super::cells::{self, CellFeatures};
use super::chart::{Chart, Prospect};
use super::regions;
use crate::odds::board::{Board, Spot};
use crate::odds::number::Huge;

pub const BOARD_FEATURES: usize = 56;
/// With more safe cells than this, it hardly matters what each is like.
const MOST_SAFE_CELLS: usize = 8;

pub struct Features {
    pub board: [f32; BOARD_FEATURES],
    /// The safe cells that have something to tell, and the frontier.
    pub cells: [Vec<CellFeatures>; 2],
}

/// The order and the scales are those that `weights.bin` was trained on.
pub fn features(board: &Board, chart: &Chart, layouts: Huge) -> Features {
    let entropy = layouts.log2() as f32;
    let telling: Vec<_> = chart.telling().collect();
    let frontier: Vec<_> = chart.frontier.iter().map(|&spot| (spot, chart.prospect(spot))).collect();
    let progress = progress(&telling);
    let guesses = guesses(chart, &frontier);
    // The next guess matters most when there is no safe cell, so the network also gets its figures for that case alone.
    let stuck = 1.0 - progress[0];
    let if_stuck = [0, 1, 3, 12, 13].map(|figure| stuck * guesses[figure]);
    let parts: [&[f32]; 6] = [
        &extent(chart, entropy),
        &progress,
        &guesses,
        &if_stuck,
        &coin_flips(chart),
        &regions::features(board, chart, &telling),
    ];
    let mut all = [0.0; BOARD_FEATURES];
    let mut rest = &mut all[..];
    for part in parts {
        rest.split_off_mut(..part.len()).expect("the parts add up to BOARD_FEATURES").copy_from_slice(part);
    }
    let describe = |prospects: &[(Spot, Prospect)]| {
        prospects.iter().map(|(spot, prospect)| cells::features(board, chart, *spot, prospect)).collect()
    };
    Features { board: all, cells: [describe(&telling[..telling.len().min(MOST_SAFE_CELLS)]), describe(&frontier)] }
}

/// Grows like a logarithm, from 0.
pub fn damped(amount: f32) -> f32 {
    (1.0 + amount).sqrt().sqrt() - 1.0
}

/// How much is left to clear.
fn extent(chart: &Chart, entropy: f32) -> [f32; 8] {
    let (frontier, untouched) = (chart.frontier.len() as f32, chart.untouched as f32);
    let mines = chart.frontier.iter().map(|&spot| chart.doubt[spot]).sum::<f32>() + untouched * chart.untouched_risk;
    let density = if chart.untouched > 0 { chart.untouched_risk } else { mines / frontier };
    [
        untouched / 300.0,
        damped(untouched) / 2.0,
        frontier / 50.0,
        mines / 60.0,
        density * 5.0 - 1.0,
        untouched * density * density * density * density * 1.5,
        damped(entropy) / 2.0,
        4.0 / (3.0 + entropy),
    ]
}

/// What the safe cells promise.
fn progress(telling: &[(Spot, Prospect)]) -> [f32; 15] {
    let (mut count, mut no_opening, mut openings, mut narrowness, mut on_frontier, mut reach) =
        (0.0_f32, 1.0, 0.0, 0.0, 0.0, 0.0);
    let (mut no_release, mut released, mut best_release) = (1.0, 0.0, 0.0_f32);
    let mut by_untouched = [0.0; 3];
    for (_, prospect) in telling {
        count += 1.0;
        no_opening *= 1.0 - prospect.all_clear;
        openings += prospect.all_clear * prospect.neighbours;
        narrowness += 1.0 / prospect.neighbours;
        on_frontier += prospect.neighbours - prospect.untouched;
        reach += prospect.untouched;
        let release = if prospect.untouched > 0.0 { prospect.release } else { 0.8 };
        no_release *= 1.0 - release;
        released += prospect.release * prospect.untouched;
        best_release = best_release.max(prospect.release * prospect.untouched);
        if let Some(tally) = by_untouched.get_mut(prospect.untouched as usize) {
            *tally += 1.0;
        }
    }
    let [enclosed, one_untouched, two_untouched] = by_untouched.map(|count| damped(count) * 2.0);
    [
        count.min(1.0),
        count.min(2.0) / 2.0,
        count.min(4.0) / 4.0,
        damped(count),
        1.0 - no_opening,
        damped(openings),
        damped(narrowness) * 2.0,
        damped(on_frontier),
        damped(reach),
        enclosed,
        one_untouched,
        two_untouched,
        1.0 - no_release,
        damped(released) * 2.0,
        best_release / 2.0,
    ]
}

/// How good the next guess would be, and how awkward the frontier is.
fn guesses(chart: &Chart, frontier: &[(Spot, Prospect)]) -> [f32; 15] {
    let fallback = chart.fallback_risk();
    let (mut safest, mut keenest, mut clearest) = ([fallback; 3], fallback, 0.0_f32);
    let (mut boldest, mut best_release) = ([fallback; 2], 0.0_f32);
    let (mut unsure, mut halves, mut dead, mut cramped, mut cheap) = (0.0, 0.0, 0.0, 0.0, 0.0);
    for (_, prospect) in frontier {
        let evenness = 4.0 * prospect.risk * (1.0 - prospect.risk);
        unsure += evenness;
        halves += f32::from(evenness > 0.9999);
        cramped += evenness / (1.0 + prospect.neighbours * prospect.neighbours);
        dead += f32::from(prospect.dead) * evenness;
        let risk = if prospect.dead { 1.0 } else { prospect.risk };
        safest = [safest[0].min(risk), risk.clamp(safest[0], safest[1]), risk.clamp(safest[1], safest[2])];
        keenest = keenest.min(risk - 0.2 * prospect.all_clear);
        clearest = clearest.max(f32::from(!prospect.dead) * prospect.all_clear);
        let release = if prospect.untouched > 0.0 { prospect.release } else { 0.7 };
        boldest = [boldest[0].min(risk - 0.1 * release), boldest[1].min(risk - 0.25 * release)];
        best_release = best_release.max(prospect.release * prospect.untouched);
        cheap += (0.15 - risk).max(0.0);
    }
    let (stride, end) = (chart.stride, chart.doubt.len());
    let corners = [stride + 1, 2 * stride - 2, end - 2 * stride + 1, end - stride - 2];
    let fresh_corners = corners.into_iter().filter(|&spot| chart.doubt[spot] == chart.untouched_risk).count();
    [
        safest[0] * 4.0,
        safest[1] * 4.0,
        safest[2] * 4.0,
        keenest * 4.0,
        clearest,
        damped(cheap * 10.0),
        unsure / 40.0,
        halves / 10.0,
        dead / 6.0,
        cramped / 4.0,
        fresh_corners as f32 / 3.0,
        fresh_corners.min(1) as f32,
        boldest[0] * 4.0,
        boldest[1] * 4.0,
        best_release / 2.0,
    ]
}

/// The 50/50s that are there or may come: pairs and squares of cells with nothing but mines where a number could
/// tell their two layouts apart.
fn coin_flips(chart: &Chart) -> [f32; 5] {
    let stride = chart.stride;
    // Each slice starts at the top left of the cells involved, so that the loops run without checks, on vectors.
    let evenness = |risk: f32| 1.0 - (1.0 - 2.0 * risk).abs();
    let mut pairs = [0.0; 3];
    for (along, across) in [(1, stride), (stride, 1)] {
        let Some(len) = chart.doubt.len().checked_sub(3 * along + 2 * across) else { continue };
        let [first, second] = [along, 2 * along].map(|start| &chart.doubt[start + across..][..len]);
        let walls = [0, across, 2 * across, 3 * along, 3 * along + across, 3 * along + 2 * across];
        let [a, b, c, d, e, f] = walls.map(|start| &chart.mute[start..][..len]);
        let found =
            moments(len, |i| evenness(lesser(first[i], second[i])) * (a[i] * b[i] * c[i]) * (d[i] * e[i] * f[i]));
        pairs = [0, 1, 2].map(|power| pairs[power] + found[power]);
    }
    let squares = chart.doubt.len().checked_sub(3 * stride + 3).map_or([0.0; 3], |len| {
        let [a, b, c, d] = [1, 2, stride + 1, stride + 2].map(|start| &chart.doubt[stride + start..][..len]);
        let [e, f, g, h] = [0, 3, 3 * stride, 3 * stride + 3].map(|start| &chart.mute[start..][..len]);
        moments(len, |i| {
            (evenness(a[i]) * evenness(b[i])) * (evenness(c[i]) * evenness(d[i])) * (e[i] * f[i] * g[i] * h[i])
        })
    });
    [pairs[0], pairs[1], pairs[2], squares[0], squares[1]]
}

/// Unlike `f32::min`, one instruction.
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The sums of the terms, their squares and their fourth powers.
#[inline]
fn moments(len: usize, term: impl Fn(usize) -> f32) -> [f32; 3] {
    let mut terms = [0.0; regions::MAX_SPOTS];
    for (index, slot) in terms[..len].iter_mut().enumerate() {
        *slot = term(index);
    }
    let mut sums = [[0.0; 4]; 3];
    for chunk in &terms.as_chunks::<4>().0[..len.div_ceil(4)] {
        for (lane, &term) in chunk.iter().enumerate() {
            // The nudge keeps the powers of tiny terms out of the slow subnormal range.
            let square = term * term + 1e-12;
            sums[0][lane] += term;
            sums[1][lane] += square;
            sums[2][lane] += square * square;
        }
    }
    sums.map(|lanes| lanes.iter().sum())
}
