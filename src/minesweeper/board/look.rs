//! How one cell is shown and spoken.

use oraksil_minesweeper::{Tile, advice::Mark};
use oraksil_text::{Lang, minesweeper::board as text};
use web_sys::Element;

use super::geometry::Pair;

/// The id of the cell under the keyboard's cursor.
pub const CURSOR_ID: &str = "minefield-cursor";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub tile: Tile,
    pub mark: Option<Mark>,
    pub percent: Option<u8>,
    /// Whether the cell has the odds of every cell away from the numbers, and another of them shows the figure.
    pub is_unlabelled: bool,
    /// Whether it is a number with all its flags, and such numbers are dimmed.
    pub is_dimmed: bool,
    pub is_cursor: bool,
}

impl Look {
    pub const CLOSED: Self = Self {
        tile: Tile::Closed,
        mark: None,
        percent: None,
        is_unlabelled: false,
        is_dimmed: false,
        is_cursor: false,
    };

    /// Changes what differs from how the element looked `before`.
    pub fn show(self, element: &Element, before: Self) {
        let set = |name, value: Option<&str>| {
            let _ = match value {
                Some(value) => element.set_attribute(name, value),
                None => element.remove_attribute(name),
            };
        };
        if self.tile != before.tile {
            set("data-state", Some(state_name(self.tile)));
        }
        if digit(self.tile) != digit(before.tile) {
            element.set_text_content(digit(self.tile));
            set("data-number", digit(self.tile));
        }
        if self.mark != before.mark {
            set("data-mark", self.mark.map(mark_name));
            set("data-letter", self.mark.and_then(letter).as_deref());
        }
        if self.percent != before.percent {
            set("data-odds", self.percent.map(|percent| percent.to_string()).as_deref());
            set("data-risk", self.percent.map(risk_name));
        }
        if self.is_unlabelled != before.is_unlabelled {
            set("data-unlabelled", self.is_unlabelled.then_some(""));
        }
        if self.is_dimmed != before.is_dimmed {
            set("data-dimmed", self.is_dimmed.then_some(""));
        }
        if self.is_cursor != before.is_cursor {
            set("id", self.is_cursor.then_some(CURSOR_ID));
        }
    }

    pub fn label(self, lang: Lang, [across, down]: Pair<usize>) -> String {
        let mut label = text::tile(lang, self.tile).to_owned();
        let mark = self.mark.map(|mark| text::mark(lang, mark));
        let odds = self.percent.map(|percent| text::odds(lang, percent));
        for part in
            [mark.as_deref(), odds.as_deref(), Some(&text::place(lang, down + 1, across + 1))].into_iter().flatten()
        {
            label.extend([", ", part]);
        }
        label
    }
}

fn digit(tile: Tile) -> Option<&'static str> {
    let number = usize::from(tile.clue().filter(|&number| number > 0)?);
    "012345678".get(number..=number)
}

fn state_name(tile: Tile) -> &'static str {
    match tile {
        Tile::Closed => "closed",
        Tile::Pressed => "pressed",
        Tile::Flag => "flag",
        Tile::Question => "question",
        Tile::Open(_) => "open",
        Tile::Mine => "mine",
        Tile::Exploded => "exploded",
        Tile::WrongFlag => "wrong-flag",
    }
}

fn letter(mark: Mark) -> Option<String> {
    if let Mark::Candidate(place) = mark { Some(Mark::letter(place).into()) } else { None }
}

/// A small copy of a cell, as HTML, for a sentence or a legend to point with.
pub fn sample_cell(tile: Tile, mark: Mark) -> String {
    let (state, digit, letter) = (state_name(tile), digit(tile).unwrap_or_default(), letter(mark).unwrap_or_default());
    let looks =
        format!(r#"data-tile="{state}" data-number="{digit}" data-sign="{}" data-letter="{letter}""#, mark_name(mark));
    format!(r#"<span class="sample-cell" {looks}>{digit}</span>"#)
}

fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Clue => "clue",
        Mark::Support => "support",
        Mark::Partner => "partner",
        Mark::Shared => "shared",
        Mark::KnownSafe => "known-safe",
        Mark::KnownMine => "known-mine",
        Mark::SupposedSafe => "supposed-safe",
        Mark::SupposedMine => "supposed-mine",
        Mark::Candidate(_) => "candidate",
        Mark::TossUp => "toss-up",
        Mark::Silent => "silent",
        Mark::Doubt => "doubt",
        Mark::Safe => "safe",
        Mark::Mine => "mine",
        Mark::Guess | Mark::Pointed => "guess",
        Mark::Start => "start",
    }
}

fn risk_name(percent: u8) -> &'static str {
    match percent {
        0 => "none",
        1..15 => "low",
        15..35 => "some",
        35..100 => "high",
        _ => "certain",
    }
}
