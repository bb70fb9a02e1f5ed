//! When the game under way is written to storage.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use oraksil_minesweeper::Game;
use oraksil_records::{
    Saved,
    minesweeper::{self as stored, Attempt, Outcome},
};
use oraksil_web::{minesweeper::replays, records, shell::resume};

use crate::results;

/// The name under which a tab remembers its game.
pub const PLACE: &str = "minesweeper";

/// A game with more events than this takes too long to write in the frame of a move.
const QUICK_EVENTS: usize = 5000;
const SLOW_SAVE_DELAY: Duration = Duration::from_secs(2);

/// Only changes are written, so a tab that is merely open stores nothing.
#[derive(Clone, Copy)]
pub struct Saver {
    attempt: RwSignal<Saved<Attempt>>,
    is_due: StoredValue<bool>,
}

impl Saver {
    pub fn new(attempt: RwSignal<Saved<Attempt>>) -> Self {
        Self { attempt, is_due: StoredValue::new(false) }
    }

    pub fn save_soon(self) {
        let was_due = std::mem::replace(&mut *self.is_due.write_value(), true);
        let is_quick = |game: &Game| game.events().len() <= QUICK_EVENTS || game.status().is_over();
        if self.attempt.with_untracked(|attempt| is_quick(&attempt.game)) {
            self.flush();
        } else if !was_due {
            set_timeout(move || self.flush(), SLOW_SAVE_DELAY);
        }
    }

    pub fn flush(self) {
        if self.is_due.try_update_value(std::mem::take) == Some(true) {
            let mut attempt = self.attempt.write_untracked();
            let outcome = stored::save(&records(), &mut attempt);
            resume::remember(PLACE, attempt.id());
            keep(&attempt, outcome);
        }
    }

    /// Takes the game off the screen for good.
    pub fn leave(self) {
        self.is_due.set_value(false);
        let attempt = self.attempt.read_untracked();
        keep(&attempt, stored::leave(&records(), &attempt));
    }

    /// Undoes [`Self::leave`].
    pub fn take_back(self, left: &Saved<Attempt>) -> Saved<Attempt> {
        let (attempt, id) = (stored::take_back(&records(), left), left.id());
        results::read_again();
        spawn_local(async move { replays::remove(&[id]).await });
        attempt
    }
}

/// Keeps the replay of a game that has just got its result.
fn keep(attempt: &Saved<Attempt>, outcome: Option<Outcome>) {
    if let Some(outcome) = outcome
        && let Some(replay) = attempt.game.replay()
    {
        results::add(attempt.id(), outcome);
        replays::keep(attempt.id(), &replay);
    }
}
