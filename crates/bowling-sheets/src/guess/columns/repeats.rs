//! Headings that come more than once.

use oraksil_bowling::sheet::{Field, Role};
use rustc_hash::FxHashMap;

use super::set::Columns;
use crate::guess::{
    heading::Heading,
    sample::{self, mostly},
    vocabulary::Word,
};
use crate::{cell, grid::Row};

impl Columns<'_> {
    pub fn keep_best_of_each_field(&mut self, headings: impl Iterator<Item = Option<Heading>>) {
        let mut best = [(usize::MAX, 0); Field::COUNT];
        for (place, heading) in headings.enumerate() {
            if let Some(Heading::Word(Word::Field(field), rank)) = heading {
                best[field as usize] = best[field as usize].min((rank, place));
            }
        }
        for (place, it) in self.all.iter_mut().enumerate() {
            if matches!(it.column.role, Role::Field(field) if best[field as usize].1 != place) {
                it.column.role = Role::Ignore;
            }
        }
    }

    /// "1G" may come again for the same games with a handicap, or less an average. If its cells say otherwise, it may be
    /// a second series.
    pub fn keep_first_of_repeats(&mut self) {
        let (mut firsts, mut pairs) = (FxHashMap::default(), Vec::new());
        for it in
            self.all.iter_mut().filter(|it| !matches!(it.column.role, Role::Ignore | Role::Kind | Role::BowlerScores))
        {
            let first = *firsts.entry((it.column.role, it.evening.clone())).or_insert(it.column.index);
            if first != it.column.index && matches!(std::mem::take(&mut it.column.role), Role::Game(_)) {
                pairs.push((first, it.column.index));
            }
        }
        let games = self.games;
        let gaps = |row: Row, pairs: &[(usize, usize)]| -> Vec<_> {
            pairs
                .iter()
                .filter_map(|&(one, again)| Some(cell::number(row.get(one))? - cell::number(row.get(again))?))
                .collect()
        };
        let (count, handicap) = (self.indices(Role::is_score).len().max(1), self.index_of(Field::Handicap));
        for pairs in pairs.chunks(count) {
            let by_row = || games.iter().map(|&row| (row, gaps(row, pairs))).filter(|(_, gaps)| !gaps.is_empty());
            let is_derived =
                mostly(by_row(), |(_, gaps)| gaps.len() > 1 && gaps.iter().all(|gap| (gap - gaps[0]).abs() < 1.0));
            let second_is_scratch = by_row().any(|(_, gaps)| gaps[0] > 0.0)
                && mostly(by_row(), |(row, gaps)| cell::number(row.get(handicap)).unwrap_or(0.0) == gaps[0]);
            for &(first, again) in pairs {
                if is_derived && second_is_scratch {
                    self.at(again).column.role = std::mem::take(&mut self.at(first).column.role);
                } else if !is_derived && sample::holds_only_games(games, again) {
                    self.at(again).doubt = Some(Role::Field(Field::Score));
                }
            }
        }
    }
}
