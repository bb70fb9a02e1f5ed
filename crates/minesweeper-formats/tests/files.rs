//! Small files of each other format, as programs write them and as people mangle them.

use oraksil_minesweeper::files::{Contents, FileError, Format, MAX_FILE_BYTES, OtherRule};
use oraksil_minesweeper::measures::Summary;
use oraksil_minesweeper::{InvalidLayout, InvalidSize};
use oraksil_minesweeper_formats::read;

const POSITION: &str = "3x2x1\n01F\n01H\n";
const RAWVF: &str = "Width: 3\nHeight: 2\nMines: 1\nTime: 4.25\n\nBoard:\n00*\n000\n\nEvents:\n\
    -0.12 lc 1 1 (8 8) (l)\n0.00 start\n0.00 lr 1 1 (8 8)\nnumber0 1 1\n4.10 lc (40 24)\n4.25 lr (40 24)\n4.25 won\n";

fn summary(name: &str, file: impl AsRef<[u8]>) -> Summary {
    match read(name, file.as_ref()) {
        Ok(Contents::Game(recording)) => Summary::of(&recording.replay),
        other => panic!("{other:?}"),
    }
}

fn refusal(name: &str, file: impl AsRef<[u8]>) -> FileError {
    read(name, file.as_ref()).unwrap_err()
}

/// A 3x2 board with a mine at the top right. Each event is its kind, its cell and its second.
fn avf(version: u8, events: &[(u8, u8, u8)]) -> Vec<u8> {
    let mut file = vec![version, 0, 0, 0, 0, 6, 2, 1, 0, 1, 1, 3];
    file.extend(b"[\x7f9[3|W3H2M1|start|end|B2T9.99]junk!");
    file.extend(
        events.iter().flat_map(|&(kind, cell, second)| [kind, 0, second + 1, cell % 3 * 16, 0, 0, 0, cell / 3 * 16]),
    );
    file.extend([0; 8]);
    file
}

#[test]
fn text_is_read_however_it_was_saved() {
    for text in [POSITION, RAWVF] {
        let clean = read("", text.as_bytes());
        assert!(clean.is_ok());
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let resaved = [
            format!("\u{feff}{text}"),
            format!("From the club\n\n{text}\nSaved on Monday\n"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n  "),
            text.trim_end().to_owned(),
            text.to_uppercase(),
            text.to_lowercase(),
            text.replace('.', ","),
        ];
        for bytes in resaved.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(read("saved.txt", &bytes), clean, "{}", String::from_utf8_lossy(&bytes));
        }
    }
    assert_eq!(read("", b"3 x 2 x 1\n0 1 F\n0, 1, ?"), read("", POSITION.as_bytes()));
    assert_eq!(read("", "3x2x1\n01F\n01■".as_bytes()), read("", POSITION.as_bytes()));
}

#[test]
fn a_name_in_another_encoding_is_left_out() {
    let file = [
        b"Player: \xb1\xe8\xc3\xb6\xbc\xf6\n",
        &b"Width: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0.00 lc (8 8)\n0.05 lr (8 8)"[..],
    ]
    .concat();
    assert_eq!(oraksil_minesweeper_formats::rawvf::read(&file).unwrap().player, "");
}

#[test]
fn a_position_that_does_not_fit_its_first_line_is_refused() {
    assert_eq!(refusal("a.mine", "3x2x1\n01H"), FileError::RowCount { expected: 2, found: 1 });
    assert_eq!(refusal("a.mine", "3x1x1\n01H\n01H"), FileError::RowCount { expected: 1, found: 2 });
    assert_eq!(refusal("a.mine", "3x2x1\n01H\n01"), FileError::RowLength { line: 3, expected: 3, found: 2 });
    assert_eq!(refusal("a.mine", "3x1x1\n09H"), FileError::UnreadableLine(2));
    assert_eq!(refusal("a.mine", "256x1x1"), FileError::Size(InvalidSize));
}

#[test]
fn rawvf_is_timed_from_the_first_opened_cell() {
    let game = summary("a.rawvf", RAWVF);
    assert_eq!((game.won, game.time_ms, game.clicks.left), (true, 4250, 2));
}

