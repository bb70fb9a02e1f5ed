//! How one cell is shown and spoken.

use oraksil_minesweeper::Tile;
use oraksil_text::{Lang, minesweeper::board as text};
use web_sys::Element;

use super::{geometry::Pair, overlay::Mark};

/// The id of the cell under the keyboard's cursor.
pub const CURSOR_ID: &str = "minefield-cursor";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub tile: Tile,
    pub mark: Option<Mark>,
    pub percent: Option<u8>,
    pub is_cursor: bool,
}

impl Look {
    pub const CLOSED: Self = Self { tile: Tile::Closed, mark: None, percent: None, is_cursor: false };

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
        }
        if self.percent != before.percent {
            set("data-odds", self.percent.map(|percent| percent.to_string()).as_deref());
            set("data-risk", self.percent.map(risk_name));
        }
        if self.is_cursor != before.is_cursor {
            set("id", self.is_cursor.then_some(CURSOR_ID));
        }
    }

    pub fn label(self, lang: Lang, [across, down]: Pair<usize>) -> String {
        let mut label = text::tile(lang, self.tile).to_owned();
        let mark = self.mark.map(|mark| match mark {
            Mark::Clue | Mark::Support => text::marked_clue(lang),
            Mark::Safe => text::marked_safe(lang),
            Mark::Mine => text::marked_mine(lang),
            Mark::Guess => text::marked_guess(lang),
            Mark::Start => text::marked_start(lang),
        });
        let odds = self.percent.map(|percent| text::odds(lang, percent));
        for part in [mark, odds.as_deref(), Some(&text::place(lang, down + 1, across + 1))].into_iter().flatten() {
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

fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Clue => "clue",
        Mark::Support => "support",
        Mark::Safe => "safe",
        Mark::Mine => "mine",
        Mark::Guess => "guess",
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
