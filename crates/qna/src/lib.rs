//! The rules of a small question and answer board.
