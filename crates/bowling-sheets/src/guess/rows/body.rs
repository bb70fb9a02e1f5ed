//! The rows under a header, and what each is taken for so far.

use oraksil_bowling::sheet::{Column, Field, Role};
use rustc_hash::FxHashMap;

use crate::guess::sample::{self};
use crate::{cell, grid::Row};

#[derive(Clone, PartialEq)]
pub enum Kind {
    Games,
    /// A bowler who has no score, or a row with nothing but a date.
    NoGames,
    Caption,
    DatedTitle(String),
    Sum,
    /// Words, or another table's figures.
    Remark,
    Doubtful,
}

pub struct Body<'a> {
    pub rows: &'a [Row<'a>],
    pub kinds: Vec<Kind>,
    pub width: usize,
    /// The columns of scores. Empty if the table has balls, whose rows prove themselves by adding up.
    pub scores: Vec<usize>,
    /// The columns in which a label such as "Total" says nothing about the row.
    pub free_text: Vec<usize>,
    pub has_own_dates: bool,
    pub name: Option<usize>,
    pub date: Option<usize>,
    pub game_number: Option<usize>,
    pub marks: Option<usize>,
    pub total: Option<usize>,
    pub card: Option<usize>,
    /// Whether each text met so far is a label. Names come again and again.
    pub labels: FxHashMap<&'a str, bool>,
}

impl<'a> Body<'a> {
    pub fn new(columns: &[Column], rows: &'a [Row<'a>]) -> Self {
        let indices =
            |test: fn(Role) -> bool| columns.iter().filter(|it| test(it.role)).map(|it| it.index).collect::<Vec<_>>();
        let column = |field| columns.iter().find(|it| it.role == Role::Field(field)).map(|it| it.index);
        let has_balls = !indices(|role| role.holds_games() && !role.is_score()).is_empty();
        Self {
            rows,
            kinds: vec![Kind::Games; rows.len()],
            width: columns.len(),
            scores: if has_balls { Vec::new() } else { indices(Role::is_score) },
            free_text: indices(|role| role == Role::Kind),
            has_own_dates: column(Field::Date).or(column(Field::Day)).is_some(),
            name: column(Field::Bowler).or(column(Field::GivenName)),
            date: column(Field::Date),
            game_number: column(Field::GameNumber),
            marks: column(Field::Marks),
            total: column(Field::Total),
            card: column(Field::Card),
            labels: FxHashMap::default(),
        }
    }

    pub fn scores_of(&self, row: Row<'a>) -> impl Iterator<Item = f64> {
        self.scores.iter().filter_map(move |&column| cell::number(row.get(column)))
    }

    pub fn has_date(&self, row: Row) -> bool {
        row.get(self.date).contains(|c: char| c.is_ascii_digit())
    }

    pub fn follows_break(&self, at: usize) -> bool {
        at > 0
            && (self.rows[at].number > self.rows[at - 1].number + 1
                || !matches!(self.kinds[at - 1], Kind::Games | Kind::NoGames))
    }

    /// An award names its winner where a score would be.
    pub fn is_name_above(&self, at: usize, cell: Option<&str>) -> bool {
        self.rows[..at].iter().rev().take(sample::ROWS).any(|row| Some(row.get(self.name)) == cell)
    }
}
