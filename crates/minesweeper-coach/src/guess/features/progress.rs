//! What the safe cells promise.

use super::figures::damped;
use crate::guess::chart::Prospect;
use crate::odds::board::Spot;

figures! {
    /// Sums and chances over the safe cells whose numbers are still unknown.
    Progress {
        /// 1 if there is such a cell. If not, the next move is a guess.
        any,
        /// Their count, with a cap of two, a cap of four, and none.
        up_to_two,
        up_to_four,
        count,
        /// The chance that one of them has no mine among its neighbours in doubt.
        opening_chance,
        /// How many cells that is expected to free.
        cells_opened,
        /// Large when they have few neighbours in doubt, since such a number often settles them.
        narrowness,
        /// Their neighbours on the frontier.
        frontier_neighbours,
        /// Their neighbours that touch no clue yet.
        untouched_neighbours,
        /// How many of them have no untouched neighbour, one, and two.
        enclosed,
        one_untouched,
        two_untouched,
        /// The chance that one of them shows its lowest number, which frees its untouched neighbours.
        release_chance,
        /// How many cells that is expected to free: in all, and by the best of them.
        cells_released,
        best_release,
    }
}

pub fn progress(telling: &[(Spot, Prospect)]) -> Progress {
    let (mut count, mut no_opening, mut openings, mut narrowness, mut on_frontier, mut reach) =
        (0.0_f32, 1.0, 0.0, 0.0, 0.0, 0.0);
    let (mut no_release, mut released, mut best_release) = (1.0, 0.0, 0.0_f32);
    let mut by_untouched = [0.0; 3];
    for (_, prospect) in telling {
        count += 1.0;
        no_opening *= 1.0 - prospect.all_clear;
        openings += prospect.all_clear * prospect.neighbours;
        narrowness += 1.0 / prospect.neighbours;
        on_frontier += prospect.neighbours - prospect.untouched;
        reach += prospect.untouched;
        let release = if prospect.untouched > 0.0 { prospect.release } else { 0.8 };
        no_release *= 1.0 - release;
        released += prospect.release * prospect.untouched;
        best_release = best_release.max(prospect.release * prospect.untouched);
        if let Some(tally) = by_untouched.get_mut(prospect.untouched as usize) {
            *tally += 1.0;
        }
    }
    let [enclosed, one_untouched, two_untouched] = by_untouched.map(|count| damped(count) * 2.0);
    Progress {
        any: count.min(1.0),
        up_to_two: count.min(2.0) / 2.0,
        up_to_four: count.min(4.0) / 4.0,
        count: damped(count),
        opening_chance: 1.0 - no_opening,
        cells_opened: damped(openings),
        narrowness: damped(narrowness) * 2.0,
        frontier_neighbours: damped(on_frontier),
        untouched_neighbours: damped(reach),
        enclosed,
        one_untouched,
        two_untouched,
        release_chance: 1.0 - no_release,
        cells_released: damped(released) * 2.0,
        best_release: best_release / 2.0,
    }
}
