//! Unicode's normal forms.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Letters are joined with their accents, and Korean sounds into syllables.
    Nfc,
    /// As `Nfc`, with full-width and other variant characters made plain.
    Nfkc,
    /// As `Nfkc`, with everything taken apart.
    Nfkd,
}

/// ```
/// use oraksil_names::{Form, normalized};
///
/// assert_eq!(normalized("\u{1100}\u{1175}\u{11b7}１", Form::Nfc), "김１");
/// assert_eq!(normalized("김１", Form::Nfkc), "김1");
/// ```
pub fn normalized(text: &str, form: Form) -> Cow<'_, str> {
    let stays = |letter: char| letter.is_ascii() || (form != Form::Nfkd && matches!(letter, '가'..='힣'));
    if text.chars().all(stays) { text.into() } else { by_the_tables(text, form).into() }
}

#[cfg(not(target_arch = "wasm32"))]
fn by_the_tables(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Nfc => text.nfc().collect(),
        Form::Nfkc => text.nfkc().collect(),
        Form::Nfkd => text.nfkd().collect(),
    }
}

/// JavaScript has the tables already, and they would add 70 KB to each program that compares names.
#[cfg(target_arch = "wasm32")]
fn by_the_tables(text: &str, form: Form) -> String {
    let name = match form {
        Form::Nfc => "NFC",
        Form::Nfkc => "NFKC",
        Form::Nfkd => "NFKD",
    };
    js_sys::JsString::from(text).normalize(name).into()
}
