//! Text that has been typed but not posted.

use oraksil_qna::PostId;

use super::exhibit::Exhibit;
use crate::{
    Games, Id, Log, Records, Saved, Setting,
    v1::{Source, parse},
};

pub const DRAFTS: Games<Draft> = Games::new(Log::with_older("qna-drafts", &[OLD_SLOT]));
/// The name of the profile last used.
pub static PROFILE: Setting<String> = Setting::new("qna-profile", String::new());

/// Release 0.1.0 kept one list for everybody: the question answered, if any, with a title and a body.
const OLD_SLOT: Source = Source::Slot("qna-drafts", |_, bytes, converted| {
    for old in parse::<Vec<(Option<u64>, String, String)>>(bytes)? {
        let (id, (question, title, body)) = (Id::of(&old), old);
        let purpose = question.map_or(Purpose::Question, |question| Purpose::Answer(question.into()));
        converted.add(id, 0, &Draft { purpose, author: String::new(), title, body, exhibit: None });
    }
    Some(())
});

/// What a draft will become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Question,
    /// An answer to this question.
    Answer(PostId),
    /// The new text of this post.
    Edit(PostId),
}

/// Text as it is being typed. An answer's has no title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub purpose: Purpose,
    /// The name of the profile that typed it. If there was none, any profile may take it up.
    pub author: String,
    pub title: String,
    pub body: String,
    pub exhibit: Option<Exhibit>,
}

frozen_enum!(Purpose as FrozenPurpose { Question, Answer(question: PostId), Edit(post: PostId) });
frozen_struct!(Draft as FrozenDraft { purpose: Purpose, author: String, title: String, body: String, exhibit: Option<Exhibit> });

impl Draft {
    pub fn blank(purpose: Purpose, author: &str) -> Self {
        Self { purpose, author: author.to_owned(), title: String::new(), body: String::new(), exhibit: None }
    }

    pub fn is_blank(&self) -> bool {
        self.title.is_empty() && self.body.is_empty() && self.exhibit.is_none()
    }
}

/// An author's drafts for one purpose, the latest first.
pub fn drafts(records: &Records, purpose: Purpose, author: &str) -> Vec<Saved<Draft>> {
    let mut drafts = records.saved(&DRAFTS);
    drafts.retain(|draft| draft.purpose == purpose && (draft.author == author || draft.author.is_empty()));
    drafts
}

/// Saves a draft after a change. One that has been emptied is thrown away.
pub fn save_draft(records: &Records, draft: &mut Saved<Draft>) {
    if !draft.is_blank() {
        records.save_as_own(&DRAFTS, draft);
    } else if draft.is_stored() {
        records.discard(&DRAFTS, draft);
    }
}
