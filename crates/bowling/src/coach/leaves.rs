//! What missing each leave has cost.

use std::cmp::Reverse;

use super::{Ratio, aim::makeable_percent};
use crate::{Ball, FRAMES, Game, Mark, Pins, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leave {
    pub pins: Pins,
    /// Spares over tries.
    pub converted: Ratio,
    /// The pins that the misses cost, over the games whose leaves were noted.
    pub cost: Ratio,
}

impl Leave {
    /// The part of the cost that practice can win back, in hundredths of a pin.
    fn worth(&self) -> u32 {
        self.cost.sum * makeable_percent(self.pins)
    }
}

/// The racks of one frame: where the first ball is, that ball, and the second if there was one.
pub(super) fn racks(game: &Game, frame: usize) -> impl Iterator<Item = (Spot, Ball, Option<Ball>)> {
    let balls = game.frame(frame);
    balls.iter().enumerate().filter(|(_, ball)| ball.is_first()).map(move |(ball, &first)| {
        (Spot { frame, ball }, first, balls.get(ball + 1).copied().filter(|second| !second.is_first()))
    })
}

/// Scores each game again for each miss, with that one spare made. A spare in the tenth earns a ball that was never
/// bowled, which is taken to knock down `usual_first_ball` pins.
pub(super) fn by_worth(games: &[&Game], usual_first_ball: u8) -> Vec<Leave> {
    let mut tallies = vec![Tally::default(); usize::from(Pins::ALL.bits()) + 1];
    for game in games {
        tally(game, usual_first_ball, &mut tallies);
    }
    let leaves = (0..).zip(tallies).filter(|(_, tally)| tally.converted.count > 0).filter_map(|(bits, tally)| {
        let cost = Ratio { sum: tally.cost, count: games.len() as u32 };
        Some(Leave { pins: Pins::try_from(bits).ok()?, converted: tally.converted, cost })
    });
    let mut leaves: Vec<Leave> = leaves.collect();
    tiny_sort::stable::sort_by_key(&mut leaves, |leave| {
        (Reverse(leave.worth()), Reverse(leave.converted.count), leave.pins)
    });
    leaves
}

#[derive(Clone, Default)]
struct Tally {
    converted: Ratio,
    cost: u32,
}

// A browser optimises a wasm function only between calls, so work for each game must not be inlined into its loop.
#[inline(never)]
fn tally(game: &Game, usual_first_ball: u8, tallies: &mut [Tally]) {
    for frame in 0..FRAMES {
        for (spot, first, second) in racks(game, frame) {
            let (Some(pins), Some(second)) = (first.left(), second) else { continue };
            let tally = &mut tallies[usize::from(pins.bits())];
            let spared = second.mark() == Mark::Spare;
            tally.converted.add(spared);
            if !spared {
                tally.cost += u32::from(game.gain_from_spare(Spot { ball: spot.ball + 1, ..spot }, usual_first_ball));
            }
        }
    }
}
