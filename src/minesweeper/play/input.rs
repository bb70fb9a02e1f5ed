//! What taps, clicks and keys mean.

use leptos::prelude::*;
use oraksil_minesweeper::{Action, Game, Point, Status};
use oraksil_web::{
    minesweeper::board::{Habits, Input, Phase},
    shell::events::{key_character, on_game_key},
};

use crate::{coach::Coach, current::CurrentGame, dialogs, start, verdict::Explanation};

/// A replay shows the pointer this often.
const POINTER_SAMPLE_MS: u32 = 50;
/// Past this many events it shows only the clicks, so that a game of hours still fits in storage.
const MOST_SAMPLED_EVENTS: usize = 30_000;

pub fn apply(current: CurrentGame, input: Input) {
    if current.phase.get_untracked() == Phase::Paused && matches!(input, Input::Key(Action::Open, _)) {
        return current.resume();
    }
    let flags = current.flag_mode.get_untracked();
    let meaning = current.attempt.with_untracked(|attempt| {
        let game = &attempt.game;
        let is_open = |cell| game.tile(cell).clue().is_some();
        let (action, cell) = match input {
            Input::Mouse(Action::Move, at) if !is_worth_recording(game, at, current.now_ms()) => return None,
            Input::Mouse(Action::Cancel, _) => return game.pointer().map(|at| (Action::Cancel, at)),
            Input::Mouse(action, at) => return Some((action, at)),
            Input::LongPress(cell) | Input::Key(Action::Open, cell) if is_open(cell) => (Action::Chord, cell),
            Input::Tap(cell) if flags && !is_open(cell) => (Action::Flag, cell),
            Input::LongPress(cell) if !flags => (Action::Flag, cell),
            Input::Tap(cell) | Input::LongPress(cell) => (Action::Open, cell),
            Input::Key(action, cell) => (action, cell),
        };
        Some((action, Point::centre(game.size(), cell)))
    });
    if let Some((action, at)) = meaning {
        current.play(action, at);
    }
}

fn is_worth_recording(game: &Game, at: Point, now_ms: u32) -> bool {
    game.last_event().is_some_and(|last| {
        let drags_to_another_cell = game.is_button_held() && last.at.cell(game.size()) != at.cell(game.size());
        let is_sampled = game.status() == Status::Playing && game.events().len() < MOST_SAMPLED_EVENTS;
        drags_to_another_cell || (is_sampled && now_ms.saturating_sub(last.time_ms) >= POINTER_SAMPLE_MS)
    })
}

/// The keys that act on the game as a whole. Those that act on a cell are the board's own.
pub fn listen_for_keys(current: CurrentGame, coach: Coach, explanation: Explanation, habits: Habits) {
    on_game_key(move |event| {
        match (event.key().as_str(), key_character(&event)) {
            (_, key) if event.repeat() || habits.action_of(key).is_some() => return,
            ("F2", _) | (_, Some('n')) => start::again(current),
            ("Escape", _) => {
                coach.dismiss();
                current.refuse("");
            }
            ("ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown", _) => current.focus_board(),
            (_, Some('h')) if current.status.get_untracked() == Status::Lost => explanation.next_step(),
            (_, Some('h')) => coach.next_step(),
            (_, Some('o')) => coach.toggle_odds(),
            (_, Some('p')) => current.toggle_pause(),
            (_, Some('r')) => start::retry(current),
            (_, Some('u')) => start::undo(current),
            (_, Some('l')) => dialogs::choose_game(current),
            (_, Some('?')) => dialogs::help(current),
            (_, None) if event.shift_key() && event.code() == "Slash" => dialogs::help(current),
            _ => return,
        }
        event.prevent_default();
    });
}
