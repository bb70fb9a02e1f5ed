//! How much work a board is, and how well a game did that work.

mod performance;
mod summary;
mod survey;
mod zini;

pub use performance::Performance;
pub use summary::{Difficulty, Summary};
pub use survey::Survey;
