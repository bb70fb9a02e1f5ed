//! How much is left to clear.

use super::figures::damped;
use crate::guess::chart::Chart;

figures! {
    /// The entropy is the logarithm of the number of layouts: how many bits are still unknown.
    Extent {
        /// The cells in doubt that touch no clue.
        untouched,
        untouched_damped,
        /// The cells in doubt that touch one.
        frontier,
        /// The mines expected among both.
        mines,
        /// The risk of an untouched cell, or else the frontier's mean. An expert board starts near 0.
        density,
        /// The untouched cells times the fourth power of the density: how many tight knots of mines to expect.
        crowding,
        entropy,
        /// Rises steeply as the entropy runs out.
        nearness_to_end,
    }
}

pub fn extent(chart: &Chart, entropy: f32) -> Extent {
    let (frontier, untouched) = (chart.frontier.len() as f32, chart.untouched as f32);
    let mines = chart.frontier.iter().map(|&spot| chart.doubt[spot]).sum::<f32>() + untouched * chart.untouched_risk;
    let density = if chart.untouched > 0 { chart.untouched_risk } else { mines / frontier };
    Extent {
        untouched: untouched / 300.0,
        untouched_damped: damped(untouched) / 2.0,
        frontier: frontier / 50.0,
        mines: mines / 60.0,
        density: density * 5.0 - 1.0,
        crowding: untouched * density * density * density * density * 1.5,
        entropy: damped(entropy) / 2.0,
        nearness_to_end: 4.0 / (3.0 + entropy),
    }
}
