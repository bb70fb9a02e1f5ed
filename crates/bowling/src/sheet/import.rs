//! What importing a file would change.

use serde::{Deserialize, Serialize};

use super::problems::Report;
use crate::{Card, Entrant, League, Roster, Score};

/// What a file is matched with.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    pub roster: Roster,
    pub cards: Vec<Card>,
    pub leagues: Vec<League>,
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Import {
    pub new_cards: Vec<Card>,
    /// The place of a card in [`Stored::cards`], and what it becomes. `None` if all its games have moved to others.
    pub changed_cards: Vec<(usize, Option<Card>)>,
    /// The roster with the new bowlers at its end.
    pub roster: Roster,
    pub new_bowlers: usize,
    /// The leagues that are new, or have new starting averages.
    pub leagues: Vec<League>,
    /// The places in evenings' line-ups that are new, or have a new average.
    pub entrants: Vec<Entrant>,
    /// Those in evenings that the bowler's games have moved from.
    pub withdrawn: Vec<Entrant>,
    pub new_games: usize,
    pub corrected_games: usize,
    /// How many of the file's games are already stored, and stay as they are.
    pub known_games: usize,
    /// How many games get a handicap from their league's rules, since the file has none.
    pub handicapped_games: usize,
    /// The stored games that the file has otherwise.
    pub corrections: Vec<Correction>,
    /// The saved name and the file's, of each bowler whose games it has under another.
    pub renamed: Vec<(String, String)>,
    /// Whether an evening is so like a stored one that it may be the same, though no date says so.
    pub resembles_stored: bool,
    pub report: Report,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Correction {
    pub bowler: String,
    pub day: Option<i32>,
    pub game: u16,
    /// The two are equal if only the date, team, handicap, average or league differs.
    pub before: Score,
    pub after: Score,
}

impl Import {
    /// Whether the person must say what becomes of the changed games. Until then, the plan is to correct them.
    pub fn has_changed_games(&self) -> bool {
        self.resembles_stored || !self.corrections.is_empty() || !self.renamed.is_empty()
    }

    /// Whether the file has nothing that is not stored.
    pub fn is_all_known(&self) -> bool {
        self.new_games + self.new_bowlers + self.leagues.len() + self.entrants.len() == 0 && !self.has_changed_games()
    }
}
