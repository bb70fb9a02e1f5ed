//! The Q&A board: its events, who is using it, and what they have typed but not posted.

use oraksil_qna::{Board, Event, PostId};
use serde::{Deserialize, Serialize};

use crate::{Log, Records, Setting, Slot};

/// Only ever appended to. [`Board::replay`] makes sense of any union of these.
pub const EVENTS: Log<Event> = Log::new("qna", 1);
/// The name of the profile last used.
pub static PROFILE: Setting<String> = Setting::new("qna-profile", String::new());
/// The most recently typed first.
const DRAFTS: Slot<Vec<(Option<PostId>, Draft)>> = Slot::new("qna-drafts", 1);
const MOST_DRAFTS: usize = 20;

pub fn board(records: &Records) -> Board {
    Board::replay(records.read(&EVENTS).into_iter().map(|entry| entry.value))
}

/// Stores an event and applies it.
pub fn record(records: &Records, board: &mut Board, event: Event) {
    records.append(&EVENTS, &event);
    board.apply(event);
}

/// Text as it is being typed. An answer's has no title.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    pub body: String,
}

/// The draft of an answer to `question`, or without one, of a new question.
pub fn draft(records: &Records, question: Option<PostId>) -> Draft {
    let drafts = records.load(&DRAFTS).unwrap_or_default();
    drafts.into_iter().find_map(|(key, draft)| (key == question).then_some(draft)).unwrap_or_default()
}

pub fn save_draft(records: &Records, question: Option<PostId>, draft: &Draft) {
    let others = records.load(&DRAFTS).unwrap_or_default().into_iter().filter(|(key, _)| *key != question);
    let own = (*draft != Draft::default()).then(|| (question, draft.clone()));
    records.save(&DRAFTS, &own.into_iter().chain(others).take(MOST_DRAFTS).collect());
}
