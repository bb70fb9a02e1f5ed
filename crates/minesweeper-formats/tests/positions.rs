//! Positions as people paste them, game IDs, board strings and links.

use oraksil_minesweeper::files::{Contents, Diagram, FileError};
use oraksil_minesweeper::reading::{Face, Reading, Source};
use oraksil_minesweeper::{Action, Game, Layout, Rules, Size};
use oraksil_minesweeper_formats::{mine, position_link, read};
use proptest::prelude::*;

const ROWS: [&str; 4] = ["001..", "001..", "112..", "....."];

fn reading(text: &str) -> Reading {
    match read("pasted.txt", text.as_bytes()) {
        Ok(Contents::Reading(reading)) => reading,
        Ok(Contents::Position(diagram)) => Reading::from(&diagram),
        other => panic!("{text:?}: {other:?}"),
    }
}

fn refusal(text: &str) -> FileError {
    read("pasted.txt", text.as_bytes()).unwrap_err()
}

#[test]
fn rows_need_no_size_line_however_they_are_spaced() {
    for text in [
        include_str!("inputs/board-no-heading.txt"),
        "Help, is there a safe move?\n```\n001??\n001??\n112??\n?????\n```\nThanks",
        "0 0 1 x x\r\n0 0 1 x x\r\n\r\n1 1 2 x x\r\nx x x x x",
        "[\"001..\",\n \"001..\",\n \"112..\",\n \".....\"]",
        "+-----+\n|001##|\n|001##|\n|112##|\n|#####|\n+-----+",
        "0️⃣0️⃣1️⃣🟦🟦\n0️⃣0️⃣1️⃣🟦🟦\n1️⃣1️⃣2️⃣🟦🟦\n🟦🟦🟦🟦🟦",
        "5x4\n001..\n001..\n112..\n.....",
        "5x4x0\n001HH\n001HH\n112HH\nHHHHH",
        "--1??\n--1??\n112??\n?????",
        "  1##\n  1##\n112##\n#####",
        "    1 # #\n    1 # #\n1 1 2 # #\n# # # # #",
        "\t\t1\t#\t#\n\t\t1\t#\t#\n1\t1\t2\t#\t#\n#\t#\t#\t#\t#",
    ] {
        let reading = reading(text);
        assert_eq!((reading.rows(), reading.mines), (ROWS.map(String::from).into(), None), "{text}");
    }
}

#[test]
fn a_whole_column_of_blanks_is_not_taken_for_spacing() {
    for text in ["#1 1#\n#1 1#", "#,1,,1,#\n#,1,,1,#", "# 1   1 #\n# 1   1 #"] {
        assert_eq!(reading(text).rows(), [".101."; 2], "{text}");
    }
}

#[test]
fn the_total_is_taken_only_from_a_line_that_states_it() {
    let total = |line: &str| reading(&format!("{line}\n{}", ROWS.join("\n"))).mines;
    assert_eq!(["5x4/3", "Mines: 3", "3 mines", "지뢰 3개"].map(total), [Some(3); 4]);
    assert_eq!(total("Mines left: 3"), None);
}

#[test]
fn a_row_is_not_taken_for_a_size_nor_a_note_for_a_row() {
    assert_eq!(reading("1x2x1\n11211\n00000").rows(), ["1.2.1", "11211", "00000"]);
    assert_eq!(reading(include_str!("inputs/note-as-wide-as-board.mine")).rows(), ["001......."; 2]);
}

#[test]
fn a_symbol_is_read_in_the_way_that_is_possible_or_else_is_doubtful() {
    let only_closed = reading("1.\n..");
    assert_eq!((only_closed.rows().concat(), only_closed.doubtful), ("1...".into(), vec![]));
    let beside_a_closed_cell = reading("..1x\n...x");
    assert_eq!((beside_a_closed_cell.rows().concat(), beside_a_closed_cell.doubtful), ("..1.....".into(), vec![]));

    let mut either = reading(include_str!("inputs/dots-are-open.mine"));
    assert_eq!(either.rows(), ROWS);
    assert_eq!((&either.doubtful[..], either.source), (&[0, 1, 5, 6][..], Source::Text { ambiguous: Some('.') }));
    either.correct(0, Face::Closed, true);
    assert_eq!((either.rows()[1].as_str(), either.doubtful.len()), ("..1..", 0));
}

