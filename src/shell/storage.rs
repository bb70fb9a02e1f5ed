//! Records in localStorage. What it refuses waits in memory, under a notice, until there is room.

use std::{cell::Cell, fmt::Display, rc::Rc, str::FromStr, time::Duration};

use gloo_storage::{LocalStorage, Storage};
use js_sys::{Array, JsString, Object, Promise, Reflect};
use leptos::{prelude::*, task::spawn_local};
use oraksil_records::{Entry, Host, LOG_PREFIX, Log, PREFIX, Record, Records, Setting, Store, StoreError, Trouble};
use oraksil_text::{Say, storage as text};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageEvent;

use super::{boot, clock, events, random};

/// How often writes that were refused are tried again. Nothing announces that another site has made room.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// How long [`read_in_slices`] works before it lets other tasks run.
const SLICE_MILLIS: f64 = 12.0;
/// In UTF-8, for each character as JavaScript counts them.
const MOST_BYTES_A_CHARACTER: usize = 3;

pub fn records() -> Rc<Records> {
    thread_local!(static RECORDS: Rc<Records> = Rc::new(Records::new(Browser)));
    RECORDS.with(Rc::clone)
}

/// Reads a log that may be very long, and lets the page answer its player meanwhile. A short one is read in one go.
pub async fn read_in_slices<T: Record>(log: &Log<T>) -> Vec<Entry<T>> {
    records().read_in_slices(log, pauses()).await
}

/// Apart from [`read_in_slices`], so that the reading of chunks is compiled once and not for each kind of record.
fn pauses() -> impl AsyncFnMut() {
    let mut began = clock::monotonic();
    async move || {
        if clock::monotonic() - began > SLICE_MILLIS {
            let later = Promise::new(&mut |resume, _| _ = window().set_timeout_with_callback(&resume));
            let _ = JsFuture::from(later).await;
            began = clock::monotonic();
        }
    }
}

/// Shows `view` of what `reading` gives, which is before the next frame unless there are thousands of records.
pub fn when_read<T: Send + Sync + 'static>(
    reading: impl Future<Output = T> + 'static,
    view: Box<dyn Fn(T) -> AnyView + Send>,
) -> AnyView {
    let read = RwSignal::new(None);
    spawn_local(async move { drop(read.try_set(Some(reading.await))) });
    let shown = move || {
        read.track();
        let value = read.write_untracked().take();
        value.map(|value| untrack(|| view(value)))
    };
    shown.into_any()
}

/// Some keys and their values at one moment. While these stay equal, whatever was read from them is up to date,
/// whichever tab or screen has written meanwhile. The browser holds and compares the values, so none is copied.
pub struct Contents(Vec<(String, Option<JsString>)>);

impl Contents {
    pub fn of(is_wanted: fn(&str) -> bool) -> Self {
        let keys = [Local.keys(), Unsaved.keys()].concat().into_iter().filter(|key| is_wanted(key));
        let value = |key: &str| stored(key).or_else(|| boot::unsaved().get(&key.into()).dyn_into().ok());
        Self(keys.map(|key| (key.clone(), value(&key))).collect())
    }
}

/// A browser may list the same keys in another order.
impl PartialEq for Contents {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|pair| other.0.contains(pair))
    }
}

