//! Records in localStorage. What it refuses stays in memory, so that play goes on until the tab closes.

use std::{fmt::Display, rc::Rc, str::FromStr};

use gloo_storage::{LocalStorage, Storage};
use js_sys::{Array, Object, Reflect};
use leptos::prelude::*;
use oraksil_records::{Host, PREFIX, Records, Setting, Slot, StoreError, Trouble, decode};
use oraksil_text::Say;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::StorageEvent;

use super::{boot, clock, events, random};

pub fn records() -> Rc<Records> {
    thread_local!(static RECORDS: Rc<Records> = Rc::new(Records::new(Browser)));
    RECORDS.with(Rc::clone)
}

/// A signal that starts as the stored setting, and stores each change.
pub fn setting_signal<T>(setting: &'static Setting<T>) -> RwSignal<T>
where
    T: FromStr + Display + Clone + Send + Sync,
{
    let signal = RwSignal::new(records().setting(setting));
    Effect::watch(move || signal.get(), |value, _, _| records().set_setting(setting, value.clone()), false);
    signal
}

/// Calls back when another tab writes to any log, for as long as the current view lives.
pub fn on_records_from_other_tabs(callback: impl Fn() + 'static) {
    events::listen(&window(), "storage", move |event: StorageEvent| {
        if event.key().is_some_and(|key| key.starts_with(oraksil_records::LOG_PREFIX)) {
            callback();
        }
    });
}

/// Calls back with what another tab saves in `slot`, for as long as the current view lives.
pub fn on_saved_by_other_tabs<T: DeserializeOwned>(slot: &'static Slot<T>, callback: impl Fn(T) + 'static) {
    events::listen(&window(), "storage", move |event: StorageEvent| {
        let saved = event.new_value().filter(|_| event.key().is_some_and(|key| slot.is_at(&key)));
        saved.and_then(|saved| decode(&saved)).map(&callback);
    });
}

/// Warns on arrival, since a warning at the first move would shift the game under the player's hand.
pub(crate) fn warn_if_blocked() {
    if local().is_none() {
        Browser.report(Trouble::NotSaved(StoreError::Blocked));
    }
}

/// gloo-storage throws where storage is blocked, so ask first.
fn local() -> Option<web_sys::Storage> {
    matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw)
}

// wasm-bindgen would copy a string one character at a time, which is slow for megabytes of records.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Vec<u8>;
}

pub(super) struct Browser;

impl Host for Browser {
    fn keys(&self) -> Vec<String> {
        let stored = local().map(|local| Object::keys(&local)).unwrap_or_default();
        let unsaved = Array::from(&boot::unsaved().keys());
        let only_unsaved = unsaved.iter().filter(|key| !stored.includes(key, 0));
        stored
            .iter()
            .chain(only_unsaved)
            .filter_map(|key| key.as_string())
            .filter(|key| key.starts_with(PREFIX))
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let key = key.into();
        boot::unsaved().get(&key).as_string().or_else(|| {
            let stored = Reflect::get(local()?.as_ref(), &key).ok().filter(JsValue::is_string)?;
            String::from_utf8(TextEncoder::new().encode(&stored)).ok()
        })
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        let written =
            local().ok_or(StoreError::Blocked).and_then(|local| local.set_item(key, value).or(Err(StoreError::Full)));
        if key.starts_with(oraksil_records::LOG_PREFIX) {
            boot::ask_to_persist();
        }
        match written {
            Ok(()) => drop(boot::unsaved().delete(&key.into())),
            Err(_) => drop(boot::unsaved().set(&key.into(), &value.into())),
        }
        written
    }

    fn remove(&self, key: &str) {
        boot::unsaved().delete(&key.into());
        if let Some(local) = local() {
            let _ = local.remove_item(key);
        }
    }

    fn now(&self) -> u64 {
        clock::now()
    }

    fn random(&self) -> u64 {
        random::seed()
    }

    fn report(&self, trouble: Trouble) {
        boot::warn(&trouble.say(boot::lang()));
    }
}
