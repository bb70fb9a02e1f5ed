//! A table's columns while their roles are being guessed.

use oraksil_bowling::sheet::{Column, Field, Period, Role};

use crate::grid::Row;
use crate::guess::{
    header::Headed,
    heading::Heading,
    period::Evening,
    sample::{self},
    vocabulary::Word,
};

/// A column while its role is being guessed.
#[derive(Clone)]
pub struct Guessed {
    pub column: Column,
    pub word: Option<Word>,
    pub evening: Option<Evening>,
    pub is_chosen: bool,
    /// The role that it has if it holds scores, when that is in doubt.
    pub doubt: Option<Role>,
}

pub struct Columns<'a> {
    pub all: Vec<Guessed>,
    /// The first rows of games.
    pub games: &'a [Row<'a>],
}

impl Guessed {
    pub fn new(index: usize, headed: &Headed) -> Self {
        let role = match headed.heading {
            Some(Heading::Role(role)) => role,
            Some(Heading::Word(Word::Field(field), _)) => Role::Field(field),
            Some(Heading::Word(Word::Kind, _)) => Role::Kind,
            _ => Role::Ignore,
        };
        let column = Column { index, heading: headed.text.clone(), role, period: Period::default() };
        Self { column, word: headed.word(), evening: headed.evening.clone(), is_chosen: false, doubt: None }
    }

    /// Whether nothing is known of it but that it holds scores.
    pub fn may_hold_games(&self, games: &[Row]) -> bool {
        self.word.is_none() && self.column.role == Role::Ignore && sample::holds_only_games(games, self.column.index)
    }
}

impl Columns<'_> {
    pub fn with_role(&mut self, field: Field) -> Option<&mut Guessed> {
        self.all.iter_mut().find(|it| it.column.role == Role::Field(field))
    }

    pub fn index_of(&self, field: Field) -> Option<usize> {
        self.indices(|role| role == Role::Field(field)).first().copied()
    }

    pub fn indices(&self, test: impl Fn(Role) -> bool) -> Vec<usize> {
        self.all.iter().filter(|it| test(it.column.role)).map(|it| it.column.index).collect()
    }

    pub fn headed(&self, word: Word) -> impl Iterator<Item = usize> {
        self.all.iter().filter(move |it| it.word == Some(word)).map(|it| it.column.index)
    }

    pub fn at(&mut self, index: usize) -> &mut Guessed {
        let first = self.all[0].column.index;
        &mut self.all[index - first]
    }

    /// Gives a field to a column, or to none, and takes it from the one that had it.
    pub fn assign(&mut self, field: Field, index: Option<usize>) {
        if let Some(before) = self.with_role(field) {
            before.column.role = Role::Ignore;
        }
        if let Some(index) = index {
            self.at(index).column.role = Role::Field(field);
        }
    }
}
