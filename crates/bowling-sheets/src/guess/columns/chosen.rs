//! The roles that the person has chosen.

use oraksil_bowling::{
    Label,
    sheet::{Choices, Column, ColumnName, Field, Role, column_letters},
};
use rustc_hash::FxHashMap;

use super::set::{Columns, Guessed};
use crate::cell;
use crate::guess::{period::Evening, vocabulary::Word};

/// Whether a heading that was typed is that of a column.
pub fn is_called(column: &Column, typed: &str) -> bool {
    matches!((cell::label(&column.heading), cell::label(typed)), (Ok(one), Ok(other)) if one == other && one != Label::default())
}

pub fn has_letters(column: &Column, typed: &str) -> bool {
    column_letters(column.index).eq_ignore_ascii_case(typed.trim())
}

impl Columns<'_> {
    pub fn obey(&mut self, choices: &Choices) {
        let mut chosen = FxHashMap::default();
        for choice in &choices.columns {
            let columns = || self.all.iter().map(|it| &it.column);
            let found = match &choice.column {
                ColumnName::At(index, heading) => columns().find(|it| it.index == *index && it.heading == *heading),
                ColumnName::Typed(typed) => {
                    columns().find(|it| is_called(it, typed)).or_else(|| columns().find(|it| has_letters(it, typed)))
                }
            };
            if let Some(column) = found {
                // A table has one column for each field, but may have several scores.
                chosen.retain(|_, role| *role != choice.role || !matches!(role, Role::Field(_)) || role.is_score());
                chosen.insert(column.index, choice.role);
            }
        }
        let has_named_columns = self.all.iter().any(|it| it.column.role == Role::BowlerScores)
            && !chosen.values().any(|&role| role == Role::Field(Field::Bowler));
        // The first "Score" stays one when a second is said to be one too.
        let is_chosen_score = |it: &&Guessed| chosen.get(&it.column.index).is_some_and(|role| role.is_score());
        let repeats_score = self
            .all
            .iter()
            .filter(is_chosen_score)
            .any(|it| it.word == Some(Word::Field(Field::Score)) && it.doubt.is_some());
        for it in &mut self.all {
            let role = &mut it.column.role;
            if let Some(&wanted) = chosen.get(&it.column.index) {
                let keeps_role = wanted == Role::Field(Field::Score) && matches!(role, Role::Game(_));
                if !keeps_role {
                    *role = if wanted.is_score() && has_named_columns { Role::BowlerScores } else { wanted };
                }
                (it.is_chosen, it.doubt) = (true, None);
            } else if *role == Role::BowlerScores && !has_named_columns {
                (*role, it.doubt) = (Role::Field(Field::Score), it.doubt.map(|_| Role::Field(Field::Score)));
            } else if !matches!(role, Role::Kind | Role::BowlerScores)
                && chosen.values().any(|wanted| wanted == role)
                && !(repeats_score && role.is_score())
            {
                (*role, it.doubt) = (Role::Ignore, None);
            }
        }
        self.number_scores();
    }

    /// Several columns of scores are games side by side.
    fn number_scores(&mut self) {
        if self.indices(Role::is_score).len() < 2 {
            return;
        }
        let mut last: FxHashMap<Option<Evening>, usize> = FxHashMap::default();
        for it in &mut self.all {
            let last = last.entry(it.evening.clone()).or_default();
            if matches!(it.column.role, Role::Field(Field::Score))
                || matches!(it.column.role, Role::Game(number) if number == *last)
            {
                it.column.role = Role::Game(*last + 1);
            }
            if let Role::Game(number) = it.column.role {
                *last = number;
            }
        }
    }
}
