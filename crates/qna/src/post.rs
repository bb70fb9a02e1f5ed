//! Questions, answers and the record of their deletion. Times are milliseconds since 1970.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    profiles::ProfileId,
    words::{Body, Name, Title},
};

/// Names a post on every device. It is written as ten hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PostId(u64);

impl PostId {
    pub(crate) fn from_random(random: u64) -> Self {
        Self(random % (1 << 40))
    }
}

impl From<u64> for PostId {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl From<PostId> for u64 {
    fn from(id: PostId) -> Self {
        id.0
    }
}

impl fmt::Display for PostId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:010x}", self.0)
    }
}

impl FromStr for PostId {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(digits, 16).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Question,
    Answer,
}

/// What a post shows besides its text: a position, or a cell of one. The board knows no game, so it holds only bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attachment(pub Vec<u8>);

/// A post as it travels in a link.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SharedPost {
    pub id: PostId,
    pub author: Name,
    pub posted_at: u64,
    pub body: Body,
    pub attachment: Attachment,
}

/// An answer, or the part of a question that is like one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub(crate) id: PostId,
    pub(crate) author: Name,
    /// `None` for a post that came in a link, whatever its author is called.
    pub(crate) profile: Option<ProfileId>,
    pub(crate) body: Body,
    pub(crate) attachment: Attachment,
    pub(crate) posted_at: u64,
    pub(crate) edited_at: Option<u64>,
    pub(crate) deleted: bool,
}

impl Post {
    pub(crate) fn new(profile: Option<ProfileId>, written: SharedPost) -> Self {
        let SharedPost { id, author, posted_at, body, attachment } = written;
        Self { id, author, profile, body, attachment, posted_at, edited_at: None, deleted: false }
    }

    pub fn to_shared(&self) -> SharedPost {
        let Self { id, author, posted_at, body, attachment, .. } = self.clone();
        SharedPost { id, author, posted_at, body, attachment }
    }

    /// Whether it came in a link.
    pub fn is_received(&self) -> bool {
        self.profile.is_none()
    }

    pub fn attachment(&self) -> &Attachment {
        &self.attachment
    }

    pub(crate) fn edit(&mut self, body: Body, at: u64) {
        self.body = body;
        self.edited_at = Some(at);
    }

    pub fn id(&self) -> PostId {
        self.id
    }

    pub fn author(&self) -> &Name {
        &self.author
    }

    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn posted_at(&self) -> u64 {
        self.posted_at
    }

    pub fn edited_at(&self) -> Option<u64> {
        self.edited_at
    }

    pub fn is_deleted(&self) -> bool {
        self.deleted
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub(crate) title: Title,
    pub(crate) post: Post,
    pub(crate) answers: Vec<Post>,
}

impl Question {
    pub fn id(&self) -> PostId {
        self.post.id
    }

    pub fn title(&self) -> &Title {
        &self.title
    }

    pub fn post(&self) -> &Post {
        &self.post
    }

    /// The answers that are not deleted, oldest first.
    pub fn answers(&self) -> impl DoubleEndedIterator<Item = &Post> {
        self.answers.iter().filter(|answer| !answer.deleted)
    }

    pub(crate) fn is_answered_by_others(&self) -> bool {
        self.answers().any(|answer| answer.profile != self.post.profile)
    }

    /// Whether each of `words` is somewhere in what a reader of the question sees, once that is put in `lower` case.
    pub(crate) fn mentions(&self, words: &[&str], lower: fn(&str) -> String) -> bool {
        let posts = self.answers().chain([&self.post]);
        let texts = posts.flat_map(|post| [post.body.as_str(), post.author.as_str()]).chain([self.title.as_str()]);
        let texts: Vec<_> = texts.map(lower).collect();
        words.iter().all(|word| texts.iter().any(|text| text.contains(word)))
    }
}

/// One line of the deletion history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deletion {
    pub kind: Kind,
    pub post: PostId,
    pub by: Name,
    pub at: u64,
    /// The post that `by` asked to delete: this one, or the question that took it along.
    pub(crate) cause: PostId,
}

impl Deletion {
    /// Whether one action deleted both posts.
    pub fn went_with(&self, other: &Self) -> bool {
        self.cause == other.cause
    }
}
