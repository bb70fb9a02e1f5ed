//! Bowling.

mod refusals;
