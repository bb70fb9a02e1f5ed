//! Sending a result or a link to someone: by the phone's share sheet where there is one.

use js_sys::{Array, Object, Promise, Reflect};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FilePropertyBag};

use super::{device, files};

// A browser without them throws, which counts as a refusal.
#[wasm_bindgen(js_namespace = navigator)]
extern "C" {
    #[wasm_bindgen(catch, js_name = canShare)]
    fn can_share(data: &Object) -> Result<bool, JsValue>;
    #[wasm_bindgen(catch)]
    fn share(data: &Object) -> Result<Promise, JsValue>;
}

/// Offers text, such as a link, to the share sheet, or else copies it.
pub fn text(content: String) {
    offer("text", &content.as_str().into(), move || files::copy(content));
}

/// Offers a picture to the share sheet, or else downloads it.
pub fn picture(name: &str, blob: &Blob) {
    let options = FilePropertyBag::new();
    options.set_type(&blob.type_());
    if let Ok(file) = File::new_with_blob_sequence_and_options(&Array::of1(blob), name, &options) {
        offer("files", &Array::of1(&file), move || files::download_blob(&file.name(), &file));
    }
}

fn offer(field: &str, value: &JsValue, otherwise: impl FnOnce() + 'static) {
    let data = Object::new();
    let _ = Reflect::set(&data, &field.into(), value);
    // A desktop's share sheet lists few apps, and its users expect the clipboard.
    let sheet = (device::is_phone() && can_share(&data).unwrap_or_default()).then(|| share(&data).ok()).flatten();
    let Some(sheet) = sheet else { return otherwise() };
    spawn_local(async move {
        let was_cancelled = |error: &JsValue| error.unchecked_ref::<js_sys::Error>().name() == "AbortError";
        if JsFuture::from(sheet).await.is_err_and(|error| !was_cancelled(&error)) {
            otherwise();
        }
    });
}
