//! What the coach has to say. The types live here so that a screen can show advice without linking a solver.

mod budget;
mod clicks;
mod error;
mod hint;
mod insights;
mod review;
mod steps;

pub use budget::{Expense, TimeBudget};
pub use clicks::{FewestClicks, LostClick};
pub use error::{NoGuessError, OddsError};
pub use hint::{Finding, Guess, Hint, Need, Pattern, Proof, Reason};
pub use insights::{Comparison, Insight, Rate, TimedGame};
pub use review::{Headline, Hesitation, JudgedMove, Moment, Review, Verdict};
pub use steps::{HintStep, HintSteps};
