//! The results of past games. They may be tens of thousands, so they are read only when first needed, and then kept.

use leptos::prelude::*;
use oraksil_minesweeper::{Deal, Level, Setup};
use oraksil_records::{
    Entry, Id,
    minesweeper::{self, Origin, Outcome, RESULTS, Sitting},
};
use oraksil_web::{
    browser::{clock, storage::on_records_from_other_tabs},
    records, replays,
};

#[derive(Clone, Copy)]
pub struct Results(StoredValue<Option<Vec<Entry<Outcome>>>>);

impl Results {
    pub fn new() -> Self {
        let known = StoredValue::new(None);
        on_records_from_other_tabs(move || known.set_value(None));
        Self(known)
    }

    /// Stores a game's result and its replay, unless it was never begun or is stored already.
    pub fn add(self, sitting: &mut Sitting) {
        let Some(((id, value), replay)) =
            sitting.record(&records()).and_then(|new| Some((new, sitting.game.replay()?)))
        else {
            return;
        };
        if let Some(known) = &mut *self.0.write_value() {
            known.push(Entry { id, created: clock::now(), value });
        }
        replays::keep(id, &replay);
    }

    fn with<T>(self, read: impl FnOnce(&[Entry<Outcome>]) -> T) -> T {
        read(self.0.write_value().get_or_insert_with(|| records().read(&RESULTS)))
    }

    /// The game that holds the best time, and its milliseconds.
    pub fn best(self, setup: Setup, deal: Deal) -> Option<(Id, u32)> {
        self.with(|all| minesweeper::best_time(all, setup, deal).map(|best| (best.id, best.value.millis)))
    }

    pub fn streak(self, level: Level, day: i32) -> usize {
        self.with(|all| minesweeper::daily_streak(all, level, day))
    }

    /// Every go at one daily puzzle.
    pub fn tries(self, level: Level, day: i32) -> Vec<Outcome> {
        let is_try = |outcome: &Outcome| outcome.origin == Origin::Daily { day } && outcome.setup == level.setup();
        self.with(|all| all.iter().map(|entry| entry.value).filter(is_try).collect())
    }
}
