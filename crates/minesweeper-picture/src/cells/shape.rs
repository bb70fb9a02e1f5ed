//! A symbol's outline, in a form that changes little with its font, weight, size or place.

use super::patch::SIDE;

/// How much ink covers each sample of a cell, from 0 to 1.
pub type Coverage = [[f32; SIDE]; SIDE];

/// A symbol is centred and stretched to a square of this side.
const NORMAL: usize = 16;
const ZONES: usize = 5;
const DIRECTIONS: usize = 8;

/// How much outline faces each way in each zone of a symbol, as a vector of length 1.
#[derive(Clone)]
pub struct Shape([[f32; DIRECTIONS]; ZONES * ZONES]);

impl Shape {
    pub fn of(coverage: &Coverage) -> Self {
        let normal = normalised(coverage);
        // Each sample is shared between the two nearest zones along each axis.
        let zones: [(usize, f32); NORMAL - 1] = std::array::from_fn(|at| {
            let place = at as f32 * (ZONES - 1) as f32 / (NORMAL - 2) as f32;
            let zone = (place as usize).min(ZONES - 2);
            (zone, place - zone as f32)
        });
        let mut outline = [[0.0; DIRECTIONS]; ZONES * ZONES];
        for (y, &(row, down)) in zones.iter().enumerate() {
            for (x, &(column, right)) in zones.iter().enumerate() {
                let (falling, rising) = (normal[y + 1][x + 1] - normal[y][x], normal[y][x + 1] - normal[y + 1][x]);
                let (dx, dy) = (falling + rising, falling - rising);
                // A slope is the sum of one along an axis and one along a diagonal.
                let straight = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
                    (true, rightwards, _) => usize::from(rightwards),
                    (false, _, downwards) => 2 + usize::from(downwards),
                };
                let diagonal = 4 + usize::from(dx > 0.0) + 2 * usize::from(dy > 0.0);
                let parts = ((dx.abs() - dy.abs()).abs(), dx.abs().min(dy.abs()) * std::f32::consts::SQRT_2);
                for (row, weight) in [(row, 1.0 - down), (row + 1, down)] {
                    for (column, weight) in [(column, weight * (1.0 - right)), (column + 1, weight * right)] {
                        outline[row * ZONES + column][straight] += weight * parts.0;
                        outline[row * ZONES + column][diagonal] += weight * parts.1;
                    }
                }
            }
        }
        Self(outline.map(|zone| zone.map(f32::sqrt))).with_unit_length()
    }

    pub fn mean<'a>(shapes: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self([[0.0; DIRECTIONS]; ZONES * ZONES]);
        for shape in shapes {
            sum.0.as_flattened_mut().iter_mut().zip(shape.0.as_flattened()).for_each(|(sum, value)| *sum += value);
        }
        sum.with_unit_length()
    }

    /// From 0 for the same shape to 1 for one that shares nothing.
    pub fn difference(&self, other: &Self) -> f32 {
        1.0 - self.dot(other)
    }

    fn dot(&self, other: &Self) -> f32 {
        let add = |sum: [f32; DIRECTIONS], (a, b): (&[f32; DIRECTIONS], &[f32; DIRECTIONS])| {
            std::array::from_fn(|direction| sum[direction] + a[direction] * b[direction])
        };
        self.0.iter().zip(&other.0).fold([0.0; DIRECTIONS], add).iter().sum()
    }

    fn with_unit_length(self) -> Self {
        let length = self.dot(&self).sqrt().max(f32::EPSILON);
        Self(self.0.map(|zone| zone.map(|value| value / length)))
    }
}

/// The ink moved to the centre and stretched to a fixed spread.
fn normalised(coverage: &Coverage) -> [[f32; NORMAL]; NORMAL] {
    let (centre_x, spread_x) = moments(std::array::from_fn(|x| coverage.iter().map(|row| row[x]).sum()));
    let (centre_y, spread_y) = moments(coverage.map(|row| row.iter().sum()));
    // A bare stroke of a 1 would be stretched into a block.
    let spread_x = spread_x.max(0.42 * spread_y);
    let taps = |centre: f32, spread: f32| -> [[(usize, f32); 2]; NORMAL] {
        std::array::from_fn(|at| {
            let place = centre + (at as f32 / (NORMAL - 1) as f32 - 0.5) * 4.6 * spread;
            let place = place.clamp(0.0, SIDE as f32 - 1.001);
            let before = place as usize;
            [(before, 1.0 - (place - before as f32)), (before + 1, place - before as f32)]
        })
    };
    let across = taps(centre_x, spread_x);
    taps(centre_y, spread_y).map(|[(above, upper), (below, lower)]| {
        let line: [f32; SIDE] = std::array::from_fn(|x| coverage[above][x] * upper + coverage[below][x] * lower);
        across.map(|[(left, near), (right, far)]| line[left] * near + line[right] * far)
    })
}

/// The mean and the standard deviation of where the ink lies along one axis.
fn moments(ink: [f32; SIDE]) -> (f32, f32) {
    let total = ink.iter().sum::<f32>().max(f32::EPSILON);
    let mean = |of: &dyn Fn(f32) -> f32| (0..SIDE).map(|at| ink[at] * of(at as f32)).sum::<f32>() / total;
    let centre = mean(&|at| at);
    (centre, mean(&|at| (at - centre).powi(2)).sqrt())
}
