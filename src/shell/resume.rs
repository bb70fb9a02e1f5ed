//! Which of the saved games this tab shows. Each tab remembers its own, so a reload never brings up another tab's.

use std::time::Duration;

use leptos::prelude::*;
use oraksil_records::{Games, Id, PREFIX, Record, Saved, to_resume};

use super::device::tab_storage;
use super::storage::{on_changed_by_other_tabs, records};

/// Tidying reads the results, so it waits until the game is on the screen.
const TIDY_DELAY: Duration = Duration::from_millis(300);

fn key(place: &str) -> String {
    format!("{PREFIX}shown.{place}")
}

/// The game to show on arriving at `place`, of those `saved` that belong there.
pub fn arriving<T: Record>(place: &str, saved: Vec<Saved<T>>) -> Option<Saved<T>> {
    let shown_last = tab_storage().and_then(|storage| storage.get_item(&key(place)).ok()??.parse().ok());
    to_resume(saved, shown_last).inspect(|game| remember(place, game.id()))
}

pub fn remember(place: &str, game: Id) {
    tab_storage().map(|storage| storage.set_item(&key(place), &game.to_string()));
}

/// After a restore, games that it brought come before the finished ones that this tab was showing.
pub fn forget_shown() {
    let Some(storage) = tab_storage() else { return };
    let keys = js_sys::Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect::<Vec<_>>();
    keys.iter().filter(|stored| stored.starts_with(&key(""))).for_each(|stored| _ = storage.remove_item(stored));
}

/// Follows the games that other tabs save, and those that are tidied away shortly after arrival.
pub fn changes<T: Record>(games: &'static Games<T>) -> Trigger {
    let changes = Trigger::new();
    on_changed_by_other_tabs(&games.log, move || changes.notify());
    let tidy = move || {
        records().tidy(games);
        changes.notify();
    };
    set_timeout(tidy, TIDY_DELAY);
    changes
}
