//! Whole files, from their bytes to what they add to the records.

mod choices;
mod clubs;
mod corrections;
mod inputs;
mod layouts;
mod outside_data;
mod refusals;
mod round_trip;
mod support;
