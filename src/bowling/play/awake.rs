//! Keeping the screen on between shots.

use js_sys::Promise;
use leptos::{prelude::*, task::spawn_local};
use oraksil_web::shell::events::listen;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Event;

#[wasm_bindgen]
extern "C" {
    type Sentinel;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Lock(Sentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// Does nothing where the browser lacks wake locks or refuses one, as it may on a low battery.
pub fn stay_awake_while(wanted: Memo<bool>) {
    // The browser drops the lock whenever the page is hidden.
    let visible = RwSignal::new(!document().hidden());
    listen(&document(), "visibilitychange", move |_: Event| visible.set(!document().hidden()));
    // Safari grants a lock only after a gesture, so a game that was resumed by a reload must ask again.
    let (was_refused, again) = (StoredValue::new(false), Trigger::new());
    for gesture in ["click", "keydown"] {
        listen(&document(), gesture, move |_: Event| {
            if was_refused.try_update_value(std::mem::take) == Some(true) {
                again.notify();
            }
        });
    }
    Effect::new(move || {
        again.track();
        if wanted.get() && visible.get() {
            // Disposed of, and so released, when this effect runs again or ends.
            let held = StoredValue::new_local(None);
            spawn_local(async move {
                match async { JsFuture::from(request("screen")?).await }.await {
                    Ok(sentinel) => drop(held.try_set_value(Some(Lock(sentinel.unchecked_into())))),
                    Err(_) => _ = was_refused.try_set_value(true),
                }
            });
        }
    });
}