/// A signal that holds the stored setting, whichever tab changes it.
pub fn setting_signal<T>(setting: &'static Setting<T>) -> RwSignal<T>
where
    T: FromStr + Display + Clone + PartialEq + Send + Sync,
{
    let signal = own_setting_signal(setting);
    on_keys_from_other_tabs(|key| setting.is_at(key), move || signal.set(records().setting(setting)));
    signal
}

/// A signal that starts as the stored setting, and stores each change. Each tab may have a value of its own.
pub fn own_setting_signal<T>(setting: &'static Setting<T>) -> RwSignal<T>
where
    T: FromStr + Display + Clone + PartialEq + Send + Sync,
{
    let signal = RwSignal::new(records().setting(setting));
    let store = |value: &T| {
        if *value != records().setting(setting) {
            records().set_setting(setting, value.clone());
        }
    };
    Effect::watch(move || signal.get(), move |value, _, _| store(value), false);
    signal
}

/// Calls back when another tab changes `log`, for as long as the current view lives.
pub fn on_changed_by_other_tabs<T>(log: &'static Log<T>, callback: impl Fn() + 'static) {
    on_keys_from_other_tabs(|key| log.is_at(key), callback);
}

/// Calls back when another tab changes a log for which `is_wanted` holds, given its key.
pub fn on_keys_from_other_tabs(is_wanted: impl Fn(&str) -> bool + 'static, callback: impl Fn() + 'static) {
    events::listen(&window(), "storage", move |event: StorageEvent| {
        if event.key().is_some_and(|key| is_wanted(&key)) {
            callback();
        }
    });
}

/// Confirms that something was stored, unless it is still only in memory.
pub fn confirm_saved(message: &str) {
    boot::toast(if records().has_unsaved() { text::not_saved_yet(boot::lang()) } else { message });
}

/// The characters in a stored value, found without copying it.
pub fn length_of(key: &str) -> usize {
    stored(key).map_or(0, |value| value.length() as usize)
}

/// Says so on arrival, since a notice at the first move would shift the game under the player's hand.
pub(crate) fn warn_if_blocked() {
    if local().is_none() {
        boot::show_unsaved(true);
    }
}

/// Tidies storage whenever the page is hidden or closed. That reads every record, which nobody then has to wait for.
pub(crate) fn compact_when_hidden() {
    let compact = Closure::<dyn Fn()>::new(|| {
        if document().hidden() {
            records().compact();
        }
    });
    // A handler takes the place of the last program's, so the work is done once.
    document().set_onvisibilitychange(Some(compact.into_js_value().unchecked_ref()));
}

/// gloo-storage throws where storage is blocked, so ask first.
fn local() -> Option<web_sys::Storage> {
    thread_local! {
        static LOCAL: Option<web_sys::Storage> = matches!(window().local_storage(), Ok(Some(_))).then(LocalStorage::raw);
    }
    LOCAL.with(Clone::clone)
}

// wasm-bindgen would copy a string one character at a time, which is slow for megabytes of records.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsValue, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

fn stored(key: &str) -> Option<JsString> {
    Reflect::get(local()?.as_ref(), &key.into()).ok()?.dyn_into().ok()
}

fn text_of(string: &JsString) -> Option<String> {
    thread_local!(static ENCODER: TextEncoder = TextEncoder::new());
    let mut bytes = vec![0; MOST_BYTES_A_CHARACTER * string.length() as usize];
    let written = ENCODER.with(|encoder| encoder.encode_into(string, &mut bytes).written());
    bytes.truncate(written);
    bytes.shrink_to_fit();
    String::from_utf8(bytes).ok()
}

/// The keys are copied as one text, which is much quicker than one by one.
fn our_keys(keys: &Array) -> Vec<String> {
    let lines = text_of(&keys.join("\n")).unwrap_or_default();
    lines.lines().filter(|key| key.starts_with(PREFIX)).map(str::to_owned).collect()
}

struct Local;

impl Store for Local {
    fn keys(&self) -> Vec<String> {
        local().map(|local| our_keys(&Object::keys(&local))).unwrap_or_default()
    }

    fn get(&self, key: &str) -> Option<String> {
        text_of(&stored(key)?)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        if key.starts_with(LOG_PREFIX) {
            boot::ask_to_persist();
        }
        local().ok_or(StoreError::Blocked)?.set_item(key, value).or(Err(StoreError::Full))
    }

    fn remove(&self, key: &str) {
        if let Some(local) = local() {
            let _ = local.remove_item(key);
        }
    }
}

/// A map that the programs of all screens share.
struct Unsaved;

impl Store for Unsaved {
    fn keys(&self) -> Vec<String> {
        our_keys(&Array::from(&boot::unsaved().keys()))
    }

    fn get(&self, key: &str) -> Option<String> {
        boot::unsaved().get(&key.into()).as_string()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StoreError> {
        boot::unsaved().set(&key.into(), &value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        if boot::unsaved().delete(&key.into()) {
            boot::show_unsaved(local().is_none());
        }
    }
}

struct Browser;

impl Host for Browser {
    fn lasting(&self) -> &dyn Store {
        &Local
    }

    fn unsaved(&self) -> &dyn Store {
        &Unsaved
    }

    fn now(&self) -> u64 {
        clock::now()
    }

    fn random(&self) -> u64 {
        random::seed()
    }

    fn report(&self, trouble: Trouble) {
        thread_local!(static IS_RETRYING: Cell<bool> = const { Cell::new(false) });
        let Trouble::NotSaved(error) = trouble else { return boot::warn(|lang| trouble.say(lang)) };
        boot::show_unsaved(error == StoreError::Blocked);
        if !IS_RETRYING.replace(true) {
            set_interval(|| records().save_unsaved(), RETRY_INTERVAL);
        }
    }
}
