//! A column of an evening's table: how its cells are written, and how typed text is entered in them.

use oraksil_bowling::{Grid, GridError, Outcome, Points, Row, Subject};
use oraksil_text::bowling::{club as text, setup};
use oraksil_web::lang;

use crate::fields::written;

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Team,
    Average,
    Handicap,
    Game(u16),
}

impl Column {
    pub fn heading(self) -> String {
        match self {
            Self::Team => setup::team(lang()).into(),
            Self::Average => text::short_average(lang()).into(),
            Self::Handicap => text::short_handicap(lang()).into(),
            Self::Game(number) => text::game(lang(), number),
        }
    }

    pub fn text(self, row: &Row) -> String {
        match self {
            Self::Team => row.team.to_string(),
            Self::Average => written(row.average),
            Self::Handicap => written(row.handicap),
            Self::Game(number) => row.game(number).map_or_else(String::new, |game| {
                format!("{}{}", if game.outcome == Outcome::Blind { "B" } else { "" }, game.pins)
            }),
        }
    }

    pub fn enter(self, grid: &mut Grid, subject: &Subject, typed: &str) -> Result<(), GridError> {
        let points = || (!typed.trim().is_empty()).then(|| typed.parse::<Points>()).transpose();
        match self {
            Self::Team => grid.set_team(subject, &typed.parse()?),
            Self::Average => grid.set_average(subject, points()?),
            Self::Handicap => grid.set_handicap(subject, points()?),
            Self::Game(number) => grid.set_score(subject, number, typed.parse()?)?,
        }
        Ok(())
    }
}
