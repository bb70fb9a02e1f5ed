//! Compares names as people do.

use unicode_normalization::UnicodeNormalization;

/// What is left of a name without its case, its spacing and its Unicode form. Two names are one if their keys are equal.
///
/// ```
/// use oraksil_names::key;
///
/// assert_eq!(key("김 철수"), key("\u{1100}\u{1175}\u{11b7}철\u{200b}수"));
/// assert_eq!(key("ÉMILE"), key("e\u{301}mile"));
/// assert_ne!(key("Émile"), key("Emile"));
/// ```
pub fn key(name: &str) -> String {
    let visible = name.nfkd().filter(|&letter| !is_invisible(letter));
    // Going down and then up also joins the letters that have two forms in one case, such as σ and ς.
    visible.flat_map(char::to_lowercase).flat_map(char::to_uppercase).collect()
}

fn is_invisible(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
