//! Files and text, into and out of the page.

use std::{ops::Range, time::Duration};

use js_sys::{Array, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use oraksil_text::common as text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileList, HtmlAnchorElement, Url};

use super::boot::{self, lang};

/// A file's bytes, up to one past `limit`: enough for its reader to see that it is too large.
///
/// # Errors
/// The message to show, if the browser could not read it.
pub async fn read(file: &File, limit: usize) -> Result<Vec<u8>, String> {
    read_part(file, 0..limit + 1).await
}

/// Those of a file's bytes that lie in `range`.
///
/// # Errors
/// The message to show, if the browser could not read it.
pub async fn read_part(file: &File, range: Range<usize>) -> Result<Vec<u8>, String> {
    let bytes = async {
        JsFuture::from(file.slice_with_f64_and_f64(range.start as f64, range.end as f64)?.array_buffer()).await
    };
    bytes.await.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| text::cannot_read(lang(), &file.name()))
}

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    if let Ok(blob) = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options) {
        download_blob(name, &blob);
    }
}

pub fn download_blob(name: &str, blob: &Blob) {
    boot::warn_if_in_app();
    let Ok(address) = Url::create_object_url_with_blob(blob) else { return };
    let Ok(link) = document().create_element("a").map(JsCast::unchecked_into::<HtmlAnchorElement>) else { return };
    link.set_href(&address);
    link.set_download(name);
    link.click();
    set_timeout(move || drop(Url::revoke_object_url(&address)), Duration::from_secs(60));
}

/// Copies to the clipboard and says so. Where that is not allowed, shows the text to be copied by hand.
pub fn copy(content: String) {
    let clipboard = window().navigator().clipboard();
    spawn_local(async move {
        if !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(&content)).await.is_ok() {
            boot::toast(text::copied(lang()));
        } else {
            let _ = window().prompt_with_message_and_default(text::copy_by_hand(lang()), &content);
        }
    });
}
