//! Which of the cells with nothing drawn on them are closed, and which are open blanks.

use oraksil_minesweeper::reading::{Face, unflooded};
use oraksil_minesweeper::{Cell, Size};

use super::rules;
use crate::cells::{Appearance, Surface};

/// Surfaces nearer than this are the same.
const SAME: f32 = 3.0;
/// How many of the largest regions, and of the oddest, are tried as the example of a kind.
const EXAMPLES: usize = 4;

/// The typical surfaces of the two kinds. A board may show only one.
#[derive(Clone, Copy, Default)]
pub struct Kinds {
    pub closed: Option<Surface>,
    pub blank: Option<Surface>,
}

impl Kinds {
    /// The plain cells that look like the other kind than their region's. The region may hide a misread cell.
    pub fn misfits(self, cells: &[Appearance], faces: &[Face], open: Option<Surface>) -> Vec<Cell> {
        let Some((closed, blank)) = self.closed.zip(self.blank.or(open)) else { return Vec::new() };
        let is_misfit = |&cell: &Cell| {
            let (own, other) = if faces[cell] == Face::BLANK { (blank, closed) } else { (closed, blank) };
            cells[cell].surface.distance(&other) < 0.5 * cells[cell].surface.distance(&own)
        };
        (0..cells.len()).filter(|&cell| cells[cell].symbol.is_none()).filter(is_misfit).collect()
    }

    /// The plain cells whose colour is further from both kinds than closed cells are from `open` ones.
    pub fn strangers(self, cells: &[Appearance], open: Option<Surface>) -> impl Iterator<Item = Cell> {
        let apart = |a: Surface, b: Surface| a.background().distance(b.background());
        let contrast = self.closed.zip(open).map_or(0.0, |(closed, open)| apart(closed, open));
        let is_far = move |cell: Cell, kind: Surface| apart(cells[cell].surface, kind) > contrast.max(25.0);
        let is_strange = move |cell| [self.closed, self.blank].into_iter().flatten().all(|kind| is_far(cell, kind));
        (0..cells.len()).filter(move |&cell| cells[cell].symbol.is_none() && is_strange(cell))
    }
}

/// The plain cells along the edge whose colour no cell further in has. A line of them is the page beside the board.
pub fn outsiders(size: Size, cells: &[Appearance]) -> impl Iterator<Item = Cell> {
    const OTHER_COLOUR: f32 = 14.0;
    let (inner, outer): (Vec<Cell>, Vec<Cell>) = (0..cells.len()).partition(|&cell| size.neighbours(cell).count() == 8);
    let colour = |cell: Cell| cells[cell].surface.background();
    let is_unique = move |cell| inner.iter().all(|&other| colour(other).distance(colour(cell)) > OTHER_COLOUR);
    outer.into_iter().filter(move |&cell| cells[cell].symbol.is_none() && is_unique(cell))
}

/// Plain cells that touch. A blank never touches a closed cell, so they are all of one kind.
struct Region {
    cells: Vec<Cell>,
    surface: Surface,
}

/// Fills in the plain cells of `faces`, given its symbols and the `open` surface under its digits.
pub fn settle(size: Size, cells: &[Appearance], open: Option<Surface>, faces: &mut [Face]) -> Kinds {
    let regions = regions(size, cells);
    let mut paint = |are_blank: &[bool]| {
        for (region, &is_blank) in regions.iter().zip(are_blank) {
            region.cells.iter().for_each(|&cell| faces[cell] = if is_blank { Face::BLANK } else { Face::Closed });
        }
        let kind = |blank: bool| {
            let members = regions.iter().zip(are_blank).filter(|(_, is_blank)| **is_blank == blank);
            Surface::mean(members.flat_map(|(region, _)| &region.cells).map(|&cell| &cells[cell].surface))
        };
        let faults = rules::broken(size, faces).len() + unflooded(size, faces).count();
        (Kinds { closed: kind(false), blank: kind(true) }, faults)
    };
    let mut cost = |are_blank: &[bool]| {
        let (kinds, faults) = paint(are_blank);
        // One misread group of symbols can break many rules, so each further one counts for less.
        (faults as f32).sqrt() + implausibility(&regions, are_blank, kinds, open)
    };
    let costed = divisions(&regions, open).into_iter().map(|division| (cost(&division), division));
    let (_, best) = costed.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    paint(&best).0
}

