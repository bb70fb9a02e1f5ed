//! A player's Glicko-2 rating. Each puzzle is one game against an opponent with the puzzle's rating.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Low, so that a newcomer's first puzzles are easy. A strong player leaves it behind within a few.
const START: f64 = 600.0;
/// A puzzle's rating comes from a formula and not from play, so it is taken as this uncertain.
const PUZZLE_DEVIATION: f64 = 100.0;
const PROVISIONAL_DEVIATION: f64 = 110.0;
const LOWEST: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Self {
        Self(Glicko2Rating { rating: START, ..Glicko2Rating::new() })
    }
}

impl Rating {
    #[must_use]
    pub fn after(self, puzzle_rating: u16, solved: bool) -> Self {
        let puzzle =
            Glicko2Rating { rating: puzzle_rating.into(), deviation: PUZZLE_DEVIATION, ..Glicko2Rating::new() };
        let outcome = if solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, _) = glicko2(&self.0, &puzzle, &outcome, &Glicko2Config::new());
        Self(Glicko2Rating { rating: player.rating.max(LOWEST), ..player })
    }

    pub fn points(self) -> u16 {
        self.0.rating.round() as u16
    }

    /// Whether too few puzzles have been played for the points to be trusted.
    pub fn is_provisional(self) -> bool {
        self.0.deviation > PROVISIONAL_DEVIATION
    }
}
