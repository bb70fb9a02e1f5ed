//! What missing each leave has cost.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::Ratio;
use crate::{Ball, FRAMES, Game, Mark, Pins, Spot, Throw};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leave {
    pub pins: Pins,
    /// Spares over tries.
    pub converted: Ratio,
    /// The pins that the misses cost, over the games whose leaves were noted.
    pub cost: Ratio,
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
pub(super) fn by_cost(games: &[(&Game, u16)], usual_first_ball: u8) -> Vec<Leave> {
    let no_cost = Ratio { sum: 0, count: games.len() as u32 };
    let mut leaves = FxHashMap::default();
    for &(game, score) in games {
        for frame in 0..FRAMES {
            for (spot, first, second) in racks(game, frame) {
                let (Some(pins), Some(second)) = (first.left(), second) else { continue };
                let leave = leaves.entry(pins).or_insert(Leave { pins, converted: Ratio::default(), cost: no_cost });
                let spared = second.mark() == Mark::Spare;
                leave.converted.add(spared);
                if !spared {
                    let mut better = game.clone();
                    better.set(Spot { ball: spot.ball + 1, ..spot }, Throw::Spare).expect("a second ball can spare");
                    leave.cost.sum += u32::from(better.score_finishing_with(|_| usual_first_ball) - score);
                }
            }
        }
    }
    let mut leaves: Vec<Leave> = leaves.into_values().collect();
    leaves.sort_unstable_by_key(|leave| (Reverse(leave.cost.sum), Reverse(leave.converted.count), leave.pins));
    leaves
}
