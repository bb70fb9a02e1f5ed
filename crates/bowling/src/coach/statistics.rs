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
    /// Spares over tries at one pin.
    pub single_pins: Ratio,
    /// Spares over tries at anything but a split, in the games whose splits are known.
    pub makeable: Ratio,
    /// Games without an open frame, over games scored ball by ball.
    pub clean_games: Ratio,
    /// Racks with pins standing after two balls, over racks.
    pub opens: Ratio,
    /// Splits over racks, in the games whose splits are known.
    pub splits: Ratio,
    /// Pins over first balls.
    pub first_ball: Ratio,
    /// Every noted leave that had a second ball, the one most worth practising first.
    pub leaves: Vec<Leave>,
    /// Every score with its day, the oldest first.
    pub trend: Vec<(Option<i32>, u16)>,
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
        let mut games = Vec::new();
        for (card, line, score) in filter.games(cards) {
            statistics.average.add(score);
            scores.push((card.occasion(), score));
            games.extend(line.score.game());
        }
        // Someone who marks their splits had none in a game that has no mark. Bare counts alone say nothing of splits.
        let marks_splits = games.iter().any(|game| balls(game).any(|ball| ball.is_split() && ball.left().is_none()));
        let mut noted = Vec::new();
        for game in games {
            let has_leaves = has_noted_leaves(game);
            statistics.count_racks(game, has_leaves || marks_splits);
            noted.extend(has_leaves.then_some(game));
        }
        scores.sort_by_key(|(occasion, _)| occasion.order());
        Self {
            high_game: scores.iter().map(|&(_, score)| score).max(),
            high_series: high_series(&scores),
            leaves: leaves::by_worth(&noted, statistics.usual_first_ball()),
            trend: scores.iter().map(|&(occasion, score)| (occasion.day(), score)).collect(),
            ..statistics
        }
    }

    pub(super) fn usual_first_ball(&self) -> u8 {
        self.first_ball.scaled(1).unwrap_or(0) as u8
    }

    // Not inlined, for the same reason as `leaves::tally`.
    #[inline(never)]
    fn count_racks(&mut self, game: &Game, splits_are_known: bool) {
        let is_closed =
            |frame| game.frame(frame).iter().take(2).any(|ball| matches!(ball.mark(), Mark::Strike | Mark::Spare));
        self.clean_games.add((0..FRAMES).all(is_closed));
        for frame in 0..FRAMES {
            for (_, first, second) in leaves::racks(game, frame) {
                let spared = second.map(|ball| ball.mark() == Mark::Spare);
                self.first_ball.add(first.count());
                self.strikes.add(first.mark() == Mark::Strike);
                self.opens.add(spared == Some(false));
                if let Some(spared) = spared {
                    self.spares.add(spared);
                    if first.count() == 9 {
                        self.single_pins.add(spared);
                    }
                    if splits_are_known && !first.is_split() {
                        self.makeable.add(spared);
                    }
                }
                if splits_are_known {
                    self.splits.add(first.is_split());
                }
            }
        }
    }
}

fn balls(game: &Game) -> impl Iterator<Item = &Ball> {
    (0..FRAMES).flat_map(|frame| game.frame(frame))
}

/// A game of strikes alone had no leave to note.
fn has_noted_leaves(game: &Game) -> bool {
    balls(game).any(|ball| ball.left().is_some()) || balls(game).all(|ball| ball.mark() == Mark::Strike)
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
