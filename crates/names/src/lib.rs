//! Compares names as people do.

mod unicode;

pub use unicode::{Form, normalized};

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
    let decomposed = decomposed(name);
    let mut key = String::with_capacity(decomposed.len());
    for letter in decomposed.chars() {
        match letter {
            // Most letters are English or Korean, and need none of the slow tables.
            '!'..='~' | '\u{1100}'..='\u{11ff}' => key.push(letter.to_ascii_uppercase()),
            _ if is_invisible(letter) => {}
            // Going down and then up also joins the letters that have two forms in one case, such as σ and ς.
            _ => key.extend(letter.to_lowercase().flat_map(char::to_uppercase)),
        }
    }
    key
}

/// Unicode's form NFKD, which parts accents from their letters and Korean syllables into their sounds.
pub fn decomposed(text: &str) -> String {
    // Every stored name passes through here, and most are plain English or Korean, which need no table.
    let mut plain = String::with_capacity(3 * text.len());
    for letter in text.chars() {
        match letter {
            '가'..='힣' => plain.extend(sounds_of(letter)),
            _ if letter.is_ascii() => plain.push(letter),
            _ => return normalized(text, Form::Nfkd).into_owned(),
        }
    }
    plain
}

/// Korean syllables are numbered by their first consonant, their vowel, and their final consonant if they have one.
fn sounds_of(syllable: char) -> impl Iterator<Item = char> {
    const VOWELS: u32 = 21;
    const FINALS: u32 = 28;
    let number = u32::from(syllable) - u32::from('가');
    let (first, vowel, last) = (number / FINALS / VOWELS, number / FINALS % VOWELS, number % FINALS);
    let codes = [0x1100 + first, 0x1161 + vowel].into_iter().chain((last > 0).then_some(0x11a7 + last));
    codes.filter_map(char::from_u32)
}

fn is_invisible(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

#[test]
fn the_shortcut_agrees_with_unicode_on_every_korean_syllable() {
    for text in [String::from_iter(('가'..='힣').chain(' '..='~')), "김Émile".into()] {
        assert_eq!(decomposed(&text), normalized(&text, Form::Nfkd));
    }
}
