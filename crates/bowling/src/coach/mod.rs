//! What a bowler needs now, how they have been bowling, and what to practise.

mod filter;
mod leaves;
mod need;
mod ratio;
mod statistics;

pub use filter::{Filter, Subject};
pub use leaves::Leave;
pub use need::{Need, Step};
pub use ratio::Ratio;
pub use statistics::{SeriesTotal, Statistics};
