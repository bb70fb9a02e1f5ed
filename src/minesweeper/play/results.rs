//! The results of past games. They may be tens of thousands, so they are read only when first needed, and then kept.

use std::cell::{Cell, RefCell};

use oraksil_minesweeper::{Deal, Level, Setup};
use oraksil_records::{
    Entry, Id,
    minesweeper::{self, Origin, Outcome, RESULTS, form::Form, standing::Standing},
};
use oraksil_web::{
    minesweeper::replays,
    records,
    shell::{clock, storage::on_changed_by_other_tabs},
};

thread_local! {
    static KNOWN: RefCell<Option<Vec<Entry<Outcome>>>> = const { RefCell::new(None) };
    /// Counts the changes to the stored results, each of which makes a reading that is under way out of date.
    static CHANGES: Cell<u32> = const { Cell::new(0) };
}

/// Reads the results without holding up the page, so that the questions below are then answered at once.
pub async fn load() {
    while KNOWN.with_borrow(Option::is_none) {
        let changes = CHANGES.get();
        let results = replays::read_results().await;
        if CHANGES.get() == changes {
            KNOWN.set(Some(results));
        }
    }
}

/// As [`load`], once `game` has ended. A tab of release 0.1.0 may have ended it too, which only a new reading shows.
pub async fn load_after(game: Id) {
    if minesweeper::was_handed_over(&records(), game) {
        read_again();
    }
    load().await;
}

/// Another tab may add results, and another screen may have deleted or restored some.
pub fn watch_for_changes() {
    read_again();
    on_changed_by_other_tabs(&RESULTS, read_again);
}

pub fn read_again() {
    CHANGES.set(CHANGES.get() + 1);
    KNOWN.set(None);
}

/// Takes note of a result that has just been stored.
pub fn add(id: Id, value: Outcome) {
    CHANGES.set(CHANGES.get() + 1);
    KNOWN.with_borrow_mut(|known| {
        if let Some(known) = known.as_mut() {
            // Another tab may have abandoned the game that has now been finished here.
            known.retain(|entry| entry.id != id);
            known.push(Entry { id, created: clock::now(), value });
        }
    });
}

fn with<T>(read: impl FnOnce(&[Entry<Outcome>]) -> T) -> T {
    KNOWN.with_borrow_mut(|known| read(known.get_or_insert_with(|| records().read(&RESULTS))))
}

pub fn standing(game: Id) -> Option<Standing> {
    with(|all| Standing::of(game, all))
}

pub fn form(game: Id) -> Form {
    with(|all| Form::of(game, all))
}

pub fn best_ms(setup: Setup, deal: Deal) -> Option<u32> {
    with(|all| minesweeper::best_time(all, setup, deal).map(|best| best.value.millis))
}

pub fn streak(level: Level, day: i32) -> usize {
    with(|all| minesweeper::daily_streak(all, level, day))
}

/// Every go at one daily puzzle.
pub fn tries(level: Level, day: i32) -> Vec<Outcome> {
    let is_try = |outcome: &Outcome| outcome.origin == Origin::Daily { day } && outcome.setup == level.setup();
    with(|all| all.iter().map(|entry| entry.value).filter(is_try).collect())
}
