//! The rules of number baseball.
