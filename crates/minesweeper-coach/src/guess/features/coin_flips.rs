//! The 50/50s that are there or may come: pairs and squares of cells with nothing but mines where a number could tell
//! their two layouts apart.

use super::regions::MAX_SPOTS;
use crate::guess::chart::Chart;

figures! {
    /// Each shape scores from 0 to 1. Summing higher powers of the scores singles out the near-certain ones.
    CoinFlips {
        pairs,
        pairs_squared,
        pairs_to_the_fourth,
        squares,
        squares_squared,
    }
}

pub fn coin_flips(chart: &Chart) -> CoinFlips {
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
    CoinFlips {
        pairs: pairs[0],
        pairs_squared: pairs[1],
        pairs_to_the_fourth: pairs[2],
        squares: squares[0],
        squares_squared: squares[1],
    }
}

/// Unlike `f32::min`, one instruction.
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The sums of the terms, their squares and their fourth powers.
#[inline]
fn moments(len: usize, term: impl Fn(usize) -> f32) -> [f32; 3] {
    let mut terms = [0.0; MAX_SPOTS];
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
