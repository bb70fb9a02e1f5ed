//! Listeners that end with the view that made them, and what key events mean.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Element, Event, EventTarget, KeyboardEvent};

struct Listener {
    target: EventTarget,
    name: &'static str,
    closure: Closure<dyn Fn(Event)>,
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.target.remove_event_listener_with_callback(self.name, self.closure.as_ref().unchecked_ref());
    }
}

/// Calls back once the next frame has been drawn, by when the current view may be gone.
pub fn after_frame(callback: impl FnOnce() + 'static) {
    request_animation_frame(move || set_timeout(callback, Duration::ZERO));
}

/// Listens until the current view is disposed of. Unlike with `on:`, touch and wheel events can be cancelled.
pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handler: impl Fn(E) + 'static) {
    listen_untyped(target, name, Box::new(move |event| handler(event.unchecked_into())));
}

fn listen_untyped(target: &EventTarget, name: &'static str, handler: Box<dyn Fn(Event)>) {
    let closure = Closure::wrap(handler);
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let callback = closure.as_ref().unchecked_ref();
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(name, callback, &options);
    StoredValue::new_local(Listener { target: target.clone(), name, closure });
}

/// Hears keys meant for the game: not those typed into a field or a dialog, nor the browser's shortcuts.
pub fn on_game_key(handler: impl Fn(KeyboardEvent) + 'static) {
    listen(&window(), "keydown", move |event: KeyboardEvent| {
        let fields = "dialog, textarea, select, input:not([type=radio], [type=checkbox])";
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is_typing = target.is_some_and(|target| matches!(target.closest(fields), Ok(Some(_))));
        if !(is_typing || event.ctrl_key() || event.meta_key() || event.alt_key()) {
            handler(event);
        }
    });
}

/// The character of a key, in lower case. Under a Korean layout it is the Latin letter on the same key.
pub fn key_character(event: &KeyboardEvent) -> Option<char> {
    let typed = event.key().parse::<char>().ok().filter(char::is_ascii);
    typed.or_else(|| event.code().strip_prefix("Key")?.parse().ok()).map(|key| key.to_ascii_lowercase())
}

/// Whether this is an Enter that submits, rather than one that ends a Korean syllable.
pub fn is_submit(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && !event.is_composing() && event.key_code() != 229
}
