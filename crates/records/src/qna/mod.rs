//! The Q&A board: its events, who is using it, and what they have typed but not posted.

mod drafts;
mod frozen;

pub use drafts::{DRAFTS, Draft, PROFILE, Purpose, drafts, save_draft};
use oraksil_qna::{Board, Event};

use crate::{Log, Records, v1::Source};

/// Only ever appended to. [`Board::replay`] makes sense of any union of these.
pub const EVENTS: Log<Event> = Log::with_older("qna", &[Source::PLAIN_LOG]);

pub fn board(records: &Records) -> Board {
    Board::replay(records.read(&EVENTS).into_iter().map(|entry| entry.value))
}

/// Stores an event and applies it.
pub fn record(records: &Records, board: &mut Board, event: Event) {
    records.append(&EVENTS, &event);
    board.apply(event);
}
