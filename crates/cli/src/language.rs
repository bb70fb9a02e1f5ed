//! The language of this run.

use std::sync::LazyLock;

use oraksil_text::Lang;

/// `--lang` wherever it stands, or else the locale's.
pub fn lang() -> Lang {
    static LANG: LazyLock<Lang> =
        LazyLock::new(|| Lang::of_locale(&from_arguments().or_else(sys_locale::get_locale).unwrap_or_default()));
    *LANG
}

fn from_arguments() -> Option<String> {
    let mut arguments = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let option = arguments.find(|argument| argument == "--lang" || argument.starts_with("--lang="))?;
    option.strip_prefix("--lang=").map(str::to_owned).or_else(|| arguments.next())
}
