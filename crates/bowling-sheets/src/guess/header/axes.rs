//! What else may head the columns: evenings, bowlers, or nothing at all.

use oraksil_bowling::sheet::{Field, Role};

use super::headings::{Headed, Header};
use crate::guess::{
    heading::Heading,
    period::Evening,
    sample::{self, is_name},
    sums,
    vocabulary::Word,
};
use crate::{cell, date, grid::Row};

impl Header {
    /// A season's sheet has a column for each evening, or several under one merged heading.
    pub fn find_evenings(&mut self, games: &[Row]) {
        if self.headings().any(|(_, heading)| matches!(heading, Heading::Role(Role::Game(_)))) {
            return;
        }
        // "3/2" is also how a ball is headed.
        let is_open = |column: &Headed| column.word().is_none() && column.text.contains(char::is_numeric);
        let found: Vec<_> =
            self.columns.iter().map(|it| is_open(it).then(|| Evening::with_heading(&it.text))?).collect();
        if !found.iter().enumerate().any(|(column, found)| found.is_some() && sample::has_bowled(games, column)) {
            return;
        }
        let mut last: Option<(Evening, usize)> = None;
        for (index, (column, found)) in self.columns.iter_mut().zip(found).enumerate() {
            let next = |evening: Evening| match &last {
                Some((before, number)) if *before == evening => (evening, number + 1),
                _ => (evening, 1),
            };
            last = match found {
                Some((evening, Some(Heading::Role(Role::Game(number))))) => Some((evening, number)),
                Some((evening, None | Some(Heading::Word(Word::Field(Field::Score), _)))) => Some(next(evening)),
                None if column.text.is_empty() && sample::holds_only_games(games, index) => {
                    last.clone().map(|(evening, _)| next(evening))
                }
                _ => None,
            };
            if let Some((evening, number)) = last.clone() {
                (column.heading, column.evening) = (Some(Heading::Role(Role::Game(number))), Some(evening));
            }
        }
    }

    /// A family's sheet has a row for each game and a column for each of them: "Date, Mina, Joon".
    pub fn find_bowlers(&mut self, games: &[Row]) {
        let has = |fields: &[Field]| fields.iter().any(|&field| self.has(Word::Field(field)));
        if self.headings().any(|(_, heading)| heading.word().is_none())
            || !has(&[Field::Date, Field::GameNumber, Field::Week])
            || has(&[Field::Bowler, Field::Score, Field::Marks])
        {
            return;
        }
        let could_be_name =
            |Headed { text, heading, .. }: &Headed| heading.is_none() && is_name(text) && !sums::is_label(text);
        let is_away = |column: usize| games.iter().all(|row| cell::is_not_bowled(row.get(column)));
        let names = (0..self.columns.len()).filter(|&column| could_be_name(&self.columns[column]));
        let names: Vec<_> = names.filter(|&column| sample::has_bowled(games, column) || is_away(column)).collect();
        // A total that is not the sum of those columns is the score of the sheet's one bowler.
        let is_total = |column: &Headed| matches!(column.word(), Some(Word::Field(Field::Total) | Word::Pins));
        let total = self.columns.iter().position(is_total).filter(|&total| sample::has_numbers_of_pins(games, total));
        if names.iter().any(|&column| sample::has_bowled(games, column))
            && total.is_none_or(|total| games.iter().any(|&row| sample::adds_up(row, &names, total)))
        {
            names.into_iter().for_each(|column| self.columns[column].heading = Some(Heading::Role(Role::BowlerScores)));
        }
    }

    /// With no column of names, each bowler's name may be merged over their "Game 1, Game 2".
    pub fn find_bowlers_over_games(&mut self, upper: Row) {
        let is_first_game = |column: usize| self.columns[column].heading == Some(Heading::Role(Role::Game(1)));
        let is_name = |text: &str| is_name(text) && Heading::parse(text).is_none();
        let names = upper.filled().filter(|&(column, text)| is_first_game(column) && is_name(text)).count();
        if names < 2 || self.names_bowlers() {
            return;
        }
        let mut name = "";
        for (index, column) in self.columns.iter_mut().enumerate() {
            name = Some(upper.get(index)).filter(|text| !text.is_empty()).unwrap_or(name);
            if matches!(column.heading, Some(Heading::Role(Role::Game(_)))) {
                *column = Headed { heading: Some(Heading::Role(Role::BowlerScores)), ..Headed::new(name) };
            }
        }
    }

    /// "First" and "Last" are names only together.
    pub fn find_first_and_last(&mut self) {
        let headed = |word| self.columns.iter().position(|column| column.text.eq_ignore_ascii_case(word));
        if let (Some(first), Some(last)) = (headed("first"), headed("last")) {
            self.set(first, Field::GivenName);
            self.set(last, Field::FamilyName);
        }
    }

    /// The columns of dates, games and names are often left without a heading.
    pub fn explain_blanks(&mut self, games: &[Row]) {
        let Some(first) = games.first() else { return };
        let is_lead = |column: &&Headed| {
            column.heading.is_none() || column.word().is_some_and(|word| word != Word::Field(Field::Score))
        };
        for column in 0..self.columns.iter().take_while(is_lead).count() {
            let cell = first.get(column);
            let field = match Heading::parse(cell) {
                // "구분" and "Type" say no more than a blank does.
                Some(Heading::Role(Role::Game(_))) if self.columns[column].word() == Some(Word::Kind) => {
                    Field::GameNumber
                }
                _ if cell.is_empty() || !self.columns[column].text.is_empty() || cell::number(cell).is_some() => {
                    continue;
                }
                Some(Heading::Role(Role::Game(_))) => Field::GameNumber,
                _ if date::is_date(cell) => Field::Date,
                _ if !self.names_bowlers() && games.iter().any(|row| is_name(row.get(column))) => Field::Bowler,
                _ => continue,
            };
            if !self.has(Word::Field(field)) {
                self.set(column, field);
            }
        }
    }
}
