//! What the coach has to say. The types live here so that a screen can show advice without linking a solver.

mod error;
mod hint;
mod review;
mod steps;

pub use error::{NoGuessError, OddsError};
pub use hint::{Finding, Guess, Hint, Need, Pattern, Proof, Reason};
pub use review::{Headline, Hesitation, JudgedMove, Moment, Review, Verdict};
pub use steps::{HintStep, HintSteps};
