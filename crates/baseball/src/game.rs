//! One player's hunt for one secret.

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Clues, Code, Day, InvalidCode, Rules, Score, Turn};

/// A secret and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Game {
    rules: Rules,
    secret: Code,
    origin: Origin,
    guesses: Vec<Code>,
    gave_up: bool,
    helped: bool,
}

/// Where a secret came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Random,
    Daily(Day),
    /// A person picked it, for a challenge or a duel.
    Chosen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    GaveUp,
    OutOfInnings,
    ThreeOuts,
}

/// Why a guess was not taken. It costs no try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Invalid(#[from] InvalidCode),
    /// `inning` counts from 1.
    #[error("this guess was already made")]
    AlreadyGuessed { inning: usize, turn: Turn },
    #[error("the game is over")]
    Over,
}

impl Game {
    /// # Errors
    /// The secret does not fit the rules.
    pub fn new(rules: Rules, secret: Code, origin: Origin) -> Result<Self, InvalidCode> {
        Ok(Self::start(rules, rules.check(secret)?, origin))
    }

    pub fn random(rules: Rules, rng: &mut impl Rng) -> Self {
        Self::start(rules, rules.random_code(rng), Origin::Random)
    }

    pub fn daily(day: Day) -> Self {
        Self::start(Rules::DAILY, day.secret(), Origin::Daily(day))
    }

    pub(crate) const fn start(rules: Rules, secret: Code, origin: Origin) -> Self {
        Self { rules, secret, origin, guesses: Vec::new(), gave_up: false, helped: false }
    }

    pub const fn rules(&self) -> Rules {
        self.rules
    }

    pub const fn origin(&self) -> Origin {
        self.origin
    }

    pub const fn secret(&self) -> Code {
        self.secret
    }

    pub fn tries(&self) -> usize {
        self.guesses.len()
    }

    pub fn turns(&self) -> impl ExactSizeIterator<Item = Turn> {
        self.guesses.iter().map(|&guess| Turn { guess, score: guess.score(self.secret) })
    }

    pub fn outs(&self) -> usize {
        self.turns().filter(|turn| turn.score == Score::OUT).count()
    }

    /// How many more guesses the rules allow, if they set a limit.
    pub fn innings_left(&self) -> Option<usize> {
        self.rules.innings().map(|limit| limit - self.tries())
    }

    pub fn clues(&self) -> Clues {
        Clues { rules: self.rules, turns: self.turns().collect() }
    }

    pub fn status(&self) -> Status {
        if self.guesses.last() == Some(&self.secret) {
            Status::Won
        } else if self.gave_up {
            Status::GaveUp
        } else if self.rules.has_three_outs() && self.outs() >= Rules::OUTS {
            Status::ThreeOuts
        } else if self.innings_left() == Some(0) {
            Status::OutOfInnings
        } else {
            Status::Playing
        }
    }

    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Whether the coach was asked before the game ended, which makes it practice.
    pub const fn was_helped(&self) -> bool {
        self.helped
    }

    /// # Errors
    /// The game is over, or the guess breaks the rules or was made before.
    pub fn guess(&mut self, guess: Code) -> Result<Score, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        let score = self.rules.check(guess)?.score(self.secret);
        if let Some(index) = self.guesses.iter().position(|&earlier| earlier == guess) {
            return Err(Refusal::AlreadyGuessed { inning: index + 1, turn: Turn { guess, score } });
        }
        self.guesses.push(guess);
        Ok(score)
    }

    /// Does nothing once the game is over.
    pub fn give_up(&mut self) {
        self.gave_up |= !self.is_over();
    }

    /// Notes that the coach was asked. Does nothing once the game is over.
    pub fn take_help(&mut self) {
        self.helped |= !self.is_over();
    }
}

/// A stored game is played again, so that it obeys the rules whatever the bytes were.
#[derive(Deserialize)]
struct Unchecked {
    rules: Rules,
    secret: Code,
    origin: Origin,
    guesses: Vec<Code>,
    gave_up: bool,
    helped: bool,
}

impl TryFrom<Unchecked> for Game {
    type Error = Refusal;

    fn try_from(stored: Unchecked) -> Result<Self, Refusal> {
        let Unchecked { rules, secret, origin, guesses, gave_up, helped } = stored;
        let mut game = Self { helped, guesses: Vec::with_capacity(guesses.len()), ..Self::new(rules, secret, origin)? };
        for guess in guesses {
            game.guess(guess)?;
        }
        if gave_up {
            game.give_up();
        }
        Ok(game)
    }
}
