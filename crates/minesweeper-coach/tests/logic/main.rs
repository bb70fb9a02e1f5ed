//! Hints, no-guess boards and reviews, against a solver that shares no code with the coach.

mod budget;
mod clicks;
mod drill;
mod hints;
mod no_guess;
mod puzzles;
mod reference;
mod review;
