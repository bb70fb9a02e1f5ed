//! Boards that logic alone can clear.

mod daily;
mod deal;
mod dice;
mod draft;
mod graded;
mod repair;
mod trial;

pub use daily::daily;
pub use deal::deal_no_guess;
pub use graded::deal_graded;
