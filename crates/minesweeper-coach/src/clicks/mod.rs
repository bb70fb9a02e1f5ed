//! The fewest clicks that clear a board, for a player who knows the mines. `docs/internals/minesweeper-speed.md` has the method.

mod candidates;
mod moves;
mod order;
mod plan;
mod search;
mod sieve;
mod state;
mod sweep;
mod task;

use oraksil_minesweeper::advice::{FewestClicks, LostClick, Moment};
use oraksil_minesweeper::{Layout, Replay, Status};

use task::Task;

/// The work allowed for a board, in states made and blocks of states searched: about two seconds.
const WORK: usize = 50_000_000;
/// The work allowed for all the positions of a game.
const WORK_FOR_A_GAME: usize = 4 * WORK;
/// Preparing a sweep takes about as long for each cell as this much work.
const WORK_PER_CELL: usize = 100;

/// A shortest way to clear a board, or the best one found if the proof would take too long.
///
/// ```
/// use oraksil_minesweeper::{Layout, Size};
///
/// // Eight numbers around a mine: one click, one flag and three chords.
/// let fewest = oraksil_minesweeper_coach::fewest_clicks(&Layout::new(Size::new(3, 3)?, [4])?);
/// assert_eq!((fewest.moves.len(), fewest.exact), (5, true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fewest_clicks(layout: &Layout) -> FewestClicks {
    let chords = search::best_chords(&Task::of(layout), &mut { WORK });
    FewestClicks { moves: moves::play_out(layout, &chords.cells), exact: chords.exact }
}

/// The clicks of a game that did not bring its end a click nearer. In a won game their losses add up to the player's
/// clicks less the fewest. `None` if proving that would take too long.
pub fn lost_clicks(replay: &Replay) -> Option<Vec<LostClick>> {
    let (layout, mut work_left) = (replay.layout(), WORK_FOR_A_GAME);
    let mut solve = |task: &Task| {
        work_left = work_left.checked_sub(WORK_PER_CELL * task.size.area())?;
        search::proven_chords(task, &mut work_left)
    };
    let mut chords = solve(&Task::of(layout))?;
    let mut needed = Task::of(layout).cost(&chords);
    let (mut playback, mut lost) = (replay.playback(), Vec::new());
    while let Some(step) = playback.next() {
        let Some(click) = step.click.filter(|_| playback.game().status() != Status::Lost) else { continue };
        let needed_before = needed;
        if click.effective {
            let task = Task::left_in(playback.game(), layout);
            chords
                .retain(|&chord| layout.size().neighbours(chord).any(|cell| !task.open[cell] && !layout.is_mine(cell)));
            // No click saves more than one, so a plan that it shortens is still a best one.
            if task.cost(&chords) >= needed_before {
                chords = solve(&task)?;
            }
            needed = task.cost(&chords);
        }
        if needed >= needed_before {
            let (event, time_ms) = (step.index, step.event.time_ms);
            let at = click.cell.map(|cell| Moment { event, time_ms, cell });
            lost.push(LostClick { at, kind: click.kind, effective: click.effective, loss: 1 + needed - needed_before });
        }
    }
    Some(lost)
}
