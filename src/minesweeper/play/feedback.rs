//! How a move is answered, beyond the cells that it changes: in words for a screen reader, in sound and in motion.

use leptos::prelude::*;
use oraksil_minesweeper::{Cell, Click, ClickKind, Game, Status};
use oraksil_text::minesweeper::{self as words, board, play as text};
use oraksil_web::{lang, shell::sound};

/// A move that opens more cells than a chord can by itself has found an opening.
const MOST_CHORDED: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Feedback {
    pub spoken: RwSignal<String>,
    /// Where this game's latest opening was found.
    pub opening: RwSignal<Option<Cell>>,
}

impl Feedback {
    /// `game` is as the click has left it.
    pub fn answer(self, click: Click, game: &Game) {
        let lang = lang();
        if !click.effective {
            return self.announce(text::nothing_changed(lang).into());
        }
        let is_opening = click.opened > MOST_CHORDED;
        if is_opening {
            self.opening.set(click.cell);
        }
        let (tune, words) = match (game.status(), click.kind, click.cell) {
            (Status::Won, ..) => (sound::WIN, words::you_won(lang).into()),
            (Status::Lost, ..) => (sound::LOSS, words::you_lost(lang).into()),
            (_, ClickKind::Flag, Some(cell)) => {
                (sound::MARK, text::marked(lang, board::tile(lang, game.tile(cell)), game.mines_left()))
            }
            _ => (if is_opening { sound::OPENING } else { sound::TICK }, words::cells_opened(lang, click.opened)),
        };
        self.announce(words);
        sound::play(tune);
    }

    pub fn announce(self, mut words: String) {
        // A live region is silent unless its text changes.
        if *self.spoken.read_untracked() == words {
            words.push('\u{a0}');
        }
        self.spoken.set(words);
    }
}
