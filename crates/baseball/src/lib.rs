//! The rules of number baseball.
//!
//! ```
//! use oraksil_baseball::{Game, Origin, Rules, Status};
//!
//! let rules = Rules::default();
//! let mut game = Game::new(rules, rules.parse("713")?, Origin::Random)?;
//! let score = game.guess(rules.parse("1 2 3")?)?;
//! assert_eq!((score.strikes(), score.balls()), (1, 1));
//! game.guess(rules.parse("713")?)?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod advice;
pub mod by_link;
mod challenge;
mod clues;
mod code;
mod daily;
mod deduction;
mod duel;
mod fact;
mod game;
pub mod learn;
mod memo;
mod rules;
mod score;
mod tally;
mod typed;

pub use challenge::{Challenge, InvalidChallenge};
pub use clues::{Clues, Contradiction, InvalidClue, Turn};
pub use code::{Code, Digit, InvalidCode};
pub use daily::Day;
pub use deduction::{Argument, Count, Deduction, Deductions};
pub use duel::{Duel, Ending, Side, Strength};
pub use fact::Fact;
pub use game::{Game, Origin, Refusal, Status};
pub use memo::{Mark, MemoPad};
pub use rules::{InvalidRules, Rules, Zero};
pub use score::{InvalidScore, Score};
pub use tally::Tally;
