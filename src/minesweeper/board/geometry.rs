//! Where cells fall on the screen. A *place* is a column and row as drawn, which on a turned board are not its own.

use std::ops::Range;

use oraksil_minesweeper::{Cell, Point, Size};
use oraksil_records::minesweeper::CellSize;

/// Horizontal, then vertical.
pub type Pair<T> = [T; 2];

pub fn each<T>(axis: impl Fn(usize) -> T) -> Pair<T> {
    [axis(0), axis(1)]
}

/// `f64::clamp` would link the formatting of floats, 10 KB, for the sake of its panic message.
pub fn within(value: f64, low: f64, high: f64) -> f64 {
    value.max(low).min(high)
}

const LARGEST_CELL: f64 = 80.0;
const LARGEST_FITTED_CELL: f64 = 52.0;
const SMALLEST_FITTED_CELL: f64 = 14.0;
/// The cell of a board that is too large to fit.
pub const SCROLLING_CELL: f64 = 32.0;
/// Below this a cell can be neither read nor hit.
const SMALLEST_PLAYABLE_CELL: f64 = 8.0;
const MOST_SMALL_CELLS: f64 = 3000.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    /// The room that there is, in pixels.
    pub view: Pair<f64>,
    /// Whether the board is given a quarter turn clockwise.
    pub turned: bool,
    /// A cell's side in pixels: a whole number, except in an overview.
    pub cell: f64,
}

impl Geometry {
    pub fn fitted(size: Size, view: Pair<f64>, upright: bool, choice: CellSize) -> Self {
        let cramped = view[0] / (size.width() as f64) < 24.0;
        let turned = upright && cramped && size.width() > size.height();
        let board = Self { size, view, turned, cell: 0.0 };
        let [across, down] = board.fits();
        let cell = match choice {
            CellSize::Fit if across.min(down) >= SMALLEST_FITTED_CELL => across.min(down).min(LARGEST_FITTED_CELL),
            CellSize::Fit if across.max(down) >= SMALLEST_FITTED_CELL => across.max(down).min(SCROLLING_CELL),
            CellSize::Fit => SCROLLING_CELL,
            CellSize::Pixels(pixels) => pixels.into(),
        };
        let fitted = Self { cell: cell.floor(), ..board };
        // Cells that are too small for so large a board would leave only its map to play on.
        if fitted.is_overview() { Self { cell: SMALLEST_FITTED_CELL, ..board } } else { fitted }
    }

    /// With cells as near to `cell` as lies between the whole board and the largest cells.
    pub fn zoomed(self, cell: f64) -> Self {
        let cell = self.limit_zoom(cell);
        Self { cell: if cell < SMALLEST_PLAYABLE_CELL { cell } else { cell.floor() }, ..self }
    }

    pub fn limit_zoom(self, cell: f64) -> f64 {
        let [across, down] = self.fits();
        within(cell, across.min(down).min(SCROLLING_CELL), LARGEST_CELL)
    }

    /// The first and the last place of the smallest box around `cells`.
    fn bounds(self, cells: &[Cell]) -> Pair<(usize, usize)> {
        each(|axis| {
            let places = cells.iter().map(|&cell| self.place_of(cell)[axis]);
            (places.clone().min().unwrap_or(0), places.max().unwrap_or(0))
        })
    }

    /// With cells just small enough to show all of `cells` at once, but no smaller than can be read.
    pub fn shrunk_to_show(self, cells: &[Cell]) -> Self {
        let bounds = self.bounds(cells);
        let [across, down] = each(|axis| self.view[axis] / (bounds[axis].1 - bounds[axis].0 + 1) as f64);
        let shrunk = Self { cell: self.cell.min(across.min(down).floor().max(SMALLEST_PLAYABLE_CELL)), ..self };
        if shrunk.is_overview() { Self { cell: self.cell.min(SMALLEST_FITTED_CELL), ..self } } else { shrunk }
    }

    /// The scroll nearest to `scroll` that shows `cells`, with up to `margin` cells around them. Where they do not all
    /// fit, the first is shown.
    pub fn scroll_to_show(self, cells: &[Cell], margin: f64, scroll: Pair<f64>) -> Pair<f64> {
        let (all, first) = (self.bounds(cells), self.bounds(&cells[..cells.len().min(1)]));
        each(|axis| {
            let pixels = |(first, last): (usize, usize)| (first as f64 * self.cell, (last + 1) as f64 * self.cell);
            let (start, end) = Some(pixels(all[axis]))
                .filter(|(start, end)| end - start <= self.view[axis])
                .unwrap_or(pixels(first[axis]));
            let margin = (margin * self.cell).min((self.view[axis] - (end - start)) / 2.0);
            scroll[axis].min(start - margin).max(end + margin - self.view[axis])
        })
    }

    /// The cell with which the board would just fill each axis.
    fn fits(self) -> Pair<f64> {
        each(|axis| self.view[axis] / self.places()[axis] as f64)
    }

    pub fn places(self) -> Pair<usize> {
        let (width, height) = (self.size.width(), self.size.height());
        if self.turned { [height, width] } else { [width, height] }
    }

    /// The whole board, in pixels.
    pub fn extent(self) -> Pair<f64> {
        self.places().map(|count| count as f64 * self.cell)
    }

    pub fn overflows(self) -> bool {
        (0..2).any(|axis| self.extent()[axis] > self.view[axis] + 1.0)
    }

    /// Whether cells are so small or so many that only a map of the board is drawn.
    pub fn is_overview(self) -> bool {
        let [across, down] = each(|axis| self.extent()[axis].min(self.view[axis]) / self.cell);
        self.cell < SMALLEST_PLAYABLE_CELL || (self.cell < SMALLEST_FITTED_CELL && across * down > MOST_SMALL_CELLS)
    }

