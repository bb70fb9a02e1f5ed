//! The three seven-segment digits of the classic look's counters.

/// Top, upper right, lower right, bottom, lower left, upper left and middle, as moves from a digit's corner.
const SEGMENTS: [&str; 7] = [
    "m2.5 1h8l-2.5 2.5h-3z",
    "m11.5 1.5v9l-2.5-1.5v-5z",
    "m11.5 12.5v9l-2.5-2.5v-5z",
    "m2.5 22h8l-2.5-2.5h-3z",
    "m1.5 12.5v9l2.5-2.5v-5z",
    "m1.5 1.5v9l2.5-1.5v-5z",
    "m2.5 11.5l2-1.3h4l2 1.3l-2 1.3h-4z",
];
/// For each digit, a bit for each of the segments that it lights.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS: u8 = 0x40;
const DIGIT_WIDTH: usize = 13;

/// An SVG path that shows `value`, and the `viewBox` that holds it. It has at least three places.
pub fn display(value: i64) -> (String, String) {
    let text = format!("{value:03}");
    let mut path = String::new();
    for (place, character) in text.chars().enumerate() {
        let lit = character.to_digit(10).map_or(MINUS, |digit| DIGITS[digit as usize]);
        for (_, segment) in SEGMENTS.iter().enumerate().filter(|(bit, _)| lit >> bit & 1 == 1) {
            path += &format!("M{} 0{segment}", place * DIGIT_WIDTH);
        }
    }
    (path, format!("0 0 {} 23", text.len() * DIGIT_WIDTH))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_padded_to_three_places_and_may_grow_past_them() {
        let lit = |value| (display(value).0.matches('M').count(), display(value).1);
        assert_eq!(lit(7), (6 + 6 + 3, "0 0 39 23".into()));
        assert_eq!(lit(-1), (1 + 6 + 2, "0 0 39 23".into()));
        assert_eq!(lit(1111), (8, "0 0 52 23".into()));
    }
}
