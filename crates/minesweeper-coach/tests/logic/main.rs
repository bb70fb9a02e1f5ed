//! Hints, no-guess boards and reviews, against a solver that shares no code with the coach.

mod hints;
mod no_guess;
mod reference;
mod review;
