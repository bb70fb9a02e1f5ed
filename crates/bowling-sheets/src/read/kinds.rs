//! What columns such as "Game type" and "Status" say of a game.

use oraksil_bowling::{Event, Label, Scoring};

use crate::cell;

/// The letters of those cells, run together.
pub struct Kinds(String);

impl Kinds {
    fn say(&self, words: &[&str]) -> bool {
        !self.0.is_empty() && words.iter().any(|word| self.0.contains(word))
    }

    pub fn is_baker(&self) -> bool {
        self.say(&["baker", "베이커"])
    }

    pub fn is_blind(&self) -> bool {
        self.say(&["blind", "absent", "블라인드"])
    }

    pub fn is_unfinished(&self) -> bool {
        self.say(&["unfinished", "incomplete", "미완"])
    }

    pub fn scoring(&self) -> Option<Scoring> {
        if self.say(&["notap", "노탭"]) {
            Some(Scoring::NoTap)
        } else if self.say(&["currentframe", "worldbowling", "커런트"]) {
            Some(Scoring::CurrentFrame)
        } else {
            self.say(&["traditional"]).then_some(Scoring::Traditional)
        }
    }

    pub fn event(&self) -> Option<fn(Label) -> Event> {
        if self.say(&["league", "리그", "정기전"]) {
            Some(Event::League)
        } else if self.say(&["tournament", "대회", "토너먼트"]) {
            Some(Event::Tournament)
        } else {
            self.say(&["practice", "연습"]).then_some(|_| Event::Practice)
        }
    }
}

impl<'a> FromIterator<&'a str> for Kinds {
    fn from_iter<I: IntoIterator<Item = &'a str>>(cells: I) -> Self {
        let mut words: String = cells.into_iter().map(cell::fold).collect();
        words.retain(char::is_alphabetic);
        Self(words)
    }
}
