//! How good the next guess would be, and how awkward the frontier is.

use super::figures::{damped, evenness};
use crate::guess::chart::{Chart, Prospect};
use crate::odds::board::Spot;

figures! {
    /// A guess is dead if its number is known already, so that surviving it tells nothing new.
    Guesses {
        /// The risks of the three safest guesses that are not dead.
        safest,
        second_safest,
        third_safest,
        /// The least risk, after a discount for the chance of an opening.
        keenest,
        /// The best chance that a guess is safe and so are all its neighbours.
        clearest,
        /// How far the guesses with a risk under 15% lie below it, in sum.
        cheap,
        /// The evenness of all the frontier's risks, in sum.
        unsure,
        /// How many risks are exactly a half.
        halves,
        /// The evenness of the dead cells.
        dead,
        /// The evenness of the cells, weighted towards those with few neighbours in doubt.
        cramped,
        /// The corners that touch no clue, which are the likeliest cells to give an opening.
        fresh_corners,
        any_fresh_corner,
        /// The least risk, after a small and a larger discount for the chance of freeing untouched cells.
        bold,
        boldest,
        /// The most untouched cells that one guess is expected to free.
        best_release,
    }
}

figures! {
    /// The next guess matters most when there is no safe cell. These repeat its figures then, and are otherwise 0.
    IfStuck {
        safest,
        second_safest,
        keenest,
        bold,
        boldest,
    }
}

pub fn if_stuck(guesses: &Guesses, is_stuck: bool) -> IfStuck {
    let stuck = f32::from(is_stuck);
    IfStuck {
        safest: stuck * guesses.safest,
        second_safest: stuck * guesses.second_safest,
        keenest: stuck * guesses.keenest,
        bold: stuck * guesses.bold,
        boldest: stuck * guesses.boldest,
    }
}

pub fn guesses(chart: &Chart, frontier: &[(Spot, Prospect)]) -> Guesses {
    let fallback = chart.fallback_risk();
    let (mut safest, mut keenest, mut clearest) = ([fallback; 3], fallback, 0.0_f32);
    let (mut boldest, mut best_release) = ([fallback; 2], 0.0_f32);
    let (mut unsure, mut halves, mut dead, mut cramped, mut cheap) = (0.0, 0.0, 0.0, 0.0, 0.0);
    for (_, prospect) in frontier {
        let evenness = evenness(prospect.risk);
        unsure += evenness;
        halves += f32::from(evenness > 0.9999);
        cramped += evenness / (1.0 + prospect.neighbours * prospect.neighbours);
        dead += f32::from(prospect.dead) * evenness;
        let risk = if prospect.dead { 1.0 } else { prospect.risk };
        safest = [safest[0].min(risk), risk.clamp(safest[0], safest[1]), risk.clamp(safest[1], safest[2])];
        keenest = keenest.min(risk - 0.2 * prospect.all_clear);
        clearest = clearest.max(f32::from(!prospect.dead) * prospect.all_clear);
        let release = if prospect.untouched > 0.0 { prospect.release } else { 0.7 };
        boldest = [boldest[0].min(risk - 0.1 * release), boldest[1].min(risk - 0.25 * release)];
        best_release = best_release.max(prospect.release * prospect.untouched);
        cheap += (0.15 - risk).max(0.0);
    }
    let (stride, end) = (chart.stride, chart.doubt.len());
    let corners = [stride + 1, 2 * stride - 2, end - 2 * stride + 1, end - stride - 2];
    let fresh_corners = corners.into_iter().filter(|&spot| chart.doubt[spot] == chart.untouched_risk).count();
    Guesses {
        safest: safest[0] * 4.0,
        second_safest: safest[1] * 4.0,
        third_safest: safest[2] * 4.0,
        keenest: keenest * 4.0,
        clearest,
        cheap: damped(cheap * 10.0),
        unsure: unsure / 40.0,
        halves: halves / 10.0,
        dead: dead / 6.0,
        cramped: cramped / 4.0,
        fresh_corners: fresh_corners as f32 / 3.0,
        any_fresh_corner: fresh_corners.min(1) as f32,
        bold: boldest[0] * 4.0,
        boldest: boldest[1] * 4.0,
        best_release: best_release / 2.0,
    }
}
