//! The browser's services, each behind a few plain functions.

pub mod clock;
pub mod events;
pub mod files;
pub mod random;
pub mod shelf;
pub mod shell;
pub mod sound;
pub mod storage;
pub mod worker;
