//! How far apart the lines of a grid are, and where they begin.

use std::f32::consts::TAU;
use std::ops::Range;

use super::edges::Edge;

/// The sides of the cells that are looked for, in pixels.
const PITCHES: Range<f32> = 8.0..260.0;
const CANDIDATES: usize = 4;
/// How far the true pitch of either axis may be from a candidate.
const PITCH_SLACK: f32 = 0.04;
/// An edge this long, in cells, is taller than any digit, so it belongs to the side of a cell.
const SIDE_LENGTH: f32 = 0.72;

/// Evenly spaced lines along one axis, which bound a number of `cells`.
#[derive(Clone, Copy, Debug)]
pub struct Lines {
    pub first: f32,
    pub pitch: f32,
    pub cells: usize,
}

impl Lines {
    /// The position so many cells after the first line.
    pub fn at(&self, cells: f32) -> f32 {
        self.first + cells * self.pitch
    }

    pub fn span(&self) -> Range<f32> {
        self.first..self.at(self.cells as f32)
    }

    pub fn only(self, cells: &Range<usize>) -> Self {
        Self { first: self.at(cells.start as f32), cells: cells.len(), ..self }
    }
}

/// The distances at which the edges repeat along both axes, likeliest first.
pub fn pitches(axes: [(&[Edge], usize); 2]) -> Vec<f32> {
    const REPEATS: usize = 4;
    let longest = PITCHES.end.min(axes[0].1.min(axes[1].1) as f32 / REPEATS as f32);
    let echoes = axes.map(|(edges, extent)| {
        let mut profile = vec![0.0; extent];
        edges.iter().for_each(|edge| profile[edge.x as usize] += edge.length as f32);
        // The root keeps one long frame from outweighing many short sides.
        profile.iter_mut().for_each(|length| *length = length.sqrt());
        autocorrelation(&profile, longest as usize * REPEATS + REPEATS + 2)
    });
    // Twice the pitch echoes as well as the pitch does, but then so do the points half way. They count for
    // less, because the middles of cells can echo too.
    let comb = |echo: &[f32], pitch: f32| {
        let at = |lag: f32| echo[lag as usize] * (1.0 - lag.fract()) + echo[lag as usize + 1] * lag.fract();
        (1..=REPEATS).map(|k| at(k as f32 * pitch) - 0.6 * at((k as f32 - 0.5) * pitch).max(0.0)).sum::<f32>()
    };
    let tried = std::iter::successors(Some(PITCHES.start), |pitch| Some(pitch + 0.1));
    let mut scored: Vec<(f32, f32)> = (tried.take_while(|&pitch| pitch <= longest))
        .map(|pitch| (echoes.iter().map(|echo| comb(echo, pitch)).sum(), pitch))
        .collect();
    tiny_sort::stable::sort_by(&mut scored, |a, b| b.0.total_cmp(&a.0));
    let mut pitches: Vec<f32> = Vec::new();
    for &(score, pitch) in &scored {
        if pitches.len() == CANDIDATES || score <= 0.2 * scored[0].0.max(0.0) {
            break;
        }
        if pitches.iter().all(|known| (known / pitch - 1.0).abs() > 2.0 * PITCH_SLACK) {
            pitches.push(pitch);
        }
    }
    pitches
}

/// How like itself the fine detail of `profile` is after each shift, from -1 to 1.
fn autocorrelation(profile: &[f32], lags: usize) -> Vec<f32> {
    const NEARBY: usize = 8;
    let detail: Vec<f32> = (0..profile.len())
        .map(|x| {
            let nearby = &profile[x.saturating_sub(NEARBY)..profile.len().min(x + NEARBY + 1)];
            profile[x] - nearby.iter().sum::<f32>() / nearby.len() as f32
        })
        .collect();
    let echo = |lag: usize| detail.iter().zip(detail.iter().skip(lag)).map(|(a, b)| a * b).sum::<f32>();
    let energy = echo(0).max(f32::EPSILON);
    (0..lags).map(|lag| echo(lag) / energy).collect()
}

/// The lines about `pitch` apart that best fit the sides of cells in a region, continued over the picture's `extent`.
pub fn fit(edges: &[Edge], extent: usize, pitch: f32, across: &Range<f32>, along: &Range<f32>) -> Option<Lines> {
    let mut profile = vec![0.0; extent];
    for edge in edges.iter().filter(|edge| edge.length as f32 >= SIDE_LENGTH * pitch) {
        let (top, bottom) = (edge.top as f32, (edge.top + edge.length) as f32);
        profile[edge.x as usize] += (bottom.min(along.end) - top.max(along.start)).max(0.0);
    }
    // The outer lines are left out, because a frame thickens them on one side.
    let inside = across.start + pitch / 2.0..across.end - pitch / 2.0;
    let sides: Vec<(f32, f32)> = (profile.iter().enumerate())
        .map(|(x, length)| (x as f32 + 0.5, length.sqrt()))
        .filter(|(x, weight)| *weight > 0.0 && inside.contains(x))
        .collect();
    if sides.is_empty() {
        return None;
    }

    // Each step moves the last line by a fiftieth of a cell.
    let step = 0.02 * pitch * pitch / (across.end - across.start);
    let steps = (PITCH_SLACK * pitch / step) as i32;
    let strength = |pitch| harmonics(&sides, pitch).iter().map(|(x, y)| x * x + y * y).sum::<f32>();
    let coarse = strongest((-steps..=steps).step_by(4).map(|k| pitch + k as f32 * step), strength)?;
    let pitch = strongest((-4..=4).map(|k| coarse + k as f32 * step), strength)?;

    let (x, y) = harmonics(&sides, pitch)[0];
    let first = (y.atan2(x) / TAU).rem_euclid(1.0) * pitch - pitch;
    Some(Lines { first, pitch, cells: ((extent as f32 - first) / pitch).ceil() as usize })
}

fn strongest(pitches: impl Iterator<Item = f32>, strength: impl Fn(f32) -> f32) -> Option<f32> {
    pitches.map(|pitch| (strength(pitch), pitch)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, pitch)| pitch)
}

/// The first Fourier coefficients of weighted positions, wound round a circle one pitch long.
fn harmonics(positions: &[(f32, f32)], pitch: f32) -> [(f32, f32); 4] {
    let mut sums = [(0.0, 0.0); 4];
    for &(position, weight) in positions {
        let (sin, cos) = ((position / pitch).fract() * TAU).sin_cos();
        let mut term = (weight, 0.0);
        for sum in &mut sums {
            term = (term.0 * cos - term.1 * sin, term.0 * sin + term.1 * cos);
            *sum = (sum.0 + term.0, sum.1 + term.1);
        }
    }
    sums
}
