//! The columns that may hold scores, or may not.

use oraksil_bowling::sheet::{Field, Role};
use rustc_hash::FxHashSet;

use super::set::Columns;
use crate::cell;
use crate::guess::{
    sample::{self, mostly},
    vocabulary::Word,
};

/// A column under someone's name that never reaches this may be a fee or an age.
const SURELY_A_SCORE: f64 = 50.0;

impl Columns<'_> {
    pub fn doubt_scores(&mut self) {
        let games = self.games;
        let highest = |column| sample::numbers(games, column).reduce(f64::max);
        let named: Vec<_> = self.indices(|role| role == Role::BowlerScores);
        for &column in &named {
            let values: FxHashSet<_> = sample::numbers(games, column).map(|number| number as i64).collect();
            let never_changes = values.len() == 1 && sample::numbers(games, column).count() > 3;
            if highest(column).is_some_and(|highest| highest < SURELY_A_SCORE || never_changes || named.len() == 1) {
                self.at(column).doubt = Some(Role::BowlerScores);
            }
        }
        self.doubt_unread_games();
        let Some(score) = self.index_of(Field::Score).filter(|_| self.indices(Role::holds_games).len() == 1) else {
            return;
        };
        let unknown: Vec<_> = self.all.iter().filter(|it| it.may_hold_games(games)).map(|it| it.column.index).collect();
        let is_sum_of = |count: &usize| games.iter().any(|&row| sample::adds_up(row, &unknown[..*count], score));
        let is_total = self.all.iter().any(|it| it.column.index == score && it.word != Some(Word::Field(Field::Score)));
        if let Some(count) = (2..=unknown.len().min(sample::ROWS)).find(is_sum_of).filter(|_| is_total) {
            self.assign(Field::Total, Some(score));
            unknown[..count].iter().for_each(|&column| self.at(column).doubt = Some(Role::Field(Field::Score)));
        } else if highest(score).is_some_and(|highest| highest <= cell::MOST_FOR_A_FRAME.into()) {
            self.at(score).doubt = Some(Role::Field(Field::Score));
        }
    }

    /// A second "Score" may be a second game, as may a column that the total counts.
    fn doubt_unread_games(&mut self) {
        let (games, scores, total) = (self.games, self.indices(Role::is_score), self.index_of(Field::Total));
        let score_heading = self
            .with_role(Field::Score)
            .filter(|it| it.word == Some(Word::Field(Field::Score)))
            .map(|it| it.column.heading.clone());
        let adds_up = |parts: &[usize]| {
            total.is_some_and(|total| mostly(games.iter(), |&row| sample::adds_up(row, parts, total)))
        };
        let is_complete = scores.len() < 2 || adds_up(&scores);
        for it in self.all.iter_mut().filter(|it| it.column.role == Role::Ignore) {
            let index = it.column.index;
            let is_high = || sample::numbers(games, index).any(|number| number > 2.0 * SURELY_A_SCORE);
            let is_counted =
                !is_complete && it.may_hold_games(games) && is_high() && adds_up(&[&scores[..], &[index]].concat());
            if is_counted
                || (score_heading.as_ref() == Some(&it.column.heading) && sample::holds_only_games(games, index))
            {
                it.doubt = Some(Role::Field(Field::Score));
            }
        }
    }
}
