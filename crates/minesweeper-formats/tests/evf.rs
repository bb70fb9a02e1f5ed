//! Writing EVF, and the parts of reading it that no real file at hand exercises.

mod toollib;

use oraksil_minesweeper::files::{FileError, Format, Mode, OtherRule, Recording};
use oraksil_minesweeper::measures::Summary;
use oraksil_minesweeper::{Action, Event, Game, Layout, Point, Rules, Size, Tile};
use oraksil_minesweeper_formats::evf;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A 3x2 board with a mine at the top right, up to its events.
const HEAD: &[u8] = b"\x04\x80\x00\x02\x03\x00\x01\x10\x00\x00\x00\x02\x00\x00\x03\xe8XX\
    \0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0Demo\0\0\0\0\0\0\x20\0\0";
const MODE_BYTE: usize = 9;
const FIRST_CLICK: [u8; 12] = [2, 0, 0, 8, 0, 8, 3, 50, 0, 0, 0, 0];
const WINNING_CLICK: [u8; 12] = [2, 0, 0, 32, 0, 16, 3, 50, 0, 0, 0, 0];

fn file_with(between_clicks: &[u8]) -> Vec<u8> {
    [HEAD, &FIRST_CLICK, between_clicks, &WINNING_CLICK, &[0, 0, 0]].concat()
}

fn summary(file: &[u8]) -> Summary {
    Summary::of(&evf::read(file).unwrap().replay)
}

/// Plays by mouse, touch and keys at once, from an opening in the top left corner.
fn played(rules: Rules, moves: &[(Action, i16, i16, u32)]) -> Game {
    let mut game = Game::on(Layout::new(Size::new(7, 6).unwrap(), [11, 23, 33, 36]).unwrap(), rules);
    game.act(Action::Open, 0, 0).unwrap();
    let mut time_ms = 0;
    for &(action, x, y, wait) in moves {
        time_ms += wait;
        game.play(Event { time_ms, action, at: Point { x, y } }).unwrap();
    }
    game
}

fn written(game: &Game) -> Vec<u8> {
    let replay = game.replay().unwrap();
    evf::write(&Recording {
        replay, mode: Mode::STANDARD, player: "지뢰".into(), started_at: Some(1_700_000_000_000)
    })
}

fn moves() -> impl Strategy<Value = Vec<(Action, i16, i16, u32)>> {
    let wait = prop_oneof![9 => 0..400u32, 1 => 60_000..140_000u32];
    prop::collection::vec((prop::sample::select(&Action::ALL[..]), -4..116i16, -4..100i16, wait), 0..80)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn any_game_is_read_back_to_the_same_board(moves in moves(), question_marks: bool, click_chords: bool) {
        let game = played(Rules { question_marks, click_chords }, &moves);
        let again = evf::read(&written(&game)).unwrap();
        prop_assert_eq!((again.player.as_str(), again.started_at), ("지뢰", Some(1_700_000_000_000)));
        let again = again.replay.final_game();
        prop_assert_eq!((again.status(), again.time_ms(), again.position()), (game.status(), game.time_ms(), game.position()));
        prop_assert!(again.flags().eq(game.flags()));
    }

    #[test]
    fn ms_toollib_reads_our_games_as_we_do(mut moves in moves(), click_chords: bool) {
        moves.retain(|&(action, x, y, _)| {
            action != Action::ToggleQuestionMarks && Point { x, y }.cell(Size::new(7, 6).unwrap()).is_some()
        });
        let game = played(Rules { question_marks: false, click_chords }, &moves);
        let (mut theirs, ours) = (toollib::read_back(written(&game)), toollib::Reading::from(Summary::of(&game.replay().unwrap())));
        // It gives no credit for an opening that a flag once split.
        if game.used_flags() {
            prop_assert!(theirs.solved_of_bbbv[0] <= ours.solved_of_bbbv[0]);
            theirs.solved_of_bbbv[0] = ours.solved_of_bbbv[0];
        }
        prop_assert_eq!(theirs, ours);
    }
}

#[test]
fn clearing_a_question_mark_is_not_written_as_a_flag() {
    let game = played(Rules { question_marks: true, click_chords: false }, &[(Action::Flag, 104, 88, 10); 3]);
    assert_eq!(evf::read(&written(&game)).unwrap().replay.final_game().tile(41), Tile::Closed);
}

#[test]
fn gaps_states_looks_and_metrics_pass_time() {
    let numeric_metric = [200, 3, 0x27, 0x10, 0, 0, 0, 0, 0, 0, 0, 0];
    let others = [&[255, 3, 172, 99, 1, 118, 2, 1, 1][..], &numeric_metric, &[201, 4, 0x27, 0x11, b'a', 0]].concat();
    let game = summary(&file_with(&others));
    assert_eq!((game.won, game.time_ms), (true, 1000));
}

#[test]
fn a_button_may_be_given_only_as_changed() {
    let flips = [10, 10, 11, 11, 12, 12].map(|code| [code, 0, 0, 0, 0, 0]).concat();
    let clicks = summary(&file_with(&flips)).clicks;
    assert_eq!((clicks.left, clicks.right, clicks.double), (3, 1, 1));
}

#[test]
fn versions_before_three_have_shorter_headers() {
    for (version, strings) in [(0, 7), (1, 7), (2, 8)] {
        let head = [version, 0, 1, 3, 0, 1, 16, 0, 0, 0, 1, 0, 0, 0];
        let click = [2, 0, 0, 0, 0, 8, 0, 8, 3, 0, 0, 9, 0, 8, 0, 8];
        assert!(summary(&[&head[..], &vec![0; strings], &[0x20], &click, &[255]].concat()).won);
    }
}

#[test]
fn modes_are_refused_or_marked_by_what_they_change() {
    let in_mode = |mode| {
        let mut file = file_with(&[]);
        file[MODE_BYTE] = mode;
        evf::read(&file).map(|recording| recording.mode.moves_mines())
    };
    assert_eq!([6, 7, 10].map(in_mode), [Ok(false), Ok(true), Ok(true)]);
    let rules = [OtherRule::RecursiveChords, OtherRule::AutomaticFlags, OtherRule::UnknownMode(17)];
    assert_eq!([11, 15, 17].map(in_mode), rules.map(|rule| Err(FileError::OtherRules(rule))));
}

#[test]
fn damage_is_named() {
    let file = file_with(&[]);
    assert!((1..file.len()).all(|length| evf::read(&file[..length]) == Err(FileError::Truncated)));
    assert_eq!(evf::read(&file_with(&[50, 0])), Err(FileError::DamagedAt(HEAD.len() + FIRST_CLICK.len())));
    assert_eq!(evf::read(&[5]), Err(FileError::UnknownVersion { format: Format::Evf, version: 5 }));
}
