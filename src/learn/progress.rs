//! The player's progress. It comes from thousands of activities, so it is read when first needed and then kept.

use std::cell::RefCell;

use oraksil_learn::{Activity, Progress};
use oraksil_records::learn;
use oraksil_web::{records, shell::storage::on_changed_by_other_tabs};

use crate::learn::course::Course;

thread_local! {
    /// With the name of its course.
    static KNOWN: RefCell<Option<(&'static str, Progress)>> = const { RefCell::new(None) };
}

/// Another tab may add to it, and another screen may have erased or restored some.
pub fn watch_for_changes(course: &dyn Course) {
    KNOWN.set(None);
    on_changed_by_other_tabs(course.log(), || KNOWN.set(None));
}

pub fn read(course: &dyn Course) -> Progress {
    with(course, |progress| progress.clone())
}

pub fn record(course: &dyn Course, activity: Activity) {
    with(course, |progress| progress.add(activity.clone()));
    records().append(course.log(), &activity);
}

fn with<T>(course: &dyn Course, action: impl FnOnce(&mut Progress) -> T) -> T {
    KNOWN.with_borrow_mut(|known| {
        known.take_if(|(name, _)| *name != course.name());
        action(&mut known.get_or_insert_with(|| (course.name(), learn::progress(&records(), course.log()))).1)
    })
}