    /// The places in view, and one more on each side so that scrolling shows no gap.
    pub fn in_view(self, scroll: Pair<f64>) -> Pair<Range<usize>> {
        each(|axis| {
            let first = (scroll[axis] / self.cell) as usize;
            let end = ((scroll[axis] + self.view[axis]) / self.cell) as usize + 2;
            if self.is_overview() { 0..0 } else { first.saturating_sub(1)..end.min(self.places()[axis]) }
        })
    }

    pub fn cell_at(self, [across, down]: Pair<usize>) -> Cell {
        let (row, column) = if self.turned { (self.size.height() - 1 - across, down) } else { (down, across) };
        row * self.size.width() + column
    }

    pub fn place_of(self, cell: Cell) -> Pair<usize> {
        let (row, column) = self.size.row_and_column(cell);
        if self.turned { [self.size.height() - 1 - row, column] } else { [column, row] }
    }

    /// The engine's point for a pixel, measured from the drawn board's corner.
    pub fn point_at(self, pixel: Pair<f64>) -> Point {
        let [across, down] = pixel.map(|length| (length / self.cell * f64::from(Point::UNITS_PER_CELL)).floor() as i16);
        if self.turned {
            Point { x: down, y: self.last_unit().saturating_sub(across) }
        } else {
            Point { x: across, y: down }
        }
    }

    pub fn pixel_of(self, Point { x, y }: Point) -> Pair<f64> {
        let units = if self.turned { [self.last_unit().saturating_sub(y), x] } else { [x, y] };
        units.map(|units| f64::from(units) * self.cell / f64::from(Point::UNITS_PER_CELL))
    }

    fn last_unit(self) -> i16 {
        self.size.height() as i16 * Point::UNITS_PER_CELL - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PHONE: Pair<f64> = [380.0, 640.0];
    const DESKTOP: Pair<f64> = [1300.0, 600.0];

    fn fitted(width: usize, height: usize, view: Pair<f64>) -> Geometry {
        Geometry::fitted(Size::new(width, height).unwrap(), view, view[1] > view[0], CellSize::Fit)
    }

    #[test]
    fn an_expert_board_fits_a_desktop_as_it_is_and_a_phone_turned() {
        let [desktop, phone] = [DESKTOP, PHONE].map(|view| fitted(30, 16, view));
        assert_eq!((desktop.places(), desktop.cell, desktop.overflows()), ([30, 16], 37.0, false));
        assert_eq!((phone.places(), phone.cell, phone.overflows()), ([16, 30], 21.0, false));
    }

    #[test]
    fn every_pixel_of_a_drawn_cell_is_on_that_cell() {
        for geometry in [fitted(30, 16, PHONE), fitted(30, 16, DESKTOP), fitted(255, 100, PHONE).zoomed(13.0)] {
            for cell in 0..geometry.size.area() {
                let place = geometry.place_of(cell);
                assert_eq!(geometry.cell_at(place), cell);
                for inset in [0.5, geometry.cell - 0.5] {
                    let pixel = place.map(|index| index as f64 * geometry.cell + inset);
                    assert_eq!(geometry.point_at(pixel).cell(geometry.size), Some(cell));
                }
                let centre = geometry.pixel_of(Point::centre(geometry.size, cell));
                assert_eq!(centre.map(|length| (length / geometry.cell) as usize), place);
            }
        }
    }

    #[test]
    fn a_pixel_beside_the_board_is_on_no_cell() {
        for geometry in [fitted(30, 16, PHONE), fitted(30, 16, DESKTOP)] {
            let [width, height] = geometry.extent();
            for pixel in [[-0.5, 5.0], [5.0, -0.5], [width, 5.0], [5.0, height], [1e9, -1e9]] {
                assert_eq!(geometry.point_at(pixel).cell(geometry.size), None, "{pixel:?}");
            }
        }
    }

    #[test]
    fn only_the_cells_in_view_and_a_rim_are_drawn() {
        let geometry = fitted(255, 255, PHONE);
        assert_eq!(geometry.in_view([0.0, 0.0]), [0..13, 0..22]);
        assert_eq!(geometry.in_view([320.0, 255.0 * 32.0 - 640.0]), [9..23, 234..255]);
    }

    #[test]
    fn zoom_stops_at_the_whole_board_and_at_the_largest_cell() {
        let whole = fitted(255, 255, PHONE).zoomed(0.0);
        assert!(whole.is_overview() && !whole.overflows());
        assert_eq!(whole.in_view([0.0, 0.0]), [0..0, 0..0]);
        assert_eq!(whole.zoomed(1e6).cell, LARGEST_CELL);
    }

    #[test]
    fn any_cells_that_can_be_shown_together_are() {
        let size = Size::new(40, 30).unwrap();
        for (turned, step) in [false, true].into_iter().flat_map(|turned| (1..200).map(move |step| (turned, step))) {
            let cells = [step * 7 % size.area(), step * step % size.area(), step * 131 % size.area()];
            let board = Geometry { size, view: [382.0, 400.0], turned, cell: 32.0 }.shrunk_to_show(&cells);
            let scroll = board.scroll_to_show(&cells, 3.0, [step as f64, 0.0]);
            for (cell, axis) in cells.into_iter().flat_map(|cell| [(cell, 0), (cell, 1)]) {
                let start = board.place_of(cell)[axis] as f64 * board.cell - scroll[axis];
                assert!(start >= 0.0 && start + board.cell <= board.view[axis], "{cells:?} on {board:?}");
            }
        }
    }
}
