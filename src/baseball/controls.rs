//! The place of the keypad, and of the result that follows it.

use std::hash::Hash;

use leptos::{html::ElementType, prelude::*};
use oraksil_web::widgets::afresh;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Builds `view` anew whenever `key` changes.
pub fn controls<K: Clone + Eq + Hash + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + 'static,
    view: impl Fn(K) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    view! { <div class="controls">{afresh(key, view)}</div> }.into_any()
}

/// For an element that takes the focus when it appears, in place of the control that has gone.
pub fn focused<E: ElementType<Output: JsCast + Clone> + 'static>() -> NodeRef<E> {
    let element = NodeRef::<E>::new();
    element.on_load(|element| drop(element.unchecked_ref::<HtmlElement>().focus()));
    element
}
