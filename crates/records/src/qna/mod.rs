//! The Q&A board: its events, who is using it, and what they have typed but not posted.

mod drafts;
mod exhibit;
mod frozen;
mod link;

pub use drafts::{DRAFTS, Draft, PROFILE, Purpose, drafts, save_draft};
pub use exhibit::Exhibit;
pub use link::{LONGEST_TOKEN, pack_thread, unpack_thread};
use oraksil_qna::{Board, Event};

use crate::{Entry, Log, Records, StoreError, v1::Source};

/// Only ever appended to. [`Board::replay`] makes sense of any union of these.
pub const EVENTS: Log<Event> = Log::with_older("qna", &[Source::PLAIN_LOG]);

pub fn board(records: &Records) -> Board {
    board_of(records.read(&EVENTS))
}

/// For a caller that has read [`EVENTS`] itself.
pub fn board_of(events: Vec<Entry<Event>>) -> Board {
    Board::replay(events.into_iter().map(|entry| entry.value))
}

/// Stores an event and applies it.
pub fn record(records: &Records, board: &mut Board, event: Event) {
    records.append(&EVENTS, &event);
    board.apply(event);
}

/// Stores all of the events and applies them, or none if they will not fit.
///
/// # Errors
/// Nothing was changed.
pub fn record_all(records: &Records, board: &mut Board, events: Vec<Event>) -> Result<(), StoreError> {
    let mut batch = records.batch();
    events.iter().for_each(|event| batch.append(&EVENTS, event));
    batch.write_whole()?;
    events.into_iter().for_each(|event| board.apply(event));
    Ok(())
}
