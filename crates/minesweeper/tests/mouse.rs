//! The classic mouse, rule by rule, on this board with its first row open:
//!
//! ```text
//! 0 1 2     1 1 1
//! 3 4 5     . * .
//! 6 7 8     . . .
//! ```

use oraksil_minesweeper::Action::{self, *};
use oraksil_minesweeper::{Cell, Game, Layout, Rules, Size, Status, Tile};

const OFF_BOARD: Cell = 9;

fn played_by(rules: Rules, actions: &[(Action, Cell)]) -> Game {
    let mut game = Game::on(Layout::new(Size::new(3, 3).unwrap(), [4]).unwrap(), rules);
    for &(action, cell) in [(Open, 0), (Open, 1), (Open, 2)].iter().chain(actions) {
        game.act(action, cell, 0).unwrap();
    }
    game
}

fn played(actions: &[(Action, Cell)]) -> Game {
    played_by(Rules::default(), actions)
}

/// The lower two rows, and the left, right and double clicks since the first row was opened.
fn seen(game: &Game) -> (String, [u32; 3]) {
    let letter = |cell| match game.tile(cell) {
        Tile::Closed => '.',
        Tile::Pressed => '_',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Open(_) => 'o',
        Tile::Mine => '*',
        Tile::Exploded => 'X',
        Tile::WrongFlag => 'W',
    };
    let clicks = game.clicks();
    ((3..9).map(letter).collect(), [clicks.left - 3, clicks.right, clicks.double])
}

#[track_caller]
fn check(actions: &[(Action, Cell)], cells: &str, clicks: [u32; 3]) {
    assert_eq!(seen(&played(actions)), (cells.to_owned(), clicks));
}

#[test]
fn left_presses_follow_the_pointer_and_open_on_release() {
    check(&[(LeftDown, 4), (Move, 5)], ".._...", [0, 0, 0]);
    check(&[(LeftDown, 4), (LeftUp, 5)], "..o...", [1, 0, 0]);
    check(&[(LeftDown, 4), (LeftUp, OFF_BOARD)], "......", [1, 0, 0]);
    check(&[(Flag, 4), (LeftDown, 4), (LeftUp, 4)], ".F....", [1, 1, 0]);
    check(&[(LeftUp, 4)], "......", [0, 0, 0]);
}

#[test]
fn right_flags_at_once_and_dragging_flags_no_more() {
    check(&[(RightDown, 4), (Move, 5)], ".F....", [0, 1, 0]);
    check(&[(RightDown, 4), (RightUp, 5), (RightDown, 4)], "......", [0, 2, 0]);
    check(&[(RightDown, 0), (RightUp, 0)], "......", [0, 1, 0]);
}

#[test]
fn both_buttons_in_either_order_chord_on_the_first_release() {
    for downs in [[LeftDown, RightDown], [RightDown, LeftDown]] {
        let held = [(Flag, 4), (downs[0], 1), (downs[1], 1)];
        check(&held, "_F_...", [0, 1, 0]);
        for [first, second] in [[LeftUp, RightUp], [RightUp, LeftUp]] {
            check(&[&held[..], &[(first, 1), (Move, 7)]].concat(), "oFo...", [0, 1, 1]);
            check(&[&held[..], &[(first, 1), (second, 7)]].concat(), "oFo...", [0, 1, 1]);
        }
    }
    check(&[(LeftDown, 4), (RightDown, 4), (RightUp, 4), (LeftUp, 4)], "......", [0, 0, 1]);
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags_and_loses_on_a_wrong_one() {
    check(&[(Chord, 1)], "......", [0, 0, 1]);
    check(&[(Flag, 3), (Flag, 4), (Chord, 1)], "FF....", [0, 2, 1]);
    check(&[(Flag, 3), (Chord, 1)], "WXo...", [0, 1, 1]);
}

#[test]
fn the_one_and_a_half_click_can_be_repeated_while_right_is_held() {
    let once = [(RightDown, 4), (LeftDown, 0), (LeftUp, 0)];
    check(&once, "oF....", [0, 1, 1]);
    check(&[&once[..], &[(LeftDown, 3), (LeftUp, 3), (RightUp, 3)]].concat(), "oF.oo.", [0, 1, 2]);
}

#[test]
fn the_middle_button_and_shift_chord() {
    for [down, up] in [[MiddleDown, MiddleUp], [ShiftLeftDown, LeftUp]] {
        check(&[(Flag, 4), (down, 1)], "_F_...", [0, 1, 0]);
        check(&[(Flag, 4), (down, 1), (up, 1)], "oFo...", [0, 1, 1]);
    }
}

#[test]
fn a_plain_click_chords_only_by_choice() {
    let click = [(Flag, 4), (LeftDown, 1), (LeftUp, 1)];
    check(&click, ".F....", [1, 1, 0]);
    let rules = Rules { click_chords: true, ..Rules::default() };
    assert_eq!(seen(&played_by(rules, &click[..2])).0, "_F_...");
    assert_eq!(seen(&played_by(rules, &click)), ("oFo...".into(), [0, 1, 1]));
}

#[test]
fn question_marks_follow_flags_and_do_not_protect() {
    check(&[(ToggleQuestionMarks, 0), (Flag, 4), (Flag, 4)], ".?....", [0, 2, 0]);
    check(&[(ToggleQuestionMarks, 0), (Flag, 4), (Flag, 4), (Flag, 4)], "......", [0, 3, 0]);
    assert_eq!(played(&[(ToggleQuestionMarks, 0), (Flag, 4), (Flag, 4), (Open, 4)]).status(), Status::Lost);
}

#[test]
fn losing_focus_releases_without_clicking() {
    check(&[(LeftDown, 4), (Cancel, 4), (LeftUp, 4)], "......", [0, 0, 0]);
}

#[test]
fn only_clicks_that_change_the_board_are_effective() {
    let game = played(&[(Open, 0), (Chord, 1), (Flag, 0), (Flag, 4), (Chord, 1)]);
    assert_eq!((game.clicks().total(), game.clicks().effective), (8, 5));
}
