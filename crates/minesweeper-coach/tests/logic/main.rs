//! Hints, no-guess boards and reviews, against a solver that shares no code with the coach.

mod any_total;
mod budget;
mod clicks;
mod deductions;
mod drill;
mod hints;
mod no_guess;
mod outlook;
mod puzzles;
mod reference;
mod review;
