//! What the page may ask about where it runs.

use leptos::prelude::window;
use web_sys::Storage;

/// Whether it is played mainly by touch.
pub fn is_phone() -> bool {
    window().match_media("(pointer: coarse)").ok().flatten().is_some_and(|query| query.matches())
}

/// Storage that belongs to this tab alone, and outlives a reload.
pub fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}
