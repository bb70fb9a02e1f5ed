//! Redrawing a page of lists and tables after another tab has changed what it shows.

use std::time::Duration;

use leptos::prelude::*;

use super::storage::on_keys_from_other_tabs;

/// A game that ends stores its result, and a moment later its replay, of which other tabs are not told.
const SETTLING: Duration = Duration::from_millis(300);

/// Tells of changes under the wanted keys once they have settled. It waits for an open dialog too, which would be lost
/// with the view that it belongs to.
pub fn settled_changes(is_wanted: fn(&str) -> bool) -> Trigger {
    let (changes, is_due) = (Trigger::new(), StoredValue::new(false));
    on_keys_from_other_tabs(is_wanted, move || {
        if !std::mem::replace(&mut *is_due.write_value(), true) {
            tell_when_settled(changes, is_due);
        }
    });
    changes
}

fn tell_when_settled(changes: Trigger, is_due: StoredValue<bool>) {
    let tell = move || {
        if matches!(document().query_selector("dialog[open]"), Ok(Some(_))) {
            tell_when_settled(changes, is_due);
        } else if is_due.try_update_value(std::mem::take).is_some() {
            changes.notify();
        }
    };
    set_timeout(tell, SETTLING);
}
