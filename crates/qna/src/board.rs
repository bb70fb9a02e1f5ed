//! The board, and how events add up to it.

use std::collections::{BTreeMap, btree_map::Entry};

use crate::{
    event::{Change, Event},
    post::{Attachment, Deletion, Kind, Post, PostId, Question, SharedPost},
    profiles::{ProfileId, Profiles},
    refusal::Refusal,
    words::{Body, Name, Title},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub(crate) profiles: Profiles,
    questions: Vec<Question>,
    places: BTreeMap<PostId, Place>,
    history: Vec<Deletion>,
    latest_order: u64,
}

/// Where a post is kept, as indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    question: usize,
    answer: Option<usize>,
}

impl Board {
    /// Adds up events from any number of tabs and devices, in any order and with repeats.
    ///
    /// People who could not see each other's actions may have clashed. Writing then wins over deleting: a question
    /// that was deleted in one place and answered by someone else in another stays. Of two edits, the later shows.
    pub fn replay(events: impl IntoIterator<Item = Event>) -> Self {
        let mut events: Vec<_> = events.into_iter().collect();
        events.sort_unstable();
        events.dedup();
        let mut board = Self::default();
        for event in events {
            board.apply(event);
        }
        board
    }

    /// The profiles, oldest first.
    pub fn profiles(&self) -> &[Name] {
        self.profiles.names()
    }

    /// The present name of the profile that has or had this one.
    pub fn profile(&self, name: &Name) -> Option<&Name> {
        self.profiles.find(name).map(|profile| self.profiles.name(profile))
    }

    /// Whether the profile of this name wrote the post.
    pub fn is_by(&self, post: &Post, name: &Name) -> bool {
        post.profile.is_some() && post.profile == self.profiles.find(name)
    }

