//! Cells resampled to one size, so that the zoom no longer matters.

use crate::Pixels;
use crate::grid::{Grid, Lines};
use crate::pixels::Colour;

pub const SIDE: usize = 24;
/// The samples along each side that belong to the cell's border rather than to its symbol.
pub const BORDER: usize = 3;

pub type Patch = [[Colour; SIDE]; SIDE];

/// How many samples lie between one and the nearest side.
pub fn depth(x: usize, y: usize) -> usize {
    x.min(y).min(SIDE - 1 - x).min(SIDE - 1 - y)
}

/// The pixels along one axis that make up a sample: the first, and the weight of each.
struct Taps {
    first: usize,
    weights: Vec<f32>,
}

/// The cells of a grid in reading order.
pub fn all<'a>(pixels: Pixels<'a>, grid: &Grid) -> impl Iterator<Item = Patch> + 'a {
    let (across, down) = (taps(grid.columns, pixels.width()), taps(grid.rows, pixels.height()));
    let left = across[0].first;
    let right = across.iter().map(|taps| taps.first + taps.weights.len()).max().unwrap_or(left);
    let mut line = vec![[0.0; 4]; right - left];
    (0..grid.rows.cells).flat_map(move |row| {
        let mut patches = vec![[[Colour::default(); SIDE]; SIDE]; across.len() / SIDE];
        for (y, taps) in down[row * SIDE..][..SIDE].iter().enumerate() {
            line.fill([0.0; 4]);
            for (source, weight) in (taps.first..).zip(&taps.weights) {
                let source = pixels.row(source)[left..right].as_flattened();
                line.as_flattened_mut()
                    .iter_mut()
                    .zip(source)
                    .for_each(|(sum, &byte)| *sum += weight * f32::from(byte));
            }
            for (x, taps) in across.iter().enumerate() {
                let mut sum = [0.0; 4];
                for (pixel, weight) in line[taps.first - left..].iter().zip(&taps.weights) {
                    sum = [0, 1, 2, 3].map(|channel| sum[channel] + weight * pixel[channel]);
                }
                patches[x / SIDE][y][x % SIDE] = Colour::from_rgb([sum[0], sum[1], sum[2]]);
            }
        }
        patches
    })
}

/// Each sample is the mean over its own width, or over a pixel's where that is wider.
fn taps(lines: Lines, extent: usize) -> Vec<Taps> {
    let width = (lines.pitch / SIDE as f32).max(1.0);
    let sample = |index: usize| {
        let centre = lines.at((index as f32 + 0.5) / SIDE as f32);
        let start = (centre - width / 2.0).min(extent as f32 - width).max(0.0);
        let (first, end) = (start as usize, start + width);
        let overlap = |pixel: usize| (end.min(pixel as f32 + 1.0) - start.max(pixel as f32)) / width;
        Taps { first, weights: (first..(end.ceil() as usize).min(extent)).map(overlap).collect() }
    };
    (0..lines.cells * SIDE).map(sample).collect()
}
