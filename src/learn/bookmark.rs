//! Notes that belong to the present step of the browser's history. They let Back and a reload return to the exercise
//! that was left, while a new visit to the same address starts afresh.

use leptos::prelude::window;
use oraksil_records::PREFIX;
use oraksil_web::shell::device::tab_storage;

pub fn write(name: &str, value: &str) {
    if let Some((storage, key)) = tab_storage().zip(key(name)) {
        // Without the note, Back merely starts afresh.
        let _ = storage.set_item(&key, value);
    }
}

pub fn read(name: &str) -> Option<String> {
    tab_storage()?.get_item(&key(name)?).ok()?
}

/// `boot.js` gives each step a random number as its state.
fn key(name: &str) -> Option<String> {
    let step = window().history().ok()?.state().ok()?.as_f64()?;
    Some(format!("{PREFIX}bookmark.{:x}.{name}", step.to_bits()))
}
