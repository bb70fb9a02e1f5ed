//! A button that opens the file picker.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::{Icon, icon};
use crate::shell::files;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Picks {
    One,
    Many,
    /// Every file in a folder and the folders below it.
    Folder,
}

#[component]
pub fn FileButton(
    #[prop(into)] label: String,
    /// As the `accept` attribute. Leave it out for extensions that phones do not know, or they cannot be picked.
    #[prop(optional)]
    accept: Option<&'static str>,
    on_file: impl Fn(File) + 'static,
) -> impl IntoView {
    picker(label, accept, Picks::One, Box::new(move |files| files.into_iter().for_each(&on_file)))
}

#[component]
pub fn FilesButton(#[prop(into)] label: String, picks: Picks, on_files: impl Fn(Vec<File>) + 'static) -> impl IntoView {
    picker(label, None, picks, Box::new(on_files))
}

fn picker(
    label: String,
    accept: Option<&'static str>,
    picks: Picks,
    on_files: Box<dyn Fn(Vec<File>)>,
) -> impl IntoView {
    let picked = move |event| {
        let input: HtmlInputElement = event_target(&event);
        let files = files::listed(input.files());
        if !files.is_empty() {
            on_files(files);
        }
        // Otherwise picking the same file again would not count as a change.
        input.set_value("");
    };
    view! {
        <label class="button file">
            <Icon path=icon::UPLOAD />
            {label}
            <input
                type="file"
                accept=accept
                multiple=picks == Picks::Many
                prop:webkitdirectory=picks == Picks::Folder
                on:change=picked
            />
        </label>
    }
}
