//! What a bowler needs now, how they have been bowling, and what to practise.

mod aim;
mod filter;
mod leaves;
mod need;
mod practice;
mod ratio;
mod statistics;

pub use aim::Aim;
pub use filter::Filter;
pub use leaves::Leave;
pub use need::{Need, Step};
pub use practice::{Practice, SpareKind, Spares};
pub use ratio::Ratio;
pub use statistics::{SeriesTotal, Statistics};