/// The regions, largest first.
fn regions(size: Size, cells: &[Appearance]) -> Vec<Region> {
    let mut is_free: Vec<bool> = cells.iter().map(|cell| cell.symbol.is_none()).collect();
    let mut regions = Vec::new();
    for start in 0..cells.len() {
        let (mut members, mut pending) = (Vec::new(), vec![start]);
        while let Some(cell) = pending.pop() {
            if std::mem::take(&mut is_free[cell]) {
                members.push(cell);
                pending.extend(size.neighbours(cell));
            }
        }
        if let Some(surface) = Surface::mean(members.iter().map(|&cell| &cells[cell].surface)) {
            regions.push(Region { cells: members, surface });
        }
    }
    tiny_sort::stable::sort_by_key(&mut regions, |region| std::cmp::Reverse(region.cells.len()));
    regions
}

/// The likely ways to divide the regions by their looks. Each says which regions are blank.
fn divisions(regions: &[Region], open: Option<Surface>) -> Vec<Vec<bool>> {
    let mut divisions = vec![vec![false; regions.len()], vec![true; regions.len()]];
    let Some(largest) = regions.first() else { return divisions };
    let mut oddest: Vec<&Region> = regions.iter().collect();
    tiny_sort::stable::sort_by(&mut oddest, |a, b| {
        b.surface.distance(&largest.surface).total_cmp(&a.surface.distance(&largest.surface))
    });
    for other in regions.iter().skip(1).take(EXAMPLES).chain(oddest.into_iter().take(EXAMPLES)) {
        let is_like_other =
            |region: &Region| region.surface.distance(&other.surface) < region.surface.distance(&largest.surface);
        for is_other_blank in [true, false] {
            divisions.push(regions.iter().map(|region| is_like_other(region) == is_other_blank).collect());
        }
    }
    // Where closed cells are shaded across the board, only their distance from the open ones sets them apart.
    let distances: Vec<f32> = regions.iter().filter_map(|region| Some(region.surface.distance(&open?))).collect();
    let mut sorted = distances.clone();
    tiny_sort::stable::sort_by(&mut sorted, f32::total_cmp);
    let mut gaps: Vec<&[f32]> = sorted.windows(2).collect();
    tiny_sort::stable::sort_by(&mut gaps, |a, b| {
        ((b[1] + SAME) / (b[0] + SAME)).total_cmp(&((a[1] + SAME) / (a[0] + SAME)))
    });
    for gap in gaps.into_iter().take(EXAMPLES) {
        divisions.push(distances.iter().map(|&distance| distance <= gap[0]).collect());
    }
    tiny_sort::stable::sort(&mut divisions);
    divisions.dedup();
    divisions
}

/// What speaks against a division, counted in broken rules: a region that looks more like the other kind than its
/// own.
fn implausibility(regions: &[Region], are_blank: &[bool], kinds: Kinds, open: Option<Surface>) -> f32 {
    let Some(open) = open else { return if kinds.blank.is_some() { 1.0 } else { 0.0 } };
    let away = |surface: Surface, from: Surface| surface.distance(&from) + SAME;
    let contrast = regions.iter().map(|region| away(region.surface, open)).fold(SAME, f32::max);
    let misfit = |(region, &is_blank): (&Region, &bool)| {
        let own = if is_blank { kinds.blank } else { kinds.closed };
        let weight = (region.cells.len() as f32).sqrt().min(4.0);
        own.map_or(0.0, |own| weight * (region.surface.distance(&own) / contrast).powi(2))
    };
    let scatter: f32 = regions.iter().zip(are_blank).map(misfit).sum();
    // Blanks are open, so they look more like the numbers' cells than closed cells do.
    let likeness = match kinds {
        Kinds { closed: Some(closed), blank: Some(blank) } => (away(blank, open) / away(closed, open)).min(1.5),
        _ => 0.0,
    };
    scatter + 0.6 * likeness.powi(2)
}
