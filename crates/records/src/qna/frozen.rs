//! The frozen form of a board's events. Nothing here may change the bytes that a released form has.

use oraksil_qna::{Attachment, Body, Change, Event, Name, PostId, SharedPost, SharedThread, Title};

use crate::record::Record;

macro_rules! frozen_as_text {
    ($($type:ty),+) => {$(
        impl Record for $type {
            type Frozen = String;

            fn freeze(&self) -> String {
                self.as_str().to_owned()
            }

            fn thaw(text: String) -> Option<Self> {
                text.try_into().ok()
            }
        }
    )+};
}

frozen_as_text!(Name, Title, Body);

impl Record for PostId {
    type Frozen = u64;

    fn freeze(&self) -> u64 {
        (*self).into()
    }

    fn thaw(number: u64) -> Option<Self> {
        Some(number.into())
    }
}

frozen_struct!(Event as FrozenEvent { order: u64, at: u64, by: Name, change: Change });
frozen_enum!(Change as FrozenChange {
    Joined,
    Asked { id: PostId, title: Title, body: Body },
    Answered { id: PostId, question: PostId, body: Body },
    EditedQuestion { id: PostId, title: Title, body: Body },
    EditedAnswer { id: PostId, body: Body },
    DeletedQuestion(id: PostId),
    DeletedAnswer(id: PostId),
    Renamed(name: Name),
    Attached { id: PostId, attachment: Attachment },
    ReceivedQuestion { title: Title, post: SharedPost },
    ReceivedAnswer { question: PostId, post: SharedPost },
});
frozen_struct!(
    SharedPost as FrozenPost { id: PostId, author: Name, posted_at: u64, body: Body, attachment: Attachment }
);
frozen_struct!(SharedThread as FrozenThread { title: Title, question: SharedPost, answers: Vec<SharedPost> });

impl Record for Attachment {
    type Frozen = Vec<u8>;

    fn freeze(&self) -> Vec<u8> {
        self.0.clone()
    }

    fn thaw(bytes: Vec<u8>) -> Option<Self> {
        Some(Self(bytes))
    }
}
