//! Rows of totals, averages and points.

use super::body::{Body, Kind};
use crate::guess::{
    sample::{self, PERFECT_GAME},
    sums,
};
use crate::{cell, grid::Row};

/// So many rows may add up to a team's.
const LARGEST_TEAM: usize = 12;

impl<'a> Body<'a> {
    /// A label stands in place of the name, date or game, or else comes first in a row that lacks one of them.
    pub fn is_labelled_sum(&mut self, row: Row<'a>) -> bool {
        let lacks_date = self.date.is_some() && !self.has_date(row);
        let name = row.get(self.name);
        let first = row
            .filled()
            .next()
            .filter(|(column, _)| (lacks_date || name.is_empty()) && !self.free_text.contains(column));
        let others = [row.get(self.date), row.get(self.game_number), first.map_or("", |(_, cell)| cell)];
        let mut is_label =
            |cell: &'a str| !cell.is_empty() && *self.labels.entry(cell).or_insert_with(|| sums::is_label(cell));
        is_label(name)
            || others.into_iter().any(|cell| is_label(cell) || (lacks_date && cell != name && sums::may_be_label(cell)))
    }

    /// A team's row needs no label: it adds up the rows above it, or none of its several numbers could be a game.
    pub fn is_team_sum(&self, at: usize) -> bool {
        let own: Vec<_> = self.scores_of(self.rows[at]).collect();
        let is_nameless = self.name.is_some()
            && self.rows[at].get(self.name).is_empty()
            && self.rows[at].get(self.game_number).is_empty();
        let is_too_high = own.iter().any(|&score| score > PERFECT_GAME.into());
        if own.is_empty() || !(is_nameless || is_too_high) {
            return false;
        }
        let first_column =
            self.scores.iter().copied().find(|&column| cell::number(self.rows[at].get(column)).is_some());
        let above = (0..at)
            .rev()
            .take(LARGEST_TEAM)
            .take_while(|&above| matches!(self.kinds[above], Kind::Games | Kind::NoGames));
        let mut sums = above.scan(0.0, |sum, above| {
            *sum += cell::number(self.rows[above].get(first_column)).unwrap_or(0.0);
            Some(*sum)
        });
        let adds_up = sums.next().is_some() && sums.any(|sum| sum == own[0]);
        let is_mean = is_nameless && own.iter().any(|score| score.fract() != 0.0);
        // The row under a bowler's may have the same games with the handicap, or the handicap alone.
        let before: Vec<_> = at.checked_sub(1).into_iter().flat_map(|above| self.scores_of(self.rows[above])).collect();
        let is_even = |gap: &dyn Fn(usize) -> f64| (1..own.len()).all(|game| gap(game) == gap(0));
        let is_second_row = is_nameless
            && own.len() > 1
            && (is_even(&|game| own[game]) || (before.len() == own.len() && is_even(&|game| own[game] - before[game])));
        adds_up || is_mean || is_second_row || (own.len() > 1 && own.iter().all(|&score| score > PERFECT_GAME.into()))
    }

    /// Max and Min are sums only beside other sums, and only if they repeat a score from above.
    pub fn find_namesakes_of_sums(&mut self) {
        for at in 0..self.rows.len() {
            let (row, name) = (self.rows[at], self.rows[at].get(self.name));
            if !sums::may_be_label(name) || self.has_date(row) {
                continue;
            }
            let recent = || {
                (0..at)
                    .rev()
                    .take(sample::ROWS)
                    .filter(|&above| self.kinds[above] == Kind::Games)
                    .map(|above| self.rows[above])
            };
            let is_extreme = ["max", "best", "min", "low"].iter().any(|word| word.eq_ignore_ascii_case(name));
            let repeats = self
                .scores_of(row)
                .all(|score| recent().any(|above| self.scores_of(above).any(|other| other == score)));
            let is_sum = |other: Option<usize>| other.and_then(|other| self.kinds.get(other)) == Some(&Kind::Sum);
            let is_last = self.rows[at..].iter().take(LARGEST_TEAM).all(|row| sums::may_be_label(row.get(self.name)));
            if recent().any(|above| above.get(self.name) == name) || (is_extreme && !repeats) {
                continue;
            } else if is_sum(at.checked_sub(1)) || is_sum(Some(at + 1)) {
                self.kinds[at] = Kind::Sum;
            } else if is_last && recent().nth(1).is_some() {
                self.kinds[at] = Kind::Doubtful;
            }
        }
    }

    /// Points, head counts and fees follow a table's games, and none of their numbers is like a score.
    pub fn find_other_figures(&mut self) {
        let is_low = |score: f64| score <= cell::MOST_FOR_A_FRAME.into();
        let Some(first) = self.rows.iter().position(|&row| self.scores_of(row).any(|score| !is_low(score))) else {
            return;
        };
        for at in first + 1..self.rows.len() {
            let row = self.rows[at];
            if self.kinds[at] != Kind::Games || self.has_date(row) || self.scores_of(row).all(|score| score == 0.0) {
                continue;
            }
            let (all_low, is_last) = (self.scores_of(row).all(is_low), at + 1 == self.rows.len());
            let is_fee = self.scores_of(row).all(|score| score > sample::MOST_PINS.into());
            let is_nameless =
                self.name.is_some() && row.get(self.name).is_empty() && row.get(self.game_number).is_empty();
            if (is_fee && self.follows_break(at)) || (all_low && (is_nameless || self.kinds[at - 1] == Kind::Sum)) {
                self.kinds[at] = Kind::Remark;
            } else if all_low
                && is_last
                && self.scores_of(row).nth(1).is_some()
                && !self.is_name_above(at, Some(row.get(self.name)))
            {
                self.kinds[at] = Kind::Doubtful;
            }
        }
    }
}
