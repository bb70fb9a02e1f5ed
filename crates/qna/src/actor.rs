//! Who may do what.

use crate::{Board, Body, Event, Kind, Name, Post, PostId, Title, event::Change};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a profile already has this name")]
    NameTaken,
    #[error("no profile has this name")]
    UnknownProfile,
    #[error("there is no such {0:?}")]
    Missing(Kind),
    #[error("the {0:?} is deleted")]
    Deleted(Kind),
    #[error("only its author may edit the {0:?}")]
    MayNotEdit(Kind),
    #[error("only its author may delete the {0:?}")]
    MayNotDelete(Kind),
    #[error("someone else has answered the question")]
    AnsweredByOthers,
}

/// One person at one moment. Each action returns the event to store and apply; none changes the board.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    pub(crate) board: &'a Board,
    pub(crate) name: &'a Name,
    pub(crate) at: u64,
}

impl Actor<'_> {
    /// Creates the profile. Names that differ only in case are too easily confused to be two people.
    pub fn join(self) -> Result<Event, Refusal> {
        let folded = self.name.as_str().to_lowercase();
        if self.board.profiles().iter().any(|name| name.as_str().to_lowercase() == folded) {
            return Err(Refusal::NameTaken);
        }
        Ok(self.event(Change::Joined))
    }

    /// The question's id is made from `random`.
    pub fn ask(self, random: u64, title: Title, body: Body) -> Result<Event, Refusal> {
        Ok(self.event(Change::Asked { id: self.new_post(random)?, title, body }))
    }

    /// The answer's id is made from `random`.
    pub fn answer(self, random: u64, question: PostId, body: Body) -> Result<Event, Refusal> {
        self.board.question(question)?;
        Ok(self.event(Change::Answered { id: self.new_post(random)?, question, body }))
    }

    pub fn edit_question(self, id: PostId, title: Title, body: Body) -> Result<Event, Refusal> {
        self.owns(self.board.question(id)?.post(), Refusal::MayNotEdit(Kind::Question))?;
        Ok(self.event(Change::EditedQuestion { id, title, body }))
    }

    pub fn edit_answer(self, id: PostId, body: Body) -> Result<Event, Refusal> {
        self.owns(self.board.answer(id)?, Refusal::MayNotEdit(Kind::Answer))?;
        Ok(self.event(Change::EditedAnswer { id, body }))
    }

    /// Deletes a question with its answers, which must all be the author's own.
    pub fn delete_question(self, id: PostId) -> Result<Event, Refusal> {
        let question = self.board.question(id)?;
        self.owns(question.post(), Refusal::MayNotDelete(Kind::Question))?;
        if question.is_answered_by_others() {
            return Err(Refusal::AnsweredByOthers);
        }
        Ok(self.event(Change::DeletedQuestion(id)))
    }

    pub fn delete_answer(self, id: PostId) -> Result<Event, Refusal> {
        self.owns(self.board.answer(id)?, Refusal::MayNotDelete(Kind::Answer))?;
        Ok(self.event(Change::DeletedAnswer(id)))
    }

    fn owns(self, post: &Post, otherwise: Refusal) -> Result<(), Refusal> {
        if post.author() == self.name { Ok(()) } else { Err(otherwise) }
    }

    fn new_post(self, random: u64) -> Result<PostId, Refusal> {
        if !self.board.profiles().contains(self.name) {
            return Err(Refusal::UnknownProfile);
        }
        let mut candidate = random;
        while self.board.post(PostId::from_random(candidate)).is_some() {
            candidate = candidate.wrapping_add(1);
        }
        Ok(PostId::from_random(candidate))
    }

    fn event(self, change: Change) -> Event {
        let order = self.at.max(self.board.latest_order().saturating_add(1));
        Event { order, at: self.at, by: self.name.clone(), change }
    }
}
