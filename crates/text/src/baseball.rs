//! Messages: baseball.
