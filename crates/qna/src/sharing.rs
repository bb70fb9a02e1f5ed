//! Threads that travel in links.

use std::collections::BTreeSet;

use crate::{
    board::Board,
    event::{Change, Event},
    post::{Kind, Post, Question, SharedPost},
    refusal::Refusal,
    words::Title,
};

/// A question and its answers as they now read. Deleted answers and earlier wordings stay at home.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedThread {
    pub title: Title,
    pub question: SharedPost,
    pub answers: Vec<SharedPost>,
}

impl Question {
    pub fn to_shared(&self) -> SharedThread {
        let answers = self.answers().map(Post::to_shared).collect();
        SharedThread { title: self.title.clone(), question: self.post.to_shared(), answers }
    }
}

impl Board {
    /// The events that add the posts of `thread` that this board lacks. They change no post that it has, and belong to
    /// no profile.
    ///
    /// # Errors
    /// The question was deleted here, or its id is an answer's.
    pub fn receive(&self, thread: &SharedThread, at: u64) -> Result<Vec<Event>, Refusal> {
        let question = thread.question.id;
        let is_new = self.post(question).is_none();
        match self.question(question) {
            Err(Refusal::Missing(Kind::Question)) if is_new => {}
            known => known.map(drop)?,
        }
        let asked = Change::ReceivedQuestion { title: thread.title.clone(), post: thread.question.clone() };
        let mut seen = BTreeSet::from([question]);
        let answers = thread.answers.iter().filter(|post| self.post(post.id).is_none() && seen.insert(post.id));
        let answers = answers.map(|post| (post, Change::ReceivedAnswer { question, post: post.clone() }));
        let changes = is_new.then_some((&thread.question, asked)).into_iter().chain(answers);
        let event = |((post, change), later): ((&SharedPost, Change), u64)| Event {
            order: self.next_order(at).saturating_add(later),
            at,
            by: post.author.clone(),
            change,
        };
        Ok(changes.zip(0..).map(event).collect())
    }
}
