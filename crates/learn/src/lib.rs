//! Progress through lessons and puzzles, for any game: a rating, a rush and spaced practice.
//!
//! Only what the player did is stored, as a list of [`Activity`]. Everything else is worked out from that list, so
//! two devices' progress is merged by joining their lists.
//!
//! ```
//! use oraksil_learn::{Activity, Progress, Rating};
//!
//! let progress: Progress = [Activity::Puzzle { rating: 900, solved: true }].into_iter().collect();
//! assert!(progress.rating().points() > Rating::default().points());
//! ```

mod outcome;
mod progress;
mod rating;
mod rush;
mod schedule;

pub use outcome::Outcome;
pub use progress::{Activity, Progress};
pub use rating::Rating;
pub use rush::Rush;
pub use schedule::Schedule;
