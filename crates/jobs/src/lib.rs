//! What the Oraksil page may ask of its workers.
//!
//! A request crosses as its name and its postcard bytes. Both sides always come from the same release, so nothing
//! here is a stored format.

mod latest;

pub mod baseball;
pub mod board_files;
pub mod bowling;
pub mod minesweeper;
pub mod picture;
pub mod puzzles;
pub mod review;

use serde::{Serialize, de::DeserializeOwned};

pub use latest::{Arrival, Latest};

/// A request, and the type of its answer.
pub trait Job: Serialize + DeserializeOwned {
    type Answer: Serialize + DeserializeOwned;
    /// The program in `crates/worker` that answers it. A `/` and a name after that ask for a second worker running it.
    const WORKER: &'static str;
    const NAME: &'static str;
}

/// Declares the jobs of one worker: `jobs!("baseball-worker": Advise => Advice, Review => GameReview);`
#[macro_export]
macro_rules! jobs {
    ($worker:literal: $($request:ident => $answer:ty),+ $(,)?) => {
        $(impl $crate::Job for $request {
            type Answer = $answer;
            const WORKER: &'static str = $worker;
            const NAME: &'static str = stringify!($request);
        })+
    };
}
