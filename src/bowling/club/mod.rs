//! Running a club: its evenings, its season table and its rules.

pub mod evening;
mod gradual;
mod picture;
mod rules;
pub mod season;
pub mod start;
mod tables;
