//! Who may do what.

use crate::{
    board::Board,
    event::{Change, Event},
    post::{Attachment, Kind, Post, PostId},
    refusal::Refusal,
    words::{Body, Name, Title},
};

impl Board {
    /// Starts an action by `name` at a time in milliseconds since 1970.
    pub fn act<'a>(&'a self, name: &'a Name, at: u64) -> Actor<'a> {
        Actor { board: self, name, at }
    }
}

/// One person at one moment. Each action returns the event to store and apply; none changes the board.
#[derive(Clone, Copy)]
pub struct Actor<'a> {
    board: &'a Board,
    name: &'a Name,
    at: u64,
}

impl Actor<'_> {
    /// Creates the profile. Names that differ only in case, spacing or Unicode form are one name.
    pub fn join(self) -> Result<Event, Refusal> {
        if self.board.profiles.called(self.name).is_some() {
            return Err(Refusal::NameTaken);
        }
        Ok(self.event(Change::Joined))
    }

    /// Gives the profile and all its posts another name.
    pub fn rename(self, name: Name) -> Result<Event, Refusal> {
        let own = self.board.profiles.find(self.name).ok_or(Refusal::UnknownProfile)?;
        if self.board.profiles.called(&name).is_some_and(|other| other != own) {
            return Err(Refusal::NameTaken);
        }
        Ok(self.event(Change::Renamed(name)))
    }

    /// Adds a position to one's own question, or a marked cell to one's own answer.
    pub fn attach(self, id: PostId, attachment: Attachment) -> Result<Event, Refusal> {
        let post = self.board.post(id).ok_or(Refusal::Missing(Kind::Question))?;
        self.owns(post, Refusal::MayNotEdit(Kind::Question))?;
        Ok(self.event(Change::Attached { id, attachment }))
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
        if self.board.is_by(post, self.name) { Ok(()) } else { Err(otherwise) }
    }

    fn new_post(self, random: u64) -> Result<PostId, Refusal> {
        if self.board.profiles.find(self.name).is_none() {
            return Err(Refusal::UnknownProfile);
        }
        let mut candidate = random;
        while self.board.post(PostId::from_random(candidate)).is_some() {
            candidate = candidate.wrapping_add(1);
        }
        Ok(PostId::from_random(candidate))
    }

    fn event(self, change: Change) -> Event {
        Event { order: self.board.next_order(self.at), at: self.at, by: self.name.clone(), change }
    }
}
