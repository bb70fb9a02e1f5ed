//! The colour of a cell behind its symbol. A bold digit can cover more of the cell than its background does.

use super::patch::{BORDER, Patch, SIDE, depth};
use crate::Pixels;
use crate::grid::Grid;
use crate::pixels::Colour;

const SHADES_PER_BIN: usize = 6;
/// With a spare bin at each end.
const BINS: usize = 256 / SHADES_PER_BIN + 3;

/// The shades that a board's cells have where nothing is drawn on them.
pub struct Backgrounds([bool; BINS]);

impl Backgrounds {
    pub fn seen_in(pixels: Pixels, grid: &Grid) -> Self {
        const PLACES: [f32; 4] = [0.3, 0.43, 0.57, 0.7];
        let mut seen = [false; BINS];
        for (row, column) in (0..grid.size().area()).map(|cell| grid.size().row_and_column(cell)) {
            let bin_at = |x, y| bin(pixels.colour_at(grid.columns.at(column as f32 + x), grid.rows.at(row as f32 + y)));
            let centre = bin_at(0.5, 0.5);
            seen[centre] |= PLACES.iter().all(|&y| PLACES.iter().all(|&x| bin_at(x, y).abs_diff(centre) <= 1));
        }
        Self(seen)
    }

    /// The shade that is common both inside the border, which a bevel is not, and near it, which ink is not.
    pub fn of(&self, patch: &Patch) -> Colour {
        const NEAR_BORDER: [f32; 5] = [0.0, 2.0, 2.0, 1.0, 0.3];
        const SEEN_ELSEWHERE: f32 = 3.0;
        let (mut inside, mut near) = ([0.0; BINS], [0.0; BINS]);
        for (y, row) in patch.iter().enumerate() {
            // Every other sample is plenty.
            for (x, &colour) in row.iter().enumerate().skip(y % 2).step_by(2) {
                inside[bin(colour)] += f32::from(depth(x, y) >= BORDER);
                near[bin(colour)] += NEAR_BORDER.get(depth(x, y)).unwrap_or(&0.0);
            }
        }
        let around = |counts: &[f32; BINS], bin: usize| counts[bin - 1] + 1.5 * counts[bin] + counts[bin + 1];
        let score = |bin: usize| {
            around(&inside, bin) * (around(&near, bin) + 1.0) * if self.0[bin] { SEEN_ELSEWHERE } else { 1.0 }
        };
        let best = (1..BINS - 1).max_by(|&a, &b| score(a).total_cmp(&score(b))).unwrap_or_default();
        let inner = patch[BORDER..SIDE - BORDER].iter().flat_map(|row| &row[BORDER..SIDE - BORDER]);
        Colour::mean(inner.copied().filter(|&colour| bin(colour).abs_diff(best) <= 1))
    }
}

fn bin(colour: Colour) -> usize {
    colour.brightness() as usize / SHADES_PER_BIN + 1
}
