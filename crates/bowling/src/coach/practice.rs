//! What a bowler's latest games say that they should practise.

use std::cmp::Reverse;

use super::{Filter, Leave, Ratio, Statistics, leaves::racks};
use crate::{Ball, Card, FRAMES, Mark, Spot, Subject};

/// The kinds of spare that counts alone tell apart. A split that was not marked passes for several pins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpareKind {
    OnePin,
    SeveralPins,
    Split,
}

impl SpareKind {
    fn after(first: Ball) -> Self {
        match first.count() {
            _ if first.is_split() => Self::Split,
            9 => Self::OnePin,
            _ => Self::SeveralPins,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spares {
    pub kind: SpareKind,
    /// Spares over tries.
    pub converted: Ratio,
    /// The pins that the misses cost, over the games.
    pub cost: Ratio,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    /// How many games it is worked out from.
    pub games: u32,
    /// The kinds that were missed, the costliest first. Splits come last, since few of them can be made.
    pub spares: Vec<Spares>,
    /// The noted leaves that were missed, the one most worth practising first.
    pub leaves: Vec<Leave>,
}

impl Practice {
    /// Older games say little about how someone bowls now.
    pub const MOST_GAMES: usize = 30;

    /// From the subject's latest games that were finished ball by ball. `None` if there are none.
    pub fn new(subject: Subject, cards: &[Card]) -> Option<Self> {
        let filter = Filter::usual(subject, cards);
        let mut latest: Vec<_> =
            filter.games(cards).filter_map(|(card, line, _)| Some((card, line.score.game()?))).collect();
        latest.sort_by_key(|(card, _)| card.occasion().order());
        let latest = &latest[latest.len().saturating_sub(Self::MOST_GAMES)..];
        let games = Some(latest.len() as u32).filter(|&games| games > 0)?;

        let statistics = Statistics::new(&filter, latest.iter().map(|&(card, _)| card));
        let untried = |kind| Spares { kind, converted: Ratio::default(), cost: Ratio { sum: 0, count: games } };
        let mut spares = [SpareKind::OnePin, SpareKind::SeveralPins, SpareKind::Split].map(untried).to_vec();
        for &(_, game) in latest {
            for (spot, first, second) in (0..FRAMES).flat_map(|frame| racks(game, frame)) {
                let Some(second) = second else { continue };
                let (own, is_made) = (&mut spares[SpareKind::after(first) as usize], second.mark() == Mark::Spare);
                own.converted.add(is_made);
                if !is_made {
                    let missed = Spot { ball: spot.ball + 1, ..spot };
                    own.cost.sum += u32::from(game.gain_from_spare(missed, statistics.usual_first_ball()));
                }
            }
        }
        spares.retain(|spares| spares.cost.sum > 0);
        tiny_sort::stable::sort_by_key(&mut spares, |spares| {
            (spares.kind == SpareKind::Split, Reverse(spares.cost.sum))
        });
        let leaves = statistics.leaves.into_iter().filter(|leave| leave.cost.sum > 0).collect();
        Some(Self { games, spares, leaves })
    }
}
