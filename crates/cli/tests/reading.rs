//! `minesweeper read`, and `minesweeper analyze` on the same files.

#[expect(dead_code, reason = "the other looks are for the reader's own tests")]
#[path = "../../minesweeper-picture/tests/painter/mod.rs"]
mod painter;

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};
use serde_json::{Value, json};

use crate::program::{self, Run};
use painter::{Look, paint};

const BEGINNER: [&str; 9] = [
    "0001F....",
    "0012.....",
    "001......",
    "112......",
    ".........",
    ".........",
    ".........",
    ".........",
    ".........",
];

fn run(arguments: &str, contents: impl AsRef<[u8]>) -> Run {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("stuck");
    std::fs::write(&file, contents).unwrap();
    let arguments: Vec<_> = ["minesweeper"].into_iter().chain(arguments.split(' ')).chain(file.to_str()).collect();
    program::run(home.path(), &arguments, "")
}

fn object(run: &Run) -> Value {
    serde_json::from_str(&run.stdout).unwrap()
}

fn file_of(picture: &RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn a_screenshot_is_read_and_analysed_with_the_standard_total() {
    for look in [Look::Bevelled, Look::DarkTiles, Look::Chequered] {
        let picture = file_of(&paint(&BEGINNER, look), ImageFormat::Png);
        assert_eq!(object(&run("read --json", &picture)), json!({"width": 9, "height": 9, "rows": BEGINNER}));
        let analysed = run("analyze", &picture);
        assert!(analysed.stderr.contains("usually has 10 mines") && analysed.stdout.contains("is safe"));
    }
}

#[test]
fn what_read_prints_can_be_read_again() {
    let printed = run("read", BEGINNER.join("\n")).stdout;
    assert_eq!(run("read", &printed).stdout, format!("9x9\n{}\n", BEGINNER.join("\n")));
}

#[test]
fn a_picture_that_gives_no_board_is_refused_by_cause() {
    let blank = RgbaImage::new(90, 90);
    // Only the header claims to be large, so a decoder would call it damaged.
    let mut huge = file_of(&blank, ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[6000_u32.to_le_bytes(), 5000_u32.to_le_bytes()].concat());
    let contradictory = paint(&BEGINNER.map(|row| row.replace("112", "712")), Look::Bevelled);
    for (file, cause) in [
        (file_of(&blank, ImageFormat::Png), "No Minesweeper board"),
        (file_of(&blank, ImageFormat::Png)[..60].to_vec(), "damaged"),
        (huge, "25 million pixels"),
        (file_of(&contradictory, ImageFormat::Png), "3,0"),
    ] {
        let refused = run("read --json", file);
        assert!(
            refused.status == 1 && refused.stdout.is_empty() && refused.stderr.contains(cause),
            "{}",
            refused.stderr
        );
    }
}

#[test]
fn without_a_total_what_is_certain_comes_first_and_then_the_question() {
    let board = "001##\n001##\n112##\n#####";
    let asked = run("analyze --json", board);
    assert!(asked.status == 1 && asked.stderr.contains("5×4 board") && asked.stderr.contains("--mines"));
    assert_eq!(object(&asked)["safe"], json!([[2, 3], [3, 2]]));
    assert_eq!(object(&run("analyze --json --mines 2", board))["probabilities"][1][3], 1.0);
}

#[test]
fn a_symbol_with_two_meanings_is_named_and_can_be_overruled() {
    let board = "5x4x2\n..1xx\n..1xx\n112xx\nxxxxx";
    let as_open = run("analyze --json", board);
    assert!(as_open.stderr.contains("‘.’ is read as an open blank"));
    assert_eq!(object(&as_open)["probabilities"][3][1], 1.0);
    let as_closed = run("read --json --ambiguous closed", board);
    assert_eq!((&object(&as_closed)["rows"][0], as_closed.stderr.as_str()), (&json!("..1.."), ""));
}