#[test]
fn rawvf_options_change_what_a_click_does() {
    assert!(!summary("a.rawvf", format!("SquareSize: 32\n{RAWVF}")).won);
    let on_a_number = RAWVF.replace("(40 24)", "(24 24)");
    assert_eq!(summary("a.rawvf", format!("SuperClick: On\n{on_a_number}")).clicks.double, 1);
    assert!(summary("a.rawvf", format!("Lives: 0\nAutoflag: Off\n{RAWVF}")).won);
    for (line, rule) in [
        ("Lives: 3", OtherRule::ExtraLives),
        ("Autoflag: On", OtherRule::AutomaticFlags),
        ("NonoMouse: on", OtherRule::OtherMouse),
        ("Level: Marathon", OtherRule::Marathon),
    ] {
        assert_eq!(refusal("a.rawvf", format!("{line}\n{RAWVF}")), FileError::OtherRules(rule));
    }
}

#[test]
fn damage_to_rawvf_is_named() {
    for cut in ["Board", "000", "-0.12", "4.10", "0 24)\n4.25 won"] {
        assert_eq!(refusal("a.rawvf", &RAWVF[..RAWVF.find(cut).unwrap()]), FileError::Truncated, "{cut}");
    }
    assert_eq!(refusal("a.rawvf", RAWVF.replace("4.10", "5.10")), FileError::TimeRunsBackwards);
    assert_eq!(refusal("a.rawvf", RAWVF.replace("lc (40 24)", "lc (40)")), FileError::UnreadableLine(15));
    assert_eq!(refusal("a.rawvf", RAWVF.replace("00*", "*0*")), FileError::MineCount { expected: 1, found: 2 });
}

#[test]
fn a_shift_click_in_avf_chords() {
    let game = summary("a.avf", avf(52, &[(3, 0, 0), (5, 0, 0), (9, 2, 1), (17, 2, 1), (11, 4, 2), (21, 4, 3)]));
    assert_eq!((game.won, game.time_ms, game.clicks.double), (true, 3000, 1));
}

#[test]
fn only_old_arbiter_opens_a_cell_with_the_button_left_over_from_a_chord() {
    let events = [(3, 0, 0), (5, 0, 0), (3, 4, 1), (9, 4, 1), (17, 4, 1), (5, 5, 2)];
    assert_eq!([44, 45].map(|version| summary("a.avf", avf(version, &events)).won), [true, false]);
}

#[test]
fn a_board_is_read_as_bytes_or_as_hex() {
    let Ok(Contents::Board(layout)) = read("a.ABF", &[3, 2, 0, 1, 2, 0]) else { panic!() };
    assert_eq!(layout.mines().collect::<Vec<_>>(), [2]);
    assert_eq!(read("", b"03 02 00 01 02 00\n"), Ok(Contents::Board(layout)));
    assert_eq!(refusal("a.mbf", [3, 2, 0, 2, 2, 0, 2, 0]), FileError::Layout(InvalidLayout::RepeatedMine));
}

#[test]
fn other_files_are_refused_by_cause() {
    let picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    assert_eq!(refusal("a.evf", []), FileError::Empty);
    assert_eq!(refusal("a.avf", vec![0; MAX_FILE_BYTES + 1]), FileError::TooLarge);
    assert_eq!(refusal("a.png", picture), FileError::Foreign);
    assert_eq!(refusal("a.mvf", picture), FileError::Mvf);
    assert_eq!(refusal("a.evfs", picture), FileError::Bundle);
    assert_eq!(refusal("a.rmv", b"*rmv\0\x03"), FileError::UnknownVersion { format: Format::Rmv, version: 3 });
    for format in [Format::Avf, Format::Evf, Format::Rmv, Format::Rawvf, Format::Mbf] {
        assert_eq!(refusal(&format!("a.{}", format.extension()), picture), FileError::Misnamed(format));
    }
}

#[test]
fn the_first_press_may_be_stamped_after_its_release() {
    assert!(summary("a.avf", include_bytes!("inputs/first-press-late.avf")).won);
    let game = summary("a.rawvf", include_bytes!("inputs/first-press-late.rawvf"));
    assert_eq!((game.won, game.time_ms), (true, 1500));
}

#[test]
fn rawvf_needs_no_heading_above_its_board() {
    for name in ["a.rawvf", "a.txt"] {
        let game = summary(name, include_bytes!("inputs/no-board-line.rawvf"));
        assert_eq!((game.won, game.board.bbbv, game.time_ms), (true, 4, 1500));
    }
}
