//! Picks the guesses that are worth weighing.

use super::chart::{Chart, Prospect};
use crate::odds::board::{Board, MINE, Spot};

#[derive(Clone, Copy)]
pub struct Candidate {
    pub spot: Spot,
    pub risk: f64,
    /// At first a rough promise. Once weighed, the chance of winning by it.
    pub worth: f64,
}

/// A cell whose promise is this far below the best is not worth weighing.
const MARGIN: f64 = 0.25;

/// The `count` most promising cells in doubt, best first.
pub fn shortlist(board: &Board, chart: &Chart, count: usize) -> Vec<Candidate> {
    let mut candidates = Vec::with_capacity(64);
    let mut remote_seen = [false; 9];
    for spot in board.unknown().filter(|&spot| chart.doubt[spot] > 0.0) {
        let prospect = chart.prospect(spot);
        // Far from every clue, one cell of an edge or of the interior is as good as another. Corners are few, and
        // differ in the room around them.
        let remote = prospect.neighbours > 3.0
            && prospect.untouched == prospect.neighbours
            && prospect.risk == chart.untouched_risk
            && board.ring(spot).mask(MINE) == 0;
        if !(remote && std::mem::replace(&mut remote_seen[prospect.neighbours as usize], true)) {
            candidates.push(Candidate { spot, risk: prospect.risk.into(), worth: promise(&prospect).into() });
        }
    }
    let best_first = |a: &Candidate, b: &Candidate| b.worth.total_cmp(&a.worth).then(a.spot.cmp(&b.spot));
    if candidates.len() > count {
        candidates.select_nth_unstable_by(count, best_first);
        candidates.truncate(count);
    }
    candidates.sort_unstable_by(best_first);
    let least = candidates.first().map_or(0.0, |first| first.worth - MARGIN);
    candidates.retain(|candidate| candidate.worth >= least);
    candidates
}

/// A fit to the choices made when every cell is weighed: a good guess is safe, and its number is easy to use.
fn promise(prospect: &Prospect) -> f32 {
    0.06 * prospect.all_clear - prospect.risk - 0.033 * prospect.untouched - 0.1 * f32::from(prospect.dead)
}
