//! Optimal play at number baseball.
