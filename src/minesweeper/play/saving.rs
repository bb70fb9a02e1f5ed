//! When the game under way is written to storage.

use std::time::Duration;

use leptos::prelude::*;
use oraksil_records::minesweeper::{SITTING, Sitting};
use oraksil_web::records;

/// A game with more events than this takes too long to write in the frame of a move.
const QUICK_EVENTS: usize = 5000;
const SLOW_SAVE_DELAY: Duration = Duration::from_secs(2);

/// Only changes are written, so a tab that is merely open never overwrites another's game.
#[derive(Clone, Copy)]
pub struct Saver {
    sitting: RwSignal<Sitting>,
    is_due: StoredValue<bool>,
}

impl Saver {
    pub fn new(sitting: RwSignal<Sitting>) -> Self {
        Self { sitting, is_due: StoredValue::new(false) }
    }

    pub fn save_soon(self) {
        let was_due = std::mem::replace(&mut *self.is_due.write_value(), true);
        let game = &self.sitting.read_untracked().game;
        if game.events().len() <= QUICK_EVENTS || game.status().is_over() {
            self.flush();
        } else if !was_due {
            set_timeout(move || self.flush(), SLOW_SAVE_DELAY);
        }
    }

    pub fn flush(self) {
        if self.is_due.try_update_value(std::mem::take) == Some(true) {
            records().save(&SITTING, &self.sitting.read_untracked());
        }
    }
}
