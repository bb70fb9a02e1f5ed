//! Two sides, each hunting the other's secret.

use serde::{Deserialize, Serialize};

use crate::{Code, Game, InvalidCode, Origin, Refusal, Rules, Score, Status};

/// The sides guess in turn, and an inning is always played out, so going first is no advantage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[Game; 2]", into = "[Game; 2]")]
pub struct Duel {
    games: [Game; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Winner(Side),
    Draw,
}

/// How well the computer duels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// Remembers only its last two scores.
    Rookie,
    /// Guesses any secret that is still possible.
    Regular,
    /// Follows the coach.
    Ace,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl Duel {
    /// `secrets` are the ones that the first and the second side keep.
    ///
    /// # Errors
    /// A secret does not fit the rules.
    pub fn new(rules: Rules, secrets: [Code; 2]) -> Result<Self, InvalidCode> {
        let hunt = |secret| Game::new(rules, secret, Origin::Chosen);
        Ok(Self { games: [hunt(secrets[1])?, hunt(secrets[0])?] })
    }

    pub const fn rules(&self) -> Rules {
        self.games[0].rules()
    }

    /// The guesses that `side` has made at the other's secret.
    pub const fn game(&self, side: Side) -> &Game {
        &self.games[side as usize]
    }

    /// Who guesses next, unless the duel is over.
    pub fn at_bat(&self) -> Option<Side> {
        let side = if self.is_mid_inning() { Side::Second } else { Side::First };
        self.ending().is_none().then_some(side)
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.games.each_ref().map(Game::status) {
            [Status::GaveUp, _] => Some(Ending::Winner(Side::Second)),
            [_, Status::GaveUp] => Some(Ending::Winner(Side::First)),
            _ if self.is_mid_inning() => None,
            [Status::Playing, Status::Playing] => None,
            [first, second] if first == second => Some(Ending::Draw),
            [Status::Won, _] | [Status::Playing | Status::OutOfInnings, Status::ThreeOuts] => {
                Some(Ending::Winner(Side::First))
            }
            _ => Some(Ending::Winner(Side::Second)),
        }
    }

    /// Whether the first side has hit, so that the second has one guess left to draw.
    pub fn is_last_chance(&self) -> bool {
        self.ending().is_none() && self.games[0].status() == Status::Won
    }

    fn is_mid_inning(&self) -> bool {
        self.games[0].tries() > self.games[1].tries()
    }

    /// Takes a guess from the side at bat.
    ///
    /// # Errors
    /// As for [`Game::guess`].
    pub fn guess(&mut self, guess: Code) -> Result<Score, Refusal> {
        let side = self.at_bat().ok_or(Refusal::Over)?;
        self.games[side as usize].guess(guess)
    }

    /// Does nothing once the duel is over, or to a side that has already found the secret or lost.
    pub fn concede(&mut self, side: Side) {
        if self.ending().is_none() {
            self.games[side as usize].give_up();
        }
    }
}

impl From<Duel> for [Game; 2] {
    fn from(duel: Duel) -> Self {
        duel.games
    }
}

impl TryFrom<[Game; 2]> for Duel {
    type Error = &'static str;

    fn try_from(games: [Game; 2]) -> Result<Self, Self::Error> {
        let [first, second] = &games;
        let in_step =
            first.rules() == second.rules() && matches!(first.tries().checked_sub(second.tries()), Some(0 | 1));
        if in_step { Ok(Self { games }) } else { Err("the two sides of a duel do not match") }
    }
}
