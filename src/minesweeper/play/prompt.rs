//! A dialog that is awaited.

use std::cell::Cell;

use js_sys::Promise;
use leptos::{mount::mount_to, prelude::*};
use oraksil_web::{shell::events::listen, widgets::Dialog};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

thread_local!(static LATEST: Cell<Option<RwSignal<bool>>> = const { Cell::new(None) });

/// Closes the dialog if one is open. It is not part of the screen, and would outlive it.
pub fn close() {
    LATEST.take().map(|open| open.try_set(false));
}

/// Returns when the dialog is gone. Its contents are handed the signal that closes it.
pub async fn show(title: &'static str, contents: impl Fn(RwSignal<bool>) -> AnyView + Send + Sync + 'static) {
    let mut resolve = None;
    let closed = Promise::new(&mut |function, _| resolve = Some(function));
    let _mounted = mount_to(document().body().expect("the page has a body"), move || {
        let open = RwSignal::new(true);
        LATEST.set(Some(open));
        listen(&window(), "hashchange", move |_: web_sys::Event| close());
        Effect::new(move || {
            if let Some(resolve) = resolve.as_ref().filter(|_| !open.get()) {
                let _ = resolve.call0(&JsValue::NULL);
            }
        });
        view! { <Dialog open title>{contents(open)}</Dialog> }
    });
    let _ = JsFuture::from(closed).await;
}
