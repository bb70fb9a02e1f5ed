//! What `public/boot.js` offers: the page around the screens, and the little that their programs share.

use leptos::prelude::document;
use oraksil_text::Lang;
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;

#[wasm_bindgen(js_namespace = oraksil)]
extern "C" {
    /// The element that screens are mounted in.
    pub(crate) fn stage() -> HtmlElement;
    /// Calls back with `false` when the hash changes, and `true` when the language does.
    #[wasm_bindgen(js_name = onNavigation)]
    pub(crate) fn on_navigation(screen: &str, callback: JsValue);
    /// Values that storage refused. While there are any, leaving the page asks first.
    pub(crate) fn unsaved() -> js_sys::Map;
    /// Shows the notice about unsaved values if there are any or storage is blocked, and otherwise hides it.
    #[wasm_bindgen(js_name = showUnsaved)]
    pub(crate) fn show_unsaved(is_blocked: bool);
    /// Asks the browser, once a visit, never to erase our storage of its own accord.
    #[wasm_bindgen(js_name = askToPersist)]
    pub(crate) fn ask_to_persist();
    /// The address of one of this release's files.
    pub(crate) fn asset(name: &str) -> String;
    /// Replaces the screen with a way to recover.
    pub(crate) fn crashed(screen: &str, message: &str);
    /// Asks a question in a modal dialog, and calls back if the answer is `action`.
    pub(crate) fn confirm(question: &str, action: &str, proceed: JsValue);
    #[wasm_bindgen(js_name = warn)]
    fn warn_in_both(korean: &str, english: &str);
    /// Shows and announces a passing confirmation, such as "Copied".
    pub fn toast(message: &str);
    /// Says how to get to the phone's own browser, and gives true, if this is an app's.
    #[wasm_bindgen(js_name = warnIfInApp)]
    pub fn warn_if_in_app() -> bool;
    /// Applies the stored language and theme.
    #[wasm_bindgen(js_name = applySettings)]
    pub fn apply_settings();
}

/// Shows a warning above the screen until it is dismissed, in whichever language the page has by then. The same words
/// are shown only once.
pub fn warn(message: impl Fn(Lang) -> String) {
    warn_in_both(&message(Lang::Ko), &message(Lang::En));
}

pub fn lang() -> Lang {
    Lang::of_locale(&document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or_default())
}
