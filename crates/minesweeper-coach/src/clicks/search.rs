//! The best chords of a task: by one sweep, or patch by patch on a board that is too wide for that.

use oraksil_minesweeper::Cell;

use super::sweep::{self, Chords};
use super::task::Task;
use super::{candidates, order, plan};

/// More candidates than this take long to put in order, and hardly ever fit in one sweep.
const MOST_CANDIDATES: usize = 5000;
const PATCH_SIDE: usize = 12;
/// The cells around a patch that are seen while it is solved.
const MARGIN: usize = 4;

pub(super) fn best_chords(task: &Task, work_left: &mut usize) -> Chords {
    sweep_over(task, |_| true, work_left).unwrap_or_else(|| Chords { cells: by_patches(task), exact: false })
}

/// The best chords, if `work_left` is enough to prove them so.
pub(super) fn proven_chords(task: &Task, work_left: &mut usize) -> Option<Vec<Cell>> {
    sweep_over(task, |_| true, work_left).filter(|chords| chords.exact).map(|chords| chords.cells)
}

fn sweep_over(task: &Task, allowed: impl Fn(Cell) -> bool, work_left: &mut usize) -> Option<Chords> {
    let candidates = Some(candidates::of(task, allowed)).filter(|candidates| candidates.len() <= MOST_CANDIDATES)?;
    let steps = plan::steps(&order::arrange(candidates, task.size))?;
    Some(sweep::best_chords(&steps, work_left))
}

/// Chooses the chords of one square at a time while the others stand, and then again in squares across the seams.
fn by_patches(task: &Task) -> Vec<Cell> {
    let size = task.size;
    let mut is_chord = vec![false; size.area()];
    for shift in [0, PATCH_SIDE / 2] {
        let spans = |side: usize| {
            (0..side + shift).step_by(PATCH_SIDE).map(move |at| at.saturating_sub(shift)..at + PATCH_SIDE - shift)
        };
        for (rows, columns) in spans(size.height()).flat_map(|rows| spans(size.width()).map(move |c| (rows.clone(), c)))
        {
            let (mut patch, cells) = task.crop(
                rows.start.saturating_sub(MARGIN)..(rows.end + MARGIN).min(size.height()),
                columns.start.saturating_sub(MARGIN)..(columns.end + MARGIN).min(size.width()),
            );
            let is_inside = |cell: Cell| {
                let (row, column) = size.row_and_column(cells[cell]);
                rows.contains(&row) && columns.contains(&column)
            };
            let (inside, around): (Vec<Cell>, Vec<Cell>) = (0..cells.len()).partition(|&cell| is_inside(cell));
            around.into_iter().filter(|&cell| is_chord[cells[cell]]).for_each(|cell| patch.fix_chord(cell));
            if let Some(chords) = sweep_over(&patch, is_inside, &mut 0) {
                inside.into_iter().for_each(|cell| is_chord[cells[cell]] = chords.cells.contains(&cell));
            }
        }
    }
    (0..size.area()).filter(|&cell| is_chord[cell]).collect()
}
