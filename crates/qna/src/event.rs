//! What happened on a board.

use serde::{Deserialize, Serialize};

use crate::{Body, Name, PostId, Title};

/// An action that the rules allowed. Events compare in the order in which they are replayed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Event {
    /// The time, pushed past every event that the actor could see, so that a clock set back cannot put an answer
    /// before its question.
    pub order: u64,
    pub at: u64,
    pub by: Name,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Change {
    Joined,
    Asked { id: PostId, title: Title, body: Body },
    Answered { id: PostId, question: PostId, body: Body },
    EditedQuestion { id: PostId, title: Title, body: Body },
    EditedAnswer { id: PostId, body: Body },
    DeletedQuestion(PostId),
    DeletedAnswer(PostId),
}

impl Event {
    /// The post that was written, edited or deleted.
    pub fn post(&self) -> Option<PostId> {
        match self.change {
            Change::Joined => None,
            Change::Asked { id, .. }
            | Change::Answered { id, .. }
            | Change::EditedQuestion { id, .. }
            | Change::EditedAnswer { id, .. }
            | Change::DeletedQuestion(id)
            | Change::DeletedAnswer(id) => Some(id),
        }
    }
}
