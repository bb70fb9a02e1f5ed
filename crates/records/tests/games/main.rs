//! The store, and what each game keeps in it.

mod baseball;
mod bowling;
mod bowling_club;
mod handover;
mod learn;
mod minesweeper;
mod progress;
mod qna;
mod releases;
mod standing;
mod store;
mod support;
mod today;
