//! A table's headings, as written and as understood.

use oraksil_bowling::{
    FRAMES,
    sheet::{Detail, Field, Role},
};

use crate::cell;
use crate::guess::{heading::Heading, period::Evening, vocabulary::Word};

#[derive(Clone, Default)]
pub struct Header {
    /// How many rows it takes up: none, one or two.
    pub height: usize,
    pub columns: Vec<Headed>,
}

/// A column's heading, as written and as understood.
#[derive(Clone, Default)]
pub struct Headed {
    pub text: String,
    pub heading: Option<Heading>,
    pub evening: Option<Evening>,
}

impl Headed {
    pub fn new(text: &str) -> Self {
        Self { text: cell::quote(text), heading: Heading::parse(text), evening: None }
    }

    pub fn word(&self) -> Option<Word> {
        self.heading.and_then(Heading::word)
    }
}

pub const fn ball(frame: usize, ball: usize, detail: Detail) -> Heading {
    Heading::Role(Role::Ball { frame, ball, detail })
}

impl Header {
    /// How much of it is understood.
    pub fn known(&self) -> usize {
        let understood = self.columns.iter().filter(|column| column.heading.is_some() && !column.text.is_empty());
        let says_two_things = |column: &Headed| {
            column.evening.is_some() || (self.height > 1 && column.heading == Some(Heading::Role(Role::BowlerScores)))
        };
        understood.map(|column| 1 + usize::from(says_two_things(column))).sum()
    }

    /// Whether it heads a table of games or of members.
    pub fn heads_table(&self) -> bool {
        let lists_members = self.names_bowlers() && (self.has(Word::Mean) || self.has(Word::Field(Field::Average)));
        lists_members
            || (self.names_bowlers() && self.has(Word::GameCount) && self.has(Word::Series))
            || self.headings().any(|(_, heading)| match heading {
                Heading::Word(Word::Field(field), _) => matches!(field, Field::Score | Field::Total | Field::Marks),
                Heading::Word(word, _) => matches!(word, Word::Pins | Word::FrameNumber),
                Heading::Role(Role::Ball { frame, detail, .. }) => frame == FRAMES - 1 && detail == Detail::Count,
                Heading::Role(Role::Frame(frame) | Role::FrameScore(frame)) => frame == FRAMES - 1,
                Heading::Role(role) => role.holds_games(),
                Heading::Number(_) => false,
            })
    }

    pub fn has(&self, word: Word) -> bool {
        self.columns.iter().any(|column| column.word() == Some(word))
    }

    pub fn names_bowlers(&self) -> bool {
        let fields = [Field::Bowler, Field::GivenName, Field::FamilyName, Field::BoardName];
        fields.into_iter().any(|field| self.has(Word::Field(field))) || self.find(ball(0, 0, Detail::Bowler)).is_some()
    }

    pub fn headings(&self) -> impl Iterator<Item = (usize, Heading)> {
        self.columns.iter().enumerate().filter_map(|(column, headed)| Some((column, headed.heading?)))
    }

    pub fn find(&self, wanted: Heading) -> Option<usize> {
        self.headings().find_map(|(column, heading)| (heading == wanted).then_some(column))
    }

    pub fn set(&mut self, column: usize, field: Field) {
        self.columns[column].heading = Some(Heading::Word(Word::Field(field), 0));
    }
}
