//! What the coach has to say. The types live here so that a screen can show advice without linking a solver.

mod budget;
mod clicks;
mod deduction;
mod error;
mod hint;
mod insights;
mod loss;
mod mark;
mod outlook;
mod review;
mod steps;

pub use budget::{Expense, TimeBudget};
pub use clicks::{FewestClicks, LostClick};
pub use deduction::{Deduction, Rule};
pub use error::{NoGuessError, OddsError};
pub use hint::{Certainties, Finding, Guess, Hint, Need, Pattern, Proof, Reason};
pub use insights::{Comparison, Insight, Rate, TimedGame};
pub use loss::Loss;
pub use mark::Mark;
pub use outlook::{Candidate, Outlook};
pub use review::{GuessComparison, Headline, Hesitation, JudgedMove, Moment, Review, Verdict};
pub use steps::{HintStep, HintSteps, Reasons};
