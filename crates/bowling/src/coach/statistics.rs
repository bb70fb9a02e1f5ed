//! Averages and rates over finished games.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::leaves::{self, Leave};
use super::{Filter, Ratio};
use crate::{Ball, Card, FRAMES, Game, Mark, Occasion};

/// Rates count racks, of which the tenth frame has up to three.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// Pins over games.
    pub average: Ratio,
    pub high_game: Option<u16>,
    /// The best series of each length from two games up, the shortest first.
    pub high_series: Vec<SeriesTotal>,
    /// Strikes over racks.
    pub strikes: Ratio,
    /// Spares over racks that had a second ball.
    pub spares: Ratio,
    /// Racks with pins standing after two balls, over racks.
    pub opens: Ratio,
    /// Splits over racks, in the games whose leaves were noted.
    pub splits: Ratio,
    /// Pins over first balls.
    pub first_ball: Ratio,
    /// Every noted leave that had a second ball, the costliest first.
    pub leaves: Vec<Leave>,
    /// Every score, the oldest first.
    pub trend: Vec<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeriesTotal {
    pub games: u32,
    pub pins: u32,
}

impl Statistics {
    pub fn new<'a>(filter: &Filter, cards: impl IntoIterator<Item = &'a Card>) -> Self {
        let mut statistics = Self::default();
        let mut scores = Vec::new();
        let mut noted = Vec::new();
        for (card, line, score) in filter.games(cards) {
            statistics.average.add(score);
            scores.push((card.occasion(), score));
            if let Some(game) = line.score.game() {
                let has_leaves = has_noted_leaves(game);
                statistics.count_racks(game, has_leaves);
                noted.extend(has_leaves.then_some(game));
            }
        }
        scores.sort_by_key(|(occasion, _)| occasion.order());
        let usual_first_ball = statistics.first_ball.scaled(1).unwrap_or(0) as u8;
        Self {
            high_game: scores.iter().map(|&(_, score)| score).max(),
            high_series: high_series(&scores),
            leaves: leaves::by_cost(&noted, usual_first_ball),
            trend: scores.iter().map(|&(_, score)| score).collect(),
            ..statistics
        }
    }

    // Not inlined, for the same reason as `leaves::tally`.
    #[inline(never)]
    fn count_racks(&mut self, game: &Game, has_leaves: bool) {
        for frame in 0..FRAMES {
            for (_, first, second) in leaves::racks(game, frame) {
                let spared = second.map(|ball| ball.mark() == Mark::Spare);
                self.first_ball.add(first.count());
                self.strikes.add(first.mark() == Mark::Strike);
                self.opens.add(spared == Some(false));
                if let Some(spared) = spared {
                    self.spares.add(spared);
                }
                if has_leaves {
                    self.splits.add(first.is_split());
                }
            }
        }
    }
}

/// A game entered as bare counts says nothing of its splits, unless it left no pin at all.
fn has_noted_leaves(game: &Game) -> bool {
    let balls = || (0..FRAMES).flat_map(|frame| game.frame(frame));
    let is_noted = |ball: &Ball| ball.is_split() || ball.left().is_some();
    balls().any(is_noted) || balls().all(|ball| ball.mark() == Mark::Strike)
}

fn high_series(scores: &[(&Occasion, u16)]) -> Vec<SeriesTotal> {
    let mut series = FxHashMap::<_, Ratio>::default();
    for &(occasion, score) in scores {
        if let Some(day) = occasion.day() {
            series.entry((day, occasion.series, &occasion.event)).or_default().add(score);
        }
    }
    let mut best = BTreeMap::new();
    for total in series.into_values().filter(|total| total.count > 1) {
        let pins = best.entry(total.count).or_insert(0);
        *pins = total.sum.max(*pins);
    }
    best.into_iter().map(|(games, pins)| SeriesTotal { games, pins }).collect()
}
