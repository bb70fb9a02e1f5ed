//! The separate patches of closed cells. One without a safe cell will take a guess of its own.

use super::figures::damped;
use crate::guess::chart::{Chart, Prospect};
use crate::odds::board::{Board, CLUE, SAFE, Spot, UNKNOWN, bits};

/// The largest grid that the network judges, border included. A row must fit one word.
pub const MAX_SPOTS: usize = 1024;
pub const MAX_SIDE: usize = 64;

type Rows = [u64; MAX_SIDE];

figures! {
    /// A patch is idle if it has no safe cell with something to tell, and otherwise active.
    Regions {
        /// How many patches are idle.
        idle,
        /// The sum of their safest guesses' risks.
        idle_risk,
        /// The same, for those with no untouched cell, where the numbers say all that they ever will.
        pocket_risk,
        /// Their cells in doubt: each patch damped and then summed, and the largest alone.
        idle_size,
        largest_idle,
        /// How many patches are active.
        active,
        /// Their cells in doubt, and those of them on the frontier.
        active_size,
        active_frontier,
    }
}

pub fn regions(board: &Board, chart: &Chart, telling: &[(Spot, Prospect)]) -> Regions {
    let stride = chart.stride;
    let height = board.spots().len() / stride;
    let rows_of = |spots: &mut dyn Iterator<Item = usize>| {
        let mut rows = [0; MAX_SIDE];
        spots.for_each(|spot| rows[(spot as u32 / stride as u32) as usize] |= 1 << (spot as u32 % stride as u32));
        rows
    };
    let frontier = rows_of(&mut chart.frontier.iter().copied());
    let lively = rows_of(&mut telling.iter().map(|&(spot, _)| spot));
    let (mut doubtful, mut left) = ([0; MAX_SIDE], [0; MAX_SIDE]);
    for (row, doubts) in chart.doubt.chunks_exact(stride).enumerate() {
        doubtful[row] = row_mask(doubts, |&doubt| doubt > 0.0);
    }
    for row in 1..height - 1 {
        // Clues and safe cells join the cells on either side of them.
        let links = row_mask(&board.spots()[row * stride..][..stride], |&flags| flags & (CLUE | SAFE | UNKNOWN) != 0);
        let mines = row_mask(&chart.mute[row * stride..][..stride], |&mute| mute == 1.0);
        left[row] = links & !mines & widen(doubtful[row - 1] | doubtful[row] | doubtful[row + 1]);
    }

    let (mut idle, mut idle_risk, mut pocket_risk, mut idle_size, mut largest_idle) = (0.0, 0.0, 0.0, 0.0, 0.0_f32);
    let (mut active, mut active_size, mut active_frontier) = (0.0, 0.0, 0.0);
    while let Some(region) = take_region(&mut left, height) {
        let count = |rows: &Rows| (1..height - 1).map(|row| (region[row] & rows[row]).count_ones()).sum::<u32>() as f32;
        let (size, on_frontier) = (count(&doubtful), count(&frontier));
        if (1..height - 1).any(|row| region[row] & lively[row] != 0) {
            active += 1.0;
            active_size += size;
            active_frontier += on_frontier;
            continue;
        }
        let spots =
            (1..height - 1).flat_map(|row| bits(region[row] & frontier[row]).map(move |bit| row * stride + bit));
        let risk = spots
            .map(|spot| chart.doubt[spot])
            .fold(if size > on_frontier { chart.untouched_risk } else { 1.0 }, f32::min);
        idle += 1.0;
        idle_risk += risk;
        pocket_risk += if size == on_frontier { risk } else { 0.0 };
        idle_size += damped(size);
        largest_idle = largest_idle.max(size);
    }
    Regions {
        idle: idle / 3.0,
        idle_risk,
        pocket_risk,
        idle_size: idle_size / 3.0,
        largest_idle: damped(largest_idle) / 2.0,
        active,
        active_size: damped(active_size) / 2.0,
        active_frontier: active_frontier / 50.0,
    }
}

fn row_mask<T>(row: &[T], test: impl Fn(&T) -> bool) -> u64 {
    let mut bytes = [0; MAX_SIDE];
    bytes.iter_mut().zip(row).for_each(|(byte, cell)| *byte = u8::from(test(cell)));
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0[..row.len().div_ceil(8)].iter().rev().fold(0, |mask, eight| mask << 8 | gather(eight))
}

fn widen(row: u64) -> u64 {
    row | row << 1 | row >> 1
}

/// Removes from `left` the cells connected to its first, and returns them.
fn take_region(left: &mut Rows, height: usize) -> Option<Rows> {
    let first = (1..height - 1).find(|&row| left[row] != 0)?;
    let mut region = [0; MAX_SIDE];
    region[first] = left[first] & left[first].wrapping_neg();
    let mut stale = 1_u64 << first;
    while stale != 0 {
        let row = stale.trailing_zeros() as usize;
        stale &= stale - 1;
        let mut reached = widen(region[row - 1] | region[row] | region[row + 1]) & left[row];
        if reached != 0 {
            stale |= (5 << (row - 1)) & !1 & !(1 << (height - 1));
        }
        while reached != 0 {
            region[row] |= reached;
            // Adding a bit to a run of bits carries to the run's end.
            let upward = (left[row].wrapping_add(reached) ^ left[row]) & left[row];
            region[row] |= upward;
            left[row] &= !region[row];
            reached = widen(region[row]) & left[row];
        }
    }
    Some(region)
}
