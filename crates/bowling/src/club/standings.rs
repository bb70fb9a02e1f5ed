//! Who came where on an evening.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Bowled, Evening, Label, Outcome, Row};

/// What a game is worth in a ranking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranking {
    Scratch,
    #[default]
    Handicap,
    /// The pins above or below the average that the bowler came with. A newcomer is measured against their own
    /// games of the evening, and so comes out about level.
    OverAverage,
}

impl Ranking {
    pub const ALL: [Self; 3] = [Self::Scratch, Self::Handicap, Self::OverAverage];

    fn worth(self, row: &Row, game: &Bowled) -> i32 {
        let pins = i32::from(game.pins);
        match self {
            Self::Scratch => pins,
            Self::Handicap => pins + i32::from(game.handicap.get()),
            Self::OverAverage => {
                let average = row.average.map(|average| average.get().into()).or_else(|| row.pins().floor());
                average.map_or(0, |average| pins - average as i32)
            }
        }
    }
}

/// A point for each rival beaten and half a point for each tie, in each game and in the series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TeamPoints {
    pub(super) halves: u32,
}

impl TeamPoints {
    pub fn get(self) -> f64 {
        f64::from(self.halves) / 2.0
    }

    /// `field` is sorted, and holds `total` itself.
    fn earned(total: i32, field: &[i32]) -> Self {
        let beaten = field.partition_point(|&rival| rival < total);
        let tied = field.partition_point(|&rival| rival <= total) - beaten - 1;
        Self { halves: (2 * beaten + tied) as u32 }
    }
}

impl std::ops::AddAssign for TeamPoints {
    fn add_assign(&mut self, more: Self) {
        self.halves += more.halves;
    }
}

impl fmt::Display for TeamPoints {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", self.halves / 2, if self.halves % 2 == 1 { ".5" } else { "" }))
    }
}

/// The result of a bowler or a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing<T> {
    /// From 1. Equal totals share a rank, and the next rank is skipped.
    pub rank: usize,
    pub who: T,
    /// What each game was worth, by its number.
    pub games: BTreeMap<u16, i32>,
    pub total: i32,
    pub points: TeamPoints,
}

impl Evening {
    /// Everyone who finished a game, the best first. Blind scores count only for teams.
    pub fn standings(&self, ranking: Ranking) -> Vec<Placing<&Row>> {
        let worths = |row: &Row| {
            row.games.iter().filter(|game| game.counts()).map(|game| (game.number, ranking.worth(row, game))).collect()
        };
        place(self.rows.iter().map(|row| (row, worths(row))).collect())
    }

    /// The teams by their totals, the best first. A game counts for the team for which it was bowled.
    pub fn team_standings(&self, ranking: Ranking) -> Vec<Placing<&Label>> {
        let mut teams: BTreeMap<&Label, BTreeMap<u16, i32>> = BTreeMap::new();
        for row in &self.rows {
            for game in row.games.iter().filter(|game| !game.team.is_empty() && game.outcome != Outcome::Unfinished) {
                *teams.entry(&game.team).or_default().entry(game.number).or_default() += ranking.worth(row, game);
            }
        }
        place(teams.into_iter().collect())
    }
}

fn place<T>(sides: Vec<(T, BTreeMap<u16, i32>)>) -> Vec<Placing<T>> {
    let placing = |(who, games): (T, BTreeMap<u16, i32>)| Placing {
        rank: 0,
        who,
        total: games.values().sum(),
        games,
        points: TeamPoints::default(),
    };
    let mut placings: Vec<_> = sides.into_iter().filter(|(_, games)| !games.is_empty()).map(placing).collect();
    tiny_sort::stable::sort_by_key(&mut placings, |placing| Reverse(placing.total));
    let totals: Vec<i32> = placings.iter().rev().map(|placing| placing.total).collect();
    let mut fields: BTreeMap<u16, Vec<i32>> = BTreeMap::new();
    for (&number, &worth) in placings.iter().flat_map(|placing| &placing.games) {
        fields.entry(number).or_default().push(worth);
    }
    fields.values_mut().for_each(|field| tiny_sort::stable::sort(field));
    for placing in &mut placings {
        placing.rank = 1 + totals.len() - totals.partition_point(|&total| total <= placing.total);
        placing.points = TeamPoints::earned(placing.total, &totals);
        for (number, &worth) in &placing.games {
            placing.points += TeamPoints::earned(worth, &fields[number]);
        }
    }
    placings
}
