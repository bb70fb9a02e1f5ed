//! A row's cells, by what they hold.

use std::borrow::Cow;

use oraksil_bowling::{
    Label,
    sheet::{Fault, Field},
};

use super::layout::Layout;
use crate::{cell, grid::Row};

#[derive(Clone, Copy)]
pub struct Cells<'a> {
    pub layout: &'a Layout,
    pub row: Row<'a>,
}

impl<'a> Cells<'a> {
    pub fn get(self, field: Field) -> &'a str {
        let written = |field| self.row.get(self.layout.column(field));
        let parts = || cell::name_and_points(written(Field::Bowler));
        match field {
            Field::Bowler if self.layout.handicap_in_name => parts().map_or(written(field), |(name, _)| name),
            Field::Handicap if self.layout.handicap_in_name => parts().map_or(written(field), |(_, points)| points),
            _ => written(field),
        }
    }

    /// Whether the row is one of our own export, where every row is a game and says all there is to say.
    pub fn is_exported(self) -> bool {
        !self.get(Field::Card).is_empty()
    }

    /// The date, from its own column or from those of year, month and day.
    pub fn date(self) -> Cow<'a, str> {
        let parts = [Field::Year, Field::Month, Field::Day].map(|field| self.get(field));
        let has_time_only = self.get(Field::Time).len() <= "오후 12:00:00".len();
        match self.get(Field::Date) {
            date if self.layout.column(Field::Date).is_some() => date.into(),
            _ if !parts.contains(&"") => parts.join(" ").into(),
            _ if parts[2].len() > 2 && parts[2].contains(|c: char| c.is_ascii_digit()) => parts[2].into(),
            _ if has_time_only => "".into(),
            _ => self.get(Field::Time).into(),
        }
    }

    /// Which game of the series the row is.
    pub fn game_number(self) -> Option<u16> {
        cell::ordinal(self.get(Field::GameNumber))
    }

    /// A cell as a note.
    pub fn label(self, cell: &str) -> Result<Label, Fault> {
        if cell.is_empty() {
            return Ok(Label::default());
        }
        let mut labels = self.layout.labels.borrow_mut();
        match labels.get(cell) {
            Some(label) => Ok(label.clone()),
            None => cell::label(cell).inspect(|label| _ = labels.insert(cell.into(), label.clone())),
        }
    }

    pub fn name(self) -> Result<Label, Fault> {
        match [Field::Bowler, Field::GivenName, Field::FamilyName].map(|field| self.get(field)) {
            [name, "", ""] => self.label(name).and_then(cell::without_spacing),
            ["", given, family] => cell::name(format!("{given} {family}").trim()),
            [name, "", family] if family.starts_with(cell::is_hangul) && name.chars().count() <= 2 => {
                cell::name(&format!("{family}{name}"))
            }
            [name, "", family] if !name.contains(family) => cell::name(&format!("{name} {family}")),
            [name, ..] => cell::name(name),
        }
    }
}
