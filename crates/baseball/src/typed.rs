//! Digits as people type them.

/// The value of an ASCII or full-width digit.
pub(crate) fn read_digit(character: char) -> Option<u8> {
    match character {
        '0'..='9' => Some(character as u8 - b'0'),
        '０'..='９' => Some((u32::from(character) - u32::from('０')) as u8),
        _ => None,
    }
}

/// Whether people put this character between digits.
pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '，' | '、' | '\u{feff}')
}