#[test]
fn a_slip_never_leaves_a_smaller_board() {
    assert_eq!(refusal("001##\n001#\n112##"), FileError::RowLength { line: 2, expected: 5, found: 4 });
    assert_eq!(refusal("0Z1##\n001##\n112##"), FileError::UnreadableLine(1));
    assert_eq!(refusal("001##\n001##\n119##"), FileError::UnreadableLine(3));
    assert_eq!(refusal("Dear Ada,\nsee you at 8"), FileError::Foreign);
}

#[test]
fn a_tatham_id_gives_the_game_after_its_first_click() {
    // Made by `sgt-mines --generate`, which promises an opening at the first click.
    let expert = "30x16:29,15,ma9f62c3718fcee7c054c9d1d21461ba7e3d5bbbdbb3ca3f87a65935b22dab48ec32c1533f298c2f83f7e68bea70a7d\
        babc40d4a2da3c70a396305960";
    let page = "https://example.org/puzzles/js/mines.html#9x9n10:7,8,mc0d6254bc6da9d1f40490";
    for (id, mines, start) in [(expert, 99, 479), (page, 10, 79), ("4x2:0,1,u10", 1, 4)] {
        let Ok(Contents::Game(recording)) = read("", id.as_bytes()) else { panic!("{id}") };
        let position = recording.replay.final_game().position();
        assert_eq!((position.mine_count(), position.clue(start)), (mines, Some(0)), "{id}");
    }
    assert_eq!(refusal(&expert[..100]), FileError::DamagedCode);
    assert_eq!(["9x9n10#12345", "9x9n10:r10,u,6b7a"].map(refusal), [FileError::SeedOnly; 2]);
}

#[test]
fn a_board_string_gives_its_mines() {
    let board = |width, height, mines: &[usize]| {
        Ok(Contents::Board(Layout::new(Size::new(width, height).unwrap(), mines.to_vec()).unwrap()))
    };
    assert_eq!(read("", b"b=1&m=g300000000000000g"), board(9, 9, &[0, 8, 9, 80]));
    assert_eq!(
        read("", b"See https://example.org/#/game/zini-explorer?b=1002&m=000V&c=x."),
        board(10, 2, &[15, 16, 17, 18, 19])
    );
    assert_eq!(read("", b"m=1000&b=210"), board(2, 10, &[4]));
    assert_eq!(refusal("b=3&m=g3"), FileError::DamagedCode);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: proptest::test_runner::RngSeed::Fixed(16), ..Default::default() })]

    #[test]
    fn any_game_survives_its_link_and_other_symbols(
        mines in proptest::collection::btree_set(1..63_usize, 1..16),
        clicks in proptest::collection::vec(0..63_usize, 0..20),
        symbols in proptest::sample::select(&[(".", "#"), ("-", "?"), ("_", "."), ("0", "."), ("0", "x")][..]),
    ) {
        let layout = Layout::new(Size::new(9, 7).unwrap(), mines).unwrap();
        let mut game = Game::on(layout.clone(), Rules::default());
        for cell in [0].into_iter().chain(clicks) {
            game.act(if layout.is_mine(cell) { Action::Flag } else { Action::Open }, cell, 0).unwrap();
        }
        let diagram = Diagram::of(&game);
        let address = format!("Look: https://example.org/{}.", position_link::write(&diagram));
        prop_assert_eq!(read("", address.as_bytes()), Ok(Contents::Position(diagram.clone())));
        prop_assert_eq!(refusal(&address[..address.len() - 3]), FileError::DamagedCode);

        let text = mine::write(&diagram).split_once('\n').unwrap().1.replace('0', symbols.0).replace('H', symbols.1);
        let (found, truth) = (reading(&text), Reading::from(&diagram));
        prop_assert!((0..63).all(|cell| found.faces[cell] == truth.faces[cell] || found.doubtful.contains(&cell)));
    }
}
