//! Optimal play at number baseball: the fewest guesses in total over all secrets, where any code may be guessed.
//!
//! ```
//! use oraksil_baseball::{Clues, Rules, Turn};
//! use oraksil_baseball_coach::{Effort, advise};
//!
//! let rules = Rules::default();
//! let mut clues = Clues::new(rules);
//! clues.push(Turn { guess: rules.parse("123")?, score: rules.parse_score("1S1B")? })?;
//! let advice = advise(&clues, Effort::QUICK)?;
//! assert_eq!(advice.secrets.len(), 36);
//! assert!(advice.best.exact);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod argument;
mod book;
mod deduce;
mod limits;
mod opponent;
mod plan;
mod position;
mod puzzle;
mod review;
mod scan;
mod search;
mod space;
mod split;
mod strategy;
mod symmetry;

pub use book::{book, book_breadth, books};
pub use deduce::deduce;
pub use opponent::opponent_guess;
pub use plan::{Progress, plan};
pub use position::{Effort, advise};
pub use puzzle::{pose, puzzle};
pub use review::review;
pub use search::Breadth;
pub use strategy::Strategy;
