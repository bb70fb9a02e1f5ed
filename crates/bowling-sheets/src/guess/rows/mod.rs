//! Which rows under a header are games, and which are titles, totals or awards.

mod awards;
mod body;
mod totals;

use oraksil_bowling::sheet::{Column, RowUse};
use rustc_hash::FxHashMap;

use self::body::{Body, Kind};
use crate::guess::title;
use crate::{cell, date, grid::Row};

/// The rows of one evening, or all the rows if no title among them has a date.
#[derive(Default)]
pub struct Part {
    pub first_row: usize,
    /// The dated title above it: its row, and the date as written.
    pub title: Option<(usize, String)>,
    pub has_games: bool,
    pub skipped: Vec<usize>,
    /// Runs of skipped rows that may be games all the same, each with how it starts.
    pub doubts: Vec<(Vec<usize>, String)>,
}

/// Sorts the `rows` under a header, whose last row is `header_row`.
pub fn sort(columns: &[Column], header_row: usize, rows: &[Row], chosen: &FxHashMap<usize, RowUse>) -> Vec<Part> {
    let mut body = Body::new(columns, rows);
    if body.card.is_none() {
        (0..rows.len()).for_each(|at| body.kinds[at] = body.kind_of(at));
        body.find_namesakes_of_sums();
        body.find_other_figures();
        body.find_rows_about_earlier_games();
    }
    let mut parts = vec![Part { first_row: header_row + 1, ..Part::default() }];
    let mut was_doubtful = false;
    for (row, kind) in rows.iter().zip(body.kinds) {
        let repeats_header = columns.iter().any(|it| {
            it.role.holds_games()
                && !it.heading.is_empty()
                && row.get(it.index) == it.heading
                && cell::number(&it.heading).is_none()
        });
        let kind = match chosen.get(&row.number) {
            Some(RowUse::Games) => Kind::Games,
            Some(_) if !matches!(kind, Kind::DatedTitle(_)) => Kind::Remark,
            _ if repeats_header => Kind::Remark,
            _ => kind,
        };
        let part = parts.last_mut().expect("there is a first part");
        match &kind {
            Kind::Games => part.has_games = true,
            Kind::NoGames => {}
            Kind::DatedTitle(date) => {
                parts.push(Part {
                    first_row: row.number + 1,
                    title: Some((row.number, date.clone())),
                    ..Part::default()
                });
            }
            Kind::Caption | Kind::Sum | Kind::Remark => part.skipped.push(row.number),
            Kind::Doubtful => {
                part.skipped.push(row.number);
                match part.doubts.last_mut().filter(|_| was_doubtful) {
                    Some((run, _)) => run.push(row.number),
                    None => part.doubts.push((vec![row.number], start_of(*row))),
                }
            }
        }
        was_doubtful = kind == Kind::Doubtful;
    }
    parts
}

fn start_of(row: Row) -> String {
    cell::quote(&row.filled().take(5).map(|(_, cell)| cell).collect::<Vec<_>>().join(", "))
}

impl Body<'_> {
    /// What a row is, judged by itself and by those above it.
    fn kind_of(&mut self, at: usize) -> Kind {
        let row = self.rows[at];
        let Some((column, first)) = row.filled().next() else { return Kind::NoGames };
        let is_alone = self.width > 1
            && row.filled().nth(1).is_none()
            && Some(column) != self.marks
            && cell::number(first).is_none();
        let mut score_cells =
            self.scores.iter().map(|&column| row.get(column)).filter(|cell| !cell::is_not_bowled(cell));
        let first_score = score_cells.next();
        let is_words =
            first_score.is_some_and(|cell| !cell.contains(char::is_numeric) && !cell::looks_like_marks(cell));
        let has_no_score = !self.scores.is_empty()
            && (is_words || first_score.is_none_or(|cell| cell.len() > 4 && date::is_date(cell)));
        let is_labelled_date = first_score.is_some_and(|cell| cell.contains('/')) && title::is_date_label(first);
        let is_title = is_alone || ((has_no_score || is_labelled_date) && !self.has_date(row));
        if let Some(date) = (is_title && !self.has_own_dates).then(|| title::date_in_row(row)).flatten() {
            Kind::DatedTitle(date)
        } else if self.is_labelled_sum(row) || self.is_team_sum(at) {
            Kind::Sum
        } else if (is_alone && Some(column) != self.date)
            || (!is_alone && is_title && first_score.is_none() && self.follows_break(at))
        {
            Kind::Caption
        } else if is_words && !self.has_date(row) && (self.follows_break(at) || self.is_name_above(at, first_score)) {
            Kind::Remark
        } else if is_alone || (has_no_score && first_score.is_none()) {
            Kind::NoGames
        } else {
            Kind::Games
        }
    }
}
