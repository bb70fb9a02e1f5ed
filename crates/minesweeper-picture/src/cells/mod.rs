//! What each cell of a grid looks like.

mod background;
mod patch;
mod shape;
mod strokes;

use crate::Pixels;
use crate::grid::Grid;
use crate::pixels::Colour;
use background::Backgrounds;
use patch::{BORDER, Patch, SIDE, depth};
pub use shape::Shape;
pub use strokes::{Figure, figures};

/// A symbol differs from its background by at least this.
const FAINTEST_INK: f32 = 24.0;
/// What JPEG adds to a smooth surface.
const NOISE: f32 = 5.0;

pub struct Appearance {
    pub surface: Surface,
    pub symbol: Option<Symbol>,
}

/// A digit, a flag or anything else that is drawn on a cell.
pub struct Symbol {
    pub shape: Shape,
    pub ink: Colour,
    /// How far its boldest part stands out from the cell.
    pub contrast: f32,
}

/// What tells a raised cell from a flat one, whatever is drawn on it: its background, and the bands along its sides.
#[derive(Clone, Copy, Default)]
pub struct Surface([Colour; 1 + 4 * BORDER]);

impl Surface {
    pub fn background(&self) -> Colour {
        self.0[0]
    }

    pub fn distance(&self, other: &Self) -> f32 {
        let bands: f32 = self.0.iter().zip(&other.0).skip(1).map(|(a, b)| a.squared_distance(*b)).sum();
        (self.0[0].squared_distance(other.0[0]) / 2.0 + bands / (8 * BORDER) as f32).sqrt()
    }

    pub fn mean<'a>(surfaces: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let (mut sum, mut count) = (Self::default(), 0.0);
        for surface in surfaces {
            count += 1.0;
            for (sum, colour) in sum.0.iter_mut().zip(surface.0) {
                sum.0 = [0, 1, 2].map(|channel| sum.0[channel] + colour.0[channel]);
            }
        }
        (count > 0.0).then(|| Self(sum.0.map(|colour| Colour(colour.0.map(|channel| channel / count)))))
    }
}

/// Every cell of a grid, in reading order.
pub fn describe(pixels: Pixels, grid: &Grid) -> Vec<Appearance> {
    let backgrounds = Backgrounds::seen_in(pixels, grid);
    let describe = |patch: Patch| {
        let surface = surface(&patch, backgrounds.of(&patch));
        Appearance { symbol: symbol(&patch, surface.background()), surface }
    };
    patch::all(pixels, grid).map(describe).collect()
}

fn surface(patch: &Patch, background: Colour) -> Surface {
    let mut surface = Surface::default();
    surface.0[0] = background;
    for (inset, bands) in surface.0[1..].chunks_exact_mut(4).enumerate() {
        let (along, far) = (BORDER..SIDE - BORDER, SIDE - 1 - inset);
        bands[0] = Colour::mean(along.clone().map(|x| patch[inset][x]));
        bands[1] = Colour::mean(along.clone().map(|x| patch[far][x]));
        bands[2] = Colour::mean(along.clone().map(|y| patch[y][inset]));
        bands[3] = Colour::mean(along.map(|y| patch[y][far]));
    }
    surface
}

fn symbol(patch: &Patch, background: Colour) -> Option<Symbol> {
    // Every symbol reaches into the middle of its cell, where no border does.
    const MIDDLE: std::ops::Range<usize> = 7..SIDE - 7;
    let middle = || MIDDLE.flat_map(|y| MIDDLE.map(move |x| (x, y)));
    let mut contrasts: Vec<f32> = middle().map(|(x, y)| patch[y][x].squared_distance(background)).collect();
    let strongest = contrasts.select_nth_unstable_by(6, |a, b| b.total_cmp(a)).1.sqrt();
    // A stipple has contrast too, but it blurs to one even colour.
    let blurred =
        |(x, y): (usize, usize)| Colour::mean(patch[y - 2..y + 2].iter().flat_map(|row| &row[x - 2..x + 2]).copied());
    let stands_out =
        || middle().step_by(3).any(|at| blurred(at).distance(blurred((SIDE / 2, BORDER + 2))) > FAINTEST_INK / 2.0);
    // So has a shaded cell, but its colour changes evenly.
    let bend = |(x, y): (usize, usize)| {
        let off = |ends: [Colour; 2]| patch[y][x].distance(Colour::mean(ends.into_iter()));
        off([patch[y][x - 2], patch[y][x + 2]]).max(off([patch[y - 2][x], patch[y + 2][x]]))
    };
    if strongest < FAINTEST_INK || !middle().any(|at| bend(at) > NOISE + strongest / 5.0) || !stands_out() {
        return None;
    }

    let mut contrast = [[0.0; SIDE]; SIDE];
    for (contrast, colour) in contrast.as_flattened_mut().iter_mut().zip(patch.as_flattened()) {
        *contrast = colour.distance(background) / strongest;
    }
    // Ink fades towards the side of its cell. What grows stronger there is a bevel or a line.
    let rims = [(BORDER, BORDER - 1), (SIDE - 1 - BORDER, SIDE - BORDER)];
    for (along, (inner, outer)) in (0..SIDE).flat_map(|along| rims.map(|rim| (along, rim))) {
        if contrast[outer][along] >= 0.9 * contrast[inner][along] {
            contrast[inner][along] = 0.0;
        }
        if contrast[along][outer] >= 0.9 * contrast[along][inner] {
            contrast[along][inner] = 0.0;
        }
    }
    let is_ink = |&(x, y): &(usize, usize)| contrast[y][x] > 0.8;
    let ink = Colour::mean(middle().filter(is_ink).map(|(x, y)| patch[y][x]));

    // The symbol is what hangs together with the ink in the middle. Its faint fringe counts, but leads no further.
    let mut coverage = [[0.0_f32; SIDE]; SIDE];
    let mut pending: Vec<(usize, usize)> = middle().filter(|&(x, y)| contrast[y][x] > 0.45).collect();
    while let Some((x, y)) = pending.pop() {
        for (x, y) in (y - 1..=y + 1).flat_map(|y| (x - 1..=x + 1).map(move |x| (x, y))) {
            if coverage[y][x] == 0.0 && depth(x, y) >= BORDER && contrast[y][x] > 0.25 {
                coverage[y][x] = ((contrast[y][x] - 0.25) / 0.6).min(1.0);
                if contrast[y][x] > 0.45 {
                    pending.push((x, y));
                }
            }
        }
    }
    Some(Symbol { shape: Shape::of(&coverage), ink, contrast: strongest })
}
