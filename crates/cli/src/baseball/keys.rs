//! The one-letter commands. Each is also known by the jamo on its key.

pub fn is_quit(line: &str) -> bool {
    matches!(line, "q" | "Q" | "ㅂ")
}

pub fn is_undo(line: &str) -> bool {
    matches!(line, "u" | "U" | "ㅕ")
}
