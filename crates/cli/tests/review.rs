//! `oraksil minesweeper review`.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::program::{Run, run};

/// A 1-2-1 under three closed cells, whose outer two are mines. The player opens the left one.
const LOST: &str = "Player: Kim\u{1b}[2J\nWidth: 3\nHeight: 3\nBoard:\n*0*\n000\n000\nEvents:\n\
    0.00 lc (24 40)\n0.10 lr (24 40)\n2.00 lc (8 8)\n2.10 lr (8 8)\n";

fn review(home: &Path, file: &str, options: &[&str]) -> Run {
    run(home, &[&["minesweeper", "review", home.join(file).to_str().unwrap()], options].concat(), "")
}

fn as_json(run: Run) -> Value {
    serde_json::from_str(&run.stdout).expect(&run.stderr)
}

fn home_with_game() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("lost.rawvf"), LOST).unwrap();
    home
}

#[test]
fn a_loss_is_explained_and_leaves_no_record() {
    let home = home_with_game();
    let game = as_json(review(home.path(), "lost.rawvf", &["--json"]));
    let figures = ["bbbv", "bbbv_solved", "time_ms", "won", "left", "avoidable"].map(|name| game[name].clone());
    assert_eq!(json!(figures), json!([2, 1, 2000, false, 2, true]));
    assert_eq!((&game["moves"][1]["verdict"], &game["moves"][1]["cell"]), (&json!("mistake"), &json!([0, 0])));

    let words = review(home.path(), "lost.rawvf", &[]).stdout;
    assert!(words.contains("Avoidable") && words.contains("The fewest left clicks") && !words.contains('\u{1b}'));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn a_replay_is_converted_but_never_over_a_file() {
    let home = home_with_game();
    let export =
        |name: &str| review(home.path(), "lost.rawvf", &["--export", home.path().join(name).to_str().unwrap()]);
    assert_eq!(["a.evf", "a.mbf", "a.mine", "a.evf", "a.avf"].map(|name| export(name).status), [0, 0, 0, 1, 1]);
    assert_eq!(
        as_json(review(home.path(), "a.evf", &["--json"])),
        as_json(review(home.path(), "lost.rawvf", &["--json"]))
    );
    assert_eq!(as_json(review(home.path(), "a.mbf", &["--json"]))["bbbv"], 2);
    assert_eq!(fs::read_to_string(home.path().join("a.mine")).unwrap(), "3x3x2\nHHH\n121\n000\n");
}

#[test]
fn the_mode_decides_whether_a_game_is_judged_or_read_at_all() {
    let home = home_with_game();
    let path = home.path().join("a.evf");
    review(home.path(), "lost.rawvf", &["--export", path.to_str().unwrap()]);
    let in_mode = |mode| {
        let mut file = fs::read(&path).unwrap();
        file[9] = mode;
        fs::write(&path, file).unwrap();
        review(home.path(), "a.evf", &["--json"])
    };
    let moving = as_json(in_mode(8));
    assert!(moving["avoidable"].is_null() && moving["headline"].as_str().unwrap().contains("moves mines"));
    let recursive = in_mode(11);
    assert!(recursive.status == 1 && recursive.stdout.is_empty() && recursive.stderr.contains("recursive chords"));
}

#[test]
fn a_guess_is_not_avoidable_when_the_safe_cells_tell_nothing() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.rawvf"), include_bytes!("safe-cells-tell-nothing.rawvf")).unwrap();
    let game = as_json(review(home.path(), "a.rawvf", &["--json"]));
    assert_eq!(game["avoidable"], false);
    assert!(game["headline"].as_str().unwrap().starts_with("Bad luck"), "{}", game["headline"]);
}
