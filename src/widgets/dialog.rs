//! Modal dialogs, on the browser's own `<dialog>`.

use leptos::{html, prelude::*};
use oraksil_text::common as text;
use wasm_bindgen::prelude::*;

use super::{IconButton, icon};
use crate::{lang, shell::boot};

/// Shown while `open` is true. Its children are built afresh each time.
#[component]
pub fn Dialog(open: RwSignal<bool>, #[prop(into)] title: String, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match element.get() {
        Some(dialog) if open.get() => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    let is_open = Memo::new(move |_| open.get());
    // The event comes late, and the dialog may have been opened again since.
    let closed = move |_: web_sys::Event| {
        if element.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            open.set(false);
        }
    };
    view! {
        <dialog node_ref=element aria-label=title.clone() on:close=closed>
            <header>
                <h2>{title.clone()}</h2>
                <IconButton path=icon::CLOSE label=text::close(lang()) on:click=move |_| open.set(false) />
            </header>
            <div class="stack">{move || is_open.get().then(|| untrack(|| children()))}</div>
        </dialog>
    }
}

/// Asks before something is lost, and calls `proceed` if the player presses the button named `action`.
pub fn confirm(question: &str, action: &str, proceed: impl FnOnce() + 'static) {
    boot::confirm(question, action, Closure::once_into_js(proceed));
}

/// Calls `then` when the open [`confirm`] closes, whatever the answer.
pub fn after_confirm(then: impl FnOnce() + 'static) {
    let once = web_sys::AddEventListenerOptions::new();
    once.set_once(true);
    if let Some(dialog) = document().get_element_by_id("confirm") {
        let then = Closure::once_into_js(then);
        let _ = dialog.add_event_listener_with_callback_and_add_event_listener_options(
            "close",
            then.unchecked_ref(),
            &once,
        );
    }
}

/// A bin that asks `question` before it deletes.
#[component]
pub fn DeleteButton(#[prop(into)] question: String, #[prop(into)] on_delete: Callback<()>) -> impl IntoView {
    let label = text::delete(lang());
    let ask = move |_| confirm(&question, label, move || on_delete.try_run(()).unwrap_or_default());
    view! { <IconButton path=icon::TRASH label on:click=ask /> }
}
