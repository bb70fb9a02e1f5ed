//! Finding the rows and columns of a board.

mod brightness;
mod edges;
mod extent;
mod spacing;

use std::ops::Range;

use oraksil_minesweeper::reading::{Frame, standard_total};
use oraksil_minesweeper::{Cell, Size};

use crate::Pixels;
use brightness::Plane;
use edges::Edge;
pub use spacing::Lines;

/// How much of an outer cell may lie beyond the picture before the board counts as cut off.
const MOST_CLIPPED: f32 = 0.3;

/// Where a board may lie.
#[derive(Debug)]
pub struct Grid {
    pub columns: Lines,
    pub rows: Lines,
    size: Size,
    /// The picture's width and height.
    picture: [f32; 2],
}

impl Grid {
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether cells go on beyond the edge of the picture.
    pub fn is_cut_off(&self) -> bool {
        // A standard size shows that no whole line is missing, so its outer cells need only be legible.
        let most_clipped = if standard_total(self.size).is_some() { 1.5 * MOST_CLIPPED } else { MOST_CLIPPED };
        [self.columns, self.rows].iter().zip(self.picture).any(|(lines, extent)| {
            let (span, allowed) = (lines.span(), most_clipped * lines.pitch);
            span.start < -allowed || span.end > extent + allowed
        })
    }

    /// The outer cells beyond which the picture may have been cropped. They lie so near its edge that a sliver of
    /// another cell would go unseen, and the board is not simply centred in a narrow picture.
    pub fn cells_at_a_crop(&self) -> Vec<Cell> {
        let [across, down] = [(self.columns, self.picture[0]), (self.rows, self.picture[1])].map(|(lines, extent)| {
            let margins = [lines.span().start, extent - lines.span().end].map(|margin| margin / lines.pitch);
            let is_centred = (margins[0] - margins[1]).abs() < 0.2;
            let is_tight = margins.map(|margin| margin < 0.45 && !is_centred);
            move |at: usize| (at == 0 && is_tight[0]) || (at + 1 == lines.cells && is_tight[1])
        });
        let is_at_a_crop = |&cell: &Cell| across(cell % self.size.width()) || down(cell / self.size.width());
        (0..self.size.area()).filter(is_at_a_crop).collect()
    }

    /// The grid without an outer row or column that is mostly `strangers`, unless it has a standard size. If dropping
    /// a line gives a standard size, it is enough that the line is mostly `doubtful`.
    pub fn trimmed(&self, strangers: &[Cell], doubtful: &[Cell]) -> Option<Self> {
        if standard_total(self.size).is_some() {
            return None;
        }
        let (width, height) = (self.size.width(), self.size.height());
        let parts =
            [(1..width, 0..height), (0..width - 1, 0..height), (0..width, 1..height), (0..width, 0..height - 1)];
        parts.into_iter().find_map(|(columns, rows)| {
            let size = Size::new(columns.len(), rows.len()).ok()?;
            let suspects = if standard_total(size).is_some() { doubtful } else { strangers };
            let places = suspects.iter().map(|&cell| self.size.row_and_column(cell));
            let dropped = places.filter(|(row, column)| !rows.contains(row) || !columns.contains(column)).count();
            let (columns, rows) = (self.columns.only(&columns), self.rows.only(&rows));
            (2 * dropped > self.size.area() - size.area()).then_some(Self { columns, rows, size, ..*self })
        })
    }

    /// The grids of a standard size that have one more outer row or column, if this one has no standard size.
    pub fn completions(&self) -> impl Iterator<Item = Self> {
        let longer =
            |lines: Lines| [-1.0, 0.0].map(|shift| Lines { first: lines.at(shift), cells: lines.cells + 1, ..lines });
        let wider = longer(self.columns).map(|columns| (columns, self.rows));
        let taller = longer(self.rows).map(|rows| (self.columns, rows));
        wider.into_iter().chain(taller).filter_map(|(columns, rows)| {
            let grid = Self { columns, rows, size: Size::new(columns.cells, rows.cells).ok()?, ..*self };
            (standard_total(self.size).is_none() && standard_total(grid.size).is_some() && !grid.is_cut_off())
                .then_some(grid)
        })
    }

    pub fn frame(&self) -> Frame {
        let (Range { start: left, end: right }, Range { start: top, end: bottom }) =
            (self.columns.span(), self.rows.span());
        let [left, top, width, height] = [left, top, right - left, bottom - top].map(|pixels| pixels.round() as i32);
        Frame { left, top, width, height }
    }
}

/// The picture along one axis. The other axis is the same picture transposed, so each step is written once.
struct Axis {
    plane: Plane,
    edges: Vec<Edge>,
}

impl Axis {
    fn new(plane: Plane) -> Self {
        Self { edges: edges::upright(&plane), plane }
    }
}

/// The grids in a picture, likeliest first.
pub fn candidates(pixels: Pixels) -> impl Iterator<Item = Grid> {
    let plane = Plane::of(pixels);
    let transposed = plane.transposed();
    let axes = [Axis::new(plane), Axis::new(transposed)];
    let pitches = spacing::pitches(axes.each_ref().map(|axis| (&axis.edges[..], axis.plane.width())));
    pitches.into_iter().filter_map(move |pitch| locate(&axes, pitch))
}

/// The board with cells of about `pitch` pixels.
fn locate(axes: &[Axis; 2], pitch: f32) -> Option<Grid> {
    let picture = axes.each_ref().map(|axis| axis.plane.width() as f32);
    let rough = locate_within(axes, pitch, &picture.map(|extent| 0.0..extent))?;
    // Other things on the screen disturb the first fit. The second sees only the board.
    let [columns, rows] = locate_within(axes, pitch, &rough.each_ref().map(Lines::span))?;
    Some(Grid { columns, rows, size: Size::new(columns.cells, rows.cells).ok()?, picture })
}

fn locate_within(axes: &[Axis; 2], pitch: f32, region: &[Range<f32>; 2]) -> Option<[Lines; 2]> {
    let fit = |axis: usize| {
        let Axis { plane, edges } = &axes[axis];
        spacing::fit(edges, plane.width(), pitch, &region[axis], &region[1 - axis])
    };
    extent::find([&axes[0].plane, &axes[1].plane], [fit(0)?, fit(1)?])
}
