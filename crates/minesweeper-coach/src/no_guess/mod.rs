//! Boards that logic alone can clear.

mod daily;
mod deal;
mod dice;
mod draft;
mod repair;
mod trial;

pub use daily::daily;
pub use deal::deal_no_guess;
