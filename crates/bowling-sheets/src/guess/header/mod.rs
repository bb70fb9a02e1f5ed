//! What the headings of a row, or of two, say when they are taken together.

mod axes;
mod frames;
mod headings;

use oraksil_bowling::sheet::{Detail, Field, Role};

use self::headings::ball;
pub use self::headings::{Headed, Header};
use crate::guess::{
    heading::Heading,
    period::Evening,
    sample::{self, has_scores},
    title,
    vocabulary::Word,
};
use crate::{cell, grid::Row};

impl Header {
    /// The row taken for headings, with the next one if they belong together. `below` are the next few rows.
    pub fn at(row: Row, below: &[Row]) -> Self {
        let alone = Self::of_row(row, below);
        let lower = below.split_first().filter(|(lower, _)| row.filled().nth(1).is_some() && !has_scores(**lower));
        let stacked =
            lower.and_then(|(&lower, below)| Some((Self::of_rows(row, lower, below)?, Self::of_row(lower, below))));
        match stacked {
            Some((stacked, lower)) if stacked.improves_on(&alone, &lower) && stacked.known() > lower.known() => stacked,
            _ => alone,
        }
    }

    /// "Frame 1" above both its columns says as much without the "1, 2" below it, which is no game all the same.
    fn improves_on(&self, upper: &Self, lower: &Self) -> bool {
        let has_parts = lower.known() > 1
            || self.find(ball(0, 1, Detail::Count)).is_some()
            || self.columns.iter().any(|it| it.evening.is_some());
        self.known() > upper.known() || (self.known() == upper.known() && has_parts)
    }

    fn of_row(row: Row, below: &[Row]) -> Self {
        Self::new(1, (0..row.width()).map(|column| Headed::new(row.get(column))).collect(), below)
    }

    /// A merged cell such as "Frame 1" or "5 March" is saved in its first column only, above the headings of its parts.
    fn of_rows(upper: Row, lower: Row, games: &[Row]) -> Option<Self> {
        let evenings = upper.filled().filter(|(_, text)| Evening::parse(text).is_some()).count();
        let heads_names = |(_, text)| Headed::new(text).word() == Some(Word::Field(Field::Bowler));
        let has_evenings = evenings > 1 || upper.filled().any(heads_names);
        let counts_up = upper.filled().filter_map(|(_, text)| cell::whole_number(text)).is_sorted();
        if !has_evenings && (!counts_up || title::date_in_row(upper).is_some()) {
            return None;
        }
        let (mut group, mut evening) = ("", None);
        let columns = (0..upper.width().max(lower.width())).map(|column| {
            let (above, below) = (upper.get(column), lower.get(column));
            if !above.is_empty() {
                (group, evening) = (above, Evening::parse(above).filter(|_| has_evenings));
            }
            let joined = Headed::new(&format!("{} {below}", cell::quote(group)));
            match (Heading::parse(below), joined.heading) {
                _ if below.is_empty() => Headed::new(above),
                (_, Some(Heading::Role(_))) if evening.is_none() => joined,
                (Some(Heading::Number(number) | Heading::Role(Role::Game(number))), _) if evening.is_some() => {
                    Headed { heading: Some(Heading::Role(Role::Game(number))), evening: evening.clone(), ..joined }
                }
                _ => Headed::new(below),
            }
        });
        let mut header = Self::new(2, columns.collect(), games);
        header.find_bowlers_over_games(upper);
        Some(header)
    }

    fn new(height: usize, mut columns: Vec<Headed>, below: &[Row]) -> Self {
        let games = sample::first_games(below);
        columns.resize(columns.len().max(1), Headed::default());
        let mut header = Self { height, columns };
        header.find_first_and_last();
        header.explain_numbers(&games);
        header.spread_frames();
        header.find_evenings(&games);
        header.explain_blanks(if games.is_empty() { below } else { &games });
        header.find_bowlers(&games);
        header
    }
}
