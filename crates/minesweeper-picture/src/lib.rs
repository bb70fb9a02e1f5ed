//! Reads a Minesweeper position from the pixels of a screenshot.
//!
//! The reader knows no program's artwork. It builds on what all boards share: [`grid`] finds evenly spaced lines,
//! [`cells`] describes what lies between them, and [`labels`] names the cells that look alike in the one way that
//! fits the rules. `docs/internals/minesweeper-reading.md` explains each step.
//!
//! ```
//! use oraksil_minesweeper::reading::PictureError;
//! use oraksil_minesweeper_picture::{Pixels, read};
//!
//! let white = [255; 64 * 64 * 4];
//! assert_eq!(read(Pixels::from_rgba(64, 64, &white)?), Err(PictureError::NoBoard));
//! # Ok::<(), PictureError>(())
//! ```

mod cells;
mod grid;
mod labels;
mod pixels;

use std::cmp::Reverse;

use oraksil_minesweeper::reading::{Face, PictureError, Reading, Source, standard_total};

use grid::Grid;
use labels::Labels;
pub use pixels::Pixels;

/// Finds the board in a picture and reads it. A reading whose numbers fit no layout always has doubtful cells.
///
/// # Errors
/// The picture shows no board, only part of one, or one whose cells make no sense.
pub fn read(pixels: Pixels) -> Result<Reading, PictureError> {
    let mut best: Option<(Grid, Labels)> = None;
    for grid in grid::candidates(pixels) {
        let Some((grid, labels)) = label(pixels, grid) else { continue };
        let is_convincing = labels.is_convincing();
        if best.as_ref().is_none_or(|(_, best)| labels.clear_numbers > best.clear_numbers) {
            best = Some((grid, labels));
        }
        if is_convincing {
            break;
        }
    }
    let (grid, Labels { faces, looks, mut doubtful, broken, is_legible, .. }) = best.ok_or(PictureError::NoBoard)?;
    // A number at a crop may count mines that are out of sight.
    let at_a_crop = grid.cells_at_a_crop();
    if grid.is_cut_off() || at_a_crop.iter().any(|cell| broken.contains(cell)) {
        return Err(PictureError::CutOff);
    }
    if standard_total(grid.size()).is_none() {
        doubtful.extend(at_a_crop.into_iter().filter(|&cell| matches!(faces[cell], Face::Open(1..))));
    }
    tiny_sort::stable::sort(&mut doubtful);
    doubtful.dedup();
    let source = Source::Picture(grid.frame());
    let reading = Reading { size: grid.size(), faces, mines: None, looks, doubtful, source };
    is_legible.then_some(reading).ok_or(PictureError::Illegible)
}

/// Labels a grid, less any outer lines that prove to be a frame or a caption.
fn label(pixels: Pixels, mut grid: Grid) -> Option<(Grid, Labels)> {
    const MOST_TRIMMED: usize = 4;
    for _ in 0..=MOST_TRIMMED {
        let labels = labels::label(grid.size(), cells::describe(pixels, &grid))?;
        match grid.trimmed(&labels.strangers, &labels.doubtful) {
            Some(trimmed) => grid = trimmed,
            None => return labels.is_board.then(|| completed(pixels, &grid, &labels).unwrap_or((grid, labels))),
        }
    }
    None
}

/// A faint outer line is easily missed. It is taken in if that gives a standard size, and raises no new doubt.
fn completed(pixels: Pixels, grid: &Grid, labels: &Labels) -> Option<(Grid, Labels)> {
    let labelled = grid.completions().filter_map(|grid| {
        let completed = labels::label(grid.size(), cells::describe(pixels, &grid))?;
        (completed.is_board && completed.doubtful.len() <= labels.doubtful.len()).then_some((grid, completed))
    });
    labelled.min_by_key(|(_, labels)| (labels.doubtful.len(), Reverse(labels.clear_numbers)))
}