    /// The questions that are not deleted, newest first.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().rev().filter(|question| !question.post.deleted)
    }

    /// The questions that hold every word of `query` in their title, posts or authors' names, whatever the case.
    pub fn search(&self, query: &str) -> Vec<&Question> {
        let query = query.to_lowercase();
        let words: Vec<_> = query.split_whitespace().collect();
        // Lowering only ASCII is far quicker, and is enough for a query in English or Korean.
        let needs_unicode = query.contains(|c: char| !c.is_ascii() && c.is_lowercase());
        let lower = if needs_unicode { str::to_lowercase } else { str::to_ascii_lowercase };
        self.questions().filter(|question| words.is_empty() || question.mentions(&words, lower)).collect()
    }

    /// A question that is not deleted.
    pub fn question(&self, id: PostId) -> Result<&Question, Refusal> {
        let index = self.question_index(id).ok_or(Refusal::Missing(Kind::Question))?;
        Some(&self.questions[index]).filter(|found| !found.post.deleted).ok_or(Refusal::Deleted(Kind::Question))
    }

    /// An answer that is not deleted.
    pub fn answer(&self, id: PostId) -> Result<&Post, Refusal> {
        let (question, answer) = self.answer_index(id).ok_or(Refusal::Missing(Kind::Answer))?;
        Some(&self.questions[question].answers[answer])
            .filter(|post| !post.deleted)
            .ok_or(Refusal::Deleted(Kind::Answer))
    }

    /// Any post, deleted or not.
    pub fn post(&self, id: PostId) -> Option<&Post> {
        let place = self.places.get(&id)?;
        let question = &self.questions[place.question];
        Some(place.answer.map_or(&question.post, |answer| &question.answers[answer]))
    }

    /// One entry for each deleted post, oldest first, a question before the answers that went with it.
    pub fn history(&self) -> &[Deletion] {
        &self.history
    }

    /// Adds the next event. One about a post that the board lacks, as after damage to storage, has no effect.
    pub fn apply(&mut self, Event { order, at, by, change }: Event) {
        self.latest_order = self.latest_order.max(order);
        let profile = match change {
            Change::ReceivedQuestion { .. } | Change::ReceivedAnswer { .. } => None,
            Change::Joined => Some(self.profiles.called(&by).unwrap_or_else(|| self.profiles.add(by.clone()))),
            _ => Some(self.profiles.find(&by).unwrap_or_else(|| self.profiles.add(by.clone()))),
        };
        let by = profile.map_or(by, |profile| self.profiles.name(profile).clone());
        let own = |id, body| {
            let (author, attachment) = (by.clone(), Attachment::default());
            Post::new(profile, SharedPost { id, author, posted_at: at, body, attachment })
        };
        match change {
            Change::Joined => {}
            Change::Renamed(name) => profile.into_iter().for_each(|profile| self.rename(profile, &name)),
            Change::Asked { id, title, body } => self.add_question(title, own(id, body)),
            Change::Answered { id, question, body } => self.add_answer(question, own(id, body)),
            Change::ReceivedQuestion { title, post } => self.add_question(title, Post::new(None, post)),
            Change::ReceivedAnswer { question, post } => self.add_answer(question, Post::new(None, post)),
            Change::Attached { id, attachment } => {
                if let Some(post) = self.post_mut(id) {
                    post.attachment = attachment;
                }
            }
            Change::EditedQuestion { id, title, body } => self.edit_question(id, title, body, at),
            Change::EditedAnswer { id, body } => {
                if let Some((question, answer)) = self.answer_index(id) {
                    self.questions[question].answers[answer].edit(body, at);
                }
            }
            Change::DeletedQuestion(id) => self.delete_question(id, &by, at),
            Change::DeletedAnswer(id) => self.delete_answer(id, by, at),
        }
    }

    pub(crate) fn next_order(&self, at: u64) -> u64 {
        at.max(self.latest_order.saturating_add(1))
    }

    fn post_mut(&mut self, id: PostId) -> Option<&mut Post> {
        let place = self.places.get(&id)?;
        let Question { post, answers, .. } = &mut self.questions[place.question];
        Some(place.answer.map_or(post, |answer| &mut answers[answer]))
    }

    /// A merge may have brought in someone else of that name, and then the profile keeps its own.
    fn rename(&mut self, profile: ProfileId, name: &Name) {
        if self.profiles.called(name).is_some_and(|other| other != profile) {
            return;
        }
        let before = self.profiles.name(profile).clone();
        self.profiles.rename(profile, name.clone());
        let posts = self.questions.iter_mut().flat_map(|it| it.answers.iter_mut().chain([&mut it.post]));
        posts.filter(|post| post.profile == Some(profile)).for_each(|post| post.author = name.clone());
        self.history
            .iter_mut()
            .filter(|deletion| deletion.by == before)
            .for_each(|deletion| deletion.by = name.clone());
    }

    /// A merged backup may hold the original of a post that came here in a link, and then its author owns it.
    fn claim(&mut self, original: &Post) {
        if let Some(received) = self.post_mut(original.id).filter(|post| post.is_received() && !original.is_received())
        {
            (received.profile, received.author) = (original.profile, original.author.clone());
        }
    }

    fn question_index(&self, id: PostId) -> Option<usize> {
        self.places.get(&id).filter(|place| place.answer.is_none()).map(|place| place.question)
    }

    fn answer_index(&self, id: PostId) -> Option<(usize, usize)> {
        self.places.get(&id).and_then(|place| Some((place.question, place.answer?)))
    }

    fn add_question(&mut self, title: Title, post: Post) {
        self.claim(&post);
        if let Entry::Vacant(place) = self.places.entry(post.id) {
            place.insert(Place { question: self.questions.len(), answer: None });
            self.questions.push(Question { title, post, answers: Vec::new() });
        }
    }

    fn add_answer(&mut self, question: PostId, answer: Post) {
        self.claim(&answer);
        let Some(index) = self.question_index(question) else { return };
        let Entry::Vacant(place) = self.places.entry(answer.id) else { return };
        let question = &mut self.questions[index];
        place.insert(Place { question: index, answer: Some(question.answers.len()) });
        question.answers.push(answer);
        if question.post.deleted {
            self.restore(index);
        }
    }

    /// Takes back the deletion of a question, because someone who had not seen it answered.
    fn restore(&mut self, index: usize) {
        let question = &mut self.questions[index];
        let id = question.id();
        question.post.deleted = false;
        for undone in self.history.extract_if(.., |deletion| deletion.cause == id) {
            if let Some(answer) = self.places[&undone.post].answer {
                question.answers[answer].deleted = false;
            }
        }
    }

    fn edit_question(&mut self, id: PostId, title: Title, body: Body, at: u64) {
        if let Some(index) = self.question_index(id) {
            self.questions[index].title = title;
            self.questions[index].post.edit(body, at);
        }
    }

    fn delete_question(&mut self, id: PostId, by: &Name, at: u64) {
        // A merge may have brought in an answer or another deletion that came first.
        let allowed = self.question(id).is_ok_and(|it| self.is_by(&it.post, by) && !it.is_answered_by_others());
        let Some(index) = self.question_index(id).filter(|_| allowed) else { return };
        let Question { post, answers, .. } = &mut self.questions[index];
        let answers = answers.iter_mut().filter(|answer| !answer.deleted).map(|answer| (Kind::Answer, answer));
        for (kind, post) in [(Kind::Question, post)].into_iter().chain(answers) {
            post.deleted = true;
            self.history.push(Deletion { kind, post: post.id, by: by.clone(), at, cause: id });
        }
    }

    fn delete_answer(&mut self, id: PostId, by: Name, at: u64) {
        let Some((question, answer)) = self.answer_index(id) else { return };
        let answer = &mut self.questions[question].answers[answer];
        if !answer.deleted {
            answer.deleted = true;
            self.history.push(Deletion { kind: Kind::Answer, post: id, by, at, cause: id });
        } else if let Some(earlier) = self.history.iter_mut().find(|deletion| deletion.post == id) {
            // It went with its question elsewhere. Deleted in its own right too, it must not come back with it.
            earlier.cause = id;
        }
    }
}
