//! Refusals.

use leptos::prelude::*;
use oraksil_text::common as text;

use crate::lang;

/// Announces refused input. It keeps a line's room while empty, so that nothing shifts.
#[component]
pub fn Alert(#[prop(into)] message: Signal<String>) -> impl IntoView {
    view! { <p class="alert" role="alert">{move || message.get()}</p> }
}

/// What a screen shows for a route that it does not have.
#[component]
pub fn BadLink() -> impl IntoView {
    view! {
        <div class="empty">
            <p role="alert">{text::bad_link(lang())}</p>
            <a class="button" href="#/">{text::front_page(lang())}</a>
        </div>
    }
}
