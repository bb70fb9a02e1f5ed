//! A button that opens the file picker.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::{Icon, icon};

#[component]
pub fn FileButton(
    #[prop(into)] label: String,
    /// As the `accept` attribute. Leave it out for extensions that phones do not know, or they cannot be picked.
    #[prop(optional)]
    accept: Option<&'static str>,
    on_file: impl Fn(File) + 'static,
) -> impl IntoView {
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file(file);
        }
        // Otherwise picking the same file again would not count as a change.
        input.set_value("");
    };
    view! {
        <label class="button file">
            <Icon path=icon::UPLOAD />
            {label}
            <input type="file" accept=accept on:change=picked />
        </label>
    }
}
