//! Messages: bowling.
