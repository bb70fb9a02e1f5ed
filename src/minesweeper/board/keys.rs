//! The keyboard's cursor, and the keys that act on the board.

use std::rc::Rc;

use oraksil_minesweeper::{Action, Cell};
use web_sys::{Event, FocusOptions, KeyboardEvent};

use super::{geometry::each, input::Input, surface::Surface};
use crate::shell::events::{key_character, listen, on_game_key};

const ZOOM_STEP: f64 = 1.25;
const FAR: isize = 255;
const PAGE: isize = 10;

pub(super) fn listen_to(surface: &Rc<Surface>) {
    let keyed = Rc::clone(surface);
    listen(&surface.parts.scroller, "keydown", move |event: KeyboardEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.alt_key()) && press(&keyed, &event) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    let keyed = Rc::clone(surface);
    on_game_key(move |event| {
        if press_under_pointer(&keyed, &event) {
            event.prevent_default();
        }
    });
    let keyed = Rc::clone(surface);
    listen(&surface.parts.grid, "focus", move |_: Event| {
        // `boot.js` sets this while the last input was a key. `:focus-visible` would also hold after a reload.
        show_cursor(&keyed, keyed.parts.grid.matches("[data-keyed] *") == Ok(true));
    });
}

/// Says whether the player has chosen this key to act under the mouse. It then has no other meaning, so that it does
/// nothing unexpected when the mouse strays off the board.
fn press_under_pointer(surface: &Surface, event: &KeyboardEvent) -> bool {
    let Some(action) = surface.habits().action_of(key_character(event)) else { return false };
    let spot = surface.mouse.get().filter(|_| !event.repeat());
    if let Some(cell) = spot.and_then(|spot| surface.cell_at(spot))
        && !surface.leave_overview(spot)
    {
        surface.report(Input::Key(action, cell));
    }
    true
}

/// Says whether the key was the board's.
fn press(surface: &Surface, event: &KeyboardEvent) -> bool {
    if press_under_pointer(surface, event) {
        return true;
    }
    let act = |action| {
        if !event.repeat() && !surface.leave_overview(None) {
            surface.report(Input::Key(action, surface.cursor.get()));
        }
        move_cursor(surface, [0, 0]);
    };
    match (event.key().as_str(), key_character(event)) {
        ("ArrowLeft", _) => move_cursor(surface, [-1, 0]),
        ("ArrowRight", _) => move_cursor(surface, [1, 0]),
        ("ArrowUp", _) => move_cursor(surface, [0, -1]),
        ("ArrowDown", _) => move_cursor(surface, [0, 1]),
        ("Home", _) => move_cursor(surface, [-FAR, 0]),
        ("End", _) => move_cursor(surface, [FAR, 0]),
        ("PageUp", _) => move_cursor(surface, [0, -PAGE]),
        ("PageDown", _) => move_cursor(surface, [0, PAGE]),
        (_, Some('+' | '=')) => surface.zoom_by(ZOOM_STEP, None),
        (_, Some('-')) => surface.zoom_by(1.0 / ZOOM_STEP, None),
        (_, Some('0')) => surface.reset_zoom(),
        _ if !surface.is_playable() => return false,
        ("Enter" | " ", _) => act(Action::Open),
        (_, Some('f')) => act(Action::Flag),
        (_, Some('c')) => act(Action::Chord),
        _ => return false,
    }
    true
}

fn move_cursor(surface: &Surface, by: [isize; 2]) {
    let Some(geometry) = surface.geometry() else { return };
    let from = geometry.place_of(surface.cursor.get());
    let to = geometry.cell_at(each(|axis| from[axis].saturating_add_signed(by[axis]).min(geometry.places()[axis] - 1)));
    surface.cursor.set(to);
    surface.bring_into_view(&[to], 1.5);
    show_cursor(surface, true);
    surface.draw();
}

/// Hands the focus to the board and hides the cursor, leaving it where keys would take over from the pointer.
pub(super) fn follow_pointer(surface: &Surface, cell: Option<Cell>) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = surface.parts.grid.focus_with_options(&options);
    show_cursor(surface, false);
    surface.cursor.set(cell.unwrap_or(surface.cursor.get()));
}

fn show_cursor(surface: &Surface, shown: bool) {
    let _ = surface.parts.root.class_list().toggle_with_force("keyed", shown);
}
