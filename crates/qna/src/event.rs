//! What happened on a board.

use serde::{Deserialize, Serialize};

use crate::{
    post::{Attachment, PostId, SharedPost},
    words::{Body, Name, Title},
};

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
    Asked {
        id: PostId,
        title: Title,
        body: Body,
    },
    Answered {
        id: PostId,
        question: PostId,
        body: Body,
    },
    EditedQuestion {
        id: PostId,
        title: Title,
        body: Body,
    },
    EditedAnswer {
        id: PostId,
        body: Body,
    },
    DeletedQuestion(PostId),
    DeletedAnswer(PostId),
    Renamed(Name),
    Attached {
        id: PostId,
        attachment: Attachment,
    },
    /// This and the next came in a link. No profile made them, and the event's name is the post's author.
    ReceivedQuestion {
        title: Title,
        post: SharedPost,
    },
    ReceivedAnswer {
        question: PostId,
        post: SharedPost,
    },
}

impl Event {
    /// The post that was written, edited or deleted.
    pub fn post(&self) -> Option<PostId> {
        match self.change {
            Change::Joined | Change::Renamed(_) => None,
            Change::ReceivedQuestion { ref post, .. } | Change::ReceivedAnswer { ref post, .. } => Some(post.id),
            Change::Attached { id, .. }
            | Change::Asked { id, .. }
            | Change::Answered { id, .. }
            | Change::EditedQuestion { id, .. }
            | Change::EditedAnswer { id, .. }
            | Change::DeletedQuestion(id)
            | Change::DeletedAnswer(id) => Some(id),
        }
    }
}
