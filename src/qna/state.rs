//! What the views share, and the one way in which they change the board.

use leptos::prelude::*;
use oraksil_qna::{Actor, Board, Event, InvalidText, Name, PostId, Refusal};
use oraksil_records::qna::{self as stored, Exhibit, PROFILE};
use oraksil_text::Say;
use oraksil_web::{
    lang, records,
    shell::{asking::Asker, clock, storage},
};

/// How many rows of a long list are drawn at first.
pub const FIRST_ROWS: usize = 30;

#[derive(Clone, Copy)]
pub struct State {
    pub board: RwSignal<Board>,
    /// The board is empty until this is true, and must not be shown or changed.
    pub is_read: RwSignal<bool>,
    /// The name that the profile menu shows.
    pub chosen: RwSignal<String>,
    /// These two outlive the list of questions, so that coming back finds it as it was left.
    pub query: RwSignal<String>,
    pub shown: RwSignal<usize>,
}

/// A refusal, in words.
pub struct Refused(pub String);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.say(lang()))
    }
}

impl From<InvalidText> for Refused {
    fn from(invalid: InvalidText) -> Self {
        Self(invalid.say(lang()))
    }
}

impl State {
    pub fn load() -> Self {
        let (board, is_read) = (RwSignal::default(), RwSignal::new(false));
        let show = move |read: Board| {
            board.set(read);
            is_read.maybe_update(|is_read| !std::mem::replace(is_read, true));
        };
        let first_reading = Asker::default();
        first_reading.wait_for(storage::read_in_slices(&stored::EVENTS), move |events| show(stored::board_of(events)));
        storage::on_changed_by_other_tabs(&stored::EVENTS, move || {
            first_reading.cancel();
            show(stored::board(&records()));
        });
        let chosen = storage::own_setting_signal(&PROFILE);
        // The profile may have been renamed elsewhere, or be spelled another way.
        Effect::new(move || {
            let present = chosen.get_untracked().parse().ok().and_then(|name| board.read().profile(&name).cloned());
            if let Some(present) = present.filter(|present| present.as_str() != *chosen.read_untracked()) {
                chosen.set(present.to_string());
            }
        });
        Self { board, is_read, chosen, query: RwSignal::default(), shown: RwSignal::new(FIRST_ROWS) }
    }

    pub fn is_me(self, name: &Name) -> bool {
        name.as_str() == self.chosen.read().as_str()
    }

    pub fn is_mine(self, post: PostId) -> bool {
        let (board, name) = (self.board.read(), self.chosen.read().parse());
        board.post(post).zip(name.ok()).is_some_and(|(post, name)| board.is_by(post, &name))
    }

    /// Asks the engine whether the chosen profile may do something, without doing it.
    pub fn check(self, action: impl FnOnce(Actor) -> Result<Event, Refusal>) -> Result<Event, Refusal> {
        let name = self.chosen.read_untracked().parse().or(Err(Refusal::UnknownProfile))?;
        action(self.board.read_untracked().act(&name, clock::now()))
    }

    /// Does something as the chosen profile, and gives the post that it was about.
    pub fn act(self, action: impl FnOnce(Actor) -> Result<Event, Refusal>) -> Result<Option<PostId>, Refusal> {
        let event = self.check(action)?;
        let post = event.post();
        self.record(event);
        Ok(post)
    }

    /// Like [`Self::act`], for a new post that may show something.
    pub fn post(
        self,
        action: impl FnOnce(Actor) -> Result<Event, Refusal>,
        exhibit: Option<&Exhibit>,
    ) -> Result<Option<PostId>, Refusal> {
        let post = self.act(action)?;
        if let Some((post, exhibit)) = post.zip(exhibit) {
            self.act(|me| me.attach(post, exhibit.to_attachment()))?;
        }
        Ok(post)
    }

    pub fn rename(self, name: &Name) -> Result<(), Refusal> {
        self.act(|me| me.rename(name.clone()))?;
        // Drafts are kept under their author's name.
        for mut draft in
            records().saved(&stored::DRAFTS).into_iter().filter(|it| it.author == *self.chosen.read_untracked())
        {
            draft.author = name.to_string();
            records().save(&stored::DRAFTS, &mut draft);
        }
        self.chosen.set(name.to_string());
        Ok(())
    }

    /// Creates a profile and switches to it.
    pub fn join(self, name: &Name) -> Result<(), Refusal> {
        let event = self.board.read_untracked().act(name, clock::now()).join()?;
        self.record(event);
        self.chosen.set(name.to_string());
        Ok(())
    }

    fn record(self, event: Event) {
        stored::record(&records(), &mut self.board.write(), event);
    }
}
