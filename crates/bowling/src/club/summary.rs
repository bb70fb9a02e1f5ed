//! The season table.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::{Label, Points, Ranking, Ratio, Row, Season, Subject, TeamPoints};

/// One bowler's season, without handicap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeasonRow {
    pub title: Label,
    /// Pins over games.
    pub average: Ratio,
    /// How far the bowler's latest evening moved their average, in tenths of a pin. `None` after their first.
    pub change: Option<i32>,
    /// The evenings on which they finished a game.
    pub attended: u32,
    pub high_game: u16,
    /// The most pins on one dated evening.
    pub high_series: Option<u32>,
    /// What their teams won while they bowled, and what they won themselves on evenings without teams.
    pub points: TeamPoints,
    pub next_handicap: Option<Points>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamRow {
    pub team: Label,
    pub evenings: u32,
    pub total: i32,
    pub points: TeamPoints,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeasonColumn {
    Name,
    Average,
    Change,
    Games,
    Attended,
    HighGame,
    HighSeries,
    Points,
    NextHandicap,
}

impl SeasonColumn {
    pub const ALL: [Self; 9] = [
        Self::Name,
        Self::Average,
        Self::Change,
        Self::Games,
        Self::Attended,
        Self::HighGame,
        Self::HighSeries,
        Self::Points,
        Self::NextHandicap,
    ];

    /// Names go from A to Z and figures from the highest down, or else `reversed`. Rows without the figure come last.
    pub fn sort(self, rows: &mut [SeasonRow], reversed: bool) {
        tiny_sort::stable::sort_by(rows, |one, other| {
            let (own, theirs) = (self.figure(one), self.figure(other));
            let order = theirs.cmp(&own).then_with(|| one.title.cmp(&other.title));
            own.is_none().cmp(&theirs.is_none()).then(if reversed { order.reverse() } else { order })
        });
    }

    fn figure(self, row: &SeasonRow) -> Option<i64> {
        match self {
            Self::Name => None,
            Self::Average => row.average.scaled(1_000_000).map(i64::from),
            Self::Change => row.change.map(i64::from),
            Self::Games => Some(row.average.count.into()),
            Self::Attended => Some(row.attended.into()),
            Self::HighGame => Some(row.high_game.into()),
            Self::HighSeries => row.high_series.map(i64::from),
            Self::Points => Some(row.points.halves.into()),
            Self::NextHandicap => row.next_handicap.map(|handicap| handicap.get().into()),
        }
    }
}

impl SeasonRow {
    fn add(&mut self, row: &Row, is_dated: bool, points: TeamPoints) {
        let (before, pins) = (self.average, row.pins());
        self.average = [before, pins].into_iter().sum();
        self.change = before.scaled(10).zip(self.average.scaled(10)).map(|(old, new)| new as i32 - old as i32);
        self.attended += 1;
        self.high_game = self.high_game.max(row.high_game().unwrap_or(0));
        self.high_series = self.high_series.max(is_dated.then_some(pins.sum));
        self.points += points;
    }
}

impl Season {
    /// Everyone who has finished a game, by average. `ranking` decides the points, and `title` names a row.
    pub fn table(&self, ranking: Ranking, title: impl Fn(&Row) -> String) -> Vec<SeasonRow> {
        let mut rows: FxHashMap<&Subject, SeasonRow> = FxHashMap::default();
        for evening in self.evenings() {
            let teams = evening.team_standings(ranking);
            let teams: FxHashMap<_, _> = teams.into_iter().map(|team| (team.who, team.points)).collect();
            for placing in evening.standings(ranking) {
                let row = placing.who;
                let points = if teams.is_empty() { Some(&placing.points) } else { teams.get(&row.team) };
                let first = || SeasonRow {
                    title: title(row).parse().unwrap_or_default(),
                    next_handicap: row.player().map(|player| self.standing(player.id, Some(i32::MAX)).1),
                    ..SeasonRow::default()
                };
                let so_far = rows.entry(&row.subject).or_insert_with(first);
                so_far.add(row, evening.id.day.is_some(), points.copied().unwrap_or_default());
            }
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        SeasonColumn::Average.sort(&mut rows, false);
        rows
    }

    /// The teams by their points, and then by their totals.
    pub fn team_table(&self, ranking: Ranking) -> Vec<TeamRow> {
        let mut rows: BTreeMap<&Label, TeamRow> = BTreeMap::new();
        for placing in self.evenings().iter().flat_map(|evening| evening.team_standings(ranking)) {
            let first = || TeamRow { team: placing.who.clone(), evenings: 0, total: 0, points: TeamPoints::default() };
            let row = rows.entry(placing.who).or_insert_with(first);
            row.evenings += 1;
            row.total += placing.total;
            row.points += placing.points;
        }
        let mut rows: Vec<_> = rows.into_values().collect();
        tiny_sort::stable::sort_by_key(&mut rows, |row| Reverse((row.points, row.total)));
        rows
    }
}
