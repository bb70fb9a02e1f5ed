//! Enough of the English spelling of a Korean name to take initials from it.

/// The letter for each consonant that can begin a syllable, in Unicode's order. The silent ㅇ has none.
const CONSONANTS: [&str; 19] =
    ["G", "K", "N", "D", "T", "R", "M", "B", "P", "S", "S", "", "J", "J", "C", "K", "T", "P", "H"];
const FIRST_CONSONANT: char = '\u{1100}';

const VOWELS: [&str; 21] = [
    "A", "AE", "YA", "YAE", "EO", "E", "YEO", "YE", "O", "WA", "WAE", "OE", "YO", "U", "WO", "WE", "WI", "YU", "EU",
    "UI", "I",
];
const FIRST_VOWEL: char = '\u{1161}';

/// How the start of a family name is customarily spelled: Kim, Park, Lee and Lim, Woo.
const FAMILY_NAMES: [(&str, &str); 4] = [(" G", " K"), (" BA\u{11a8}", " PA"), (" I", " LI"), (" U", " WU")];

/// Turns each syllable of decomposed text into a word that begins with English letters. Other text stays.
pub(super) fn romanise(decomposed: impl Iterator<Item = char>) -> String {
    let mut spelled = String::new();
    for letter in decomposed {
        let place_after = |first: char| (letter as usize).wrapping_sub(first as usize);
        if let Some(consonant) = CONSONANTS.get(place_after(FIRST_CONSONANT)) {
            spelled.extend([" ", consonant]);
        } else if let Some(vowel) = VOWELS.get(place_after(FIRST_VOWEL)) {
            spelled.push_str(vowel);
        } else {
            spelled.push(letter);
        }
    }
    let customary = |&(sound, custom): &(&str, &str)| Some(format!("{custom}{}", spelled.strip_prefix(sound)?));
    FAMILY_NAMES.iter().find_map(customary).unwrap_or(spelled)
}
