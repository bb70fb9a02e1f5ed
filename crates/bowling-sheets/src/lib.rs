//! Bowling games to and from spreadsheets.
