//! Records when the program is killed, run twice at once, or cannot read its folder.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, Command, Output, Stdio},
};

use tempfile::tempdir;

fn start(home: &Path, arguments: &[&str], input: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oraksil"));
    command.args(arguments).args(["--lang", "en"]).env("ORAKSIL_HOME", home);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    child.stdin.as_mut().unwrap().flush().unwrap();
    child
}

fn run(home: &Path, arguments: &[&str], input: &str) -> Output {
    start(home, arguments, input).wait_with_output().unwrap()
}

fn printed(home: &Path, arguments: &[&str], input: &str) -> String {
    String::from_utf8(run(home, arguments, input).stdout).unwrap()
}

fn bowling_games(home: &Path) -> Vec<(u64, bool)> {
    let games = printed(home, &["bowling", "records", "--json"], "");
    let games = games.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    games.map(|game| (game["score"].as_u64().unwrap(), game["complete"] == true)).collect()
}

#[test]
fn a_killed_match_is_kept_and_can_be_finished() {
    let home = tempdir().unwrap();
    let mut child = start(home.path(), &["bowling"], "1\nPJS\nx\nx\nx\n");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.matches('X').count() == 3).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(bowling_games(home.path()), [(30, false)]);

    assert!(printed(home.path(), &["bowling"], "").contains("1 game under way"));
    run(home.path(), &["bowling", "--resume"], &"x\n".repeat(9));
    assert_eq!(bowling_games(home.path()), [(300, true)]);
    assert!(!run(home.path(), &["bowling", "--resume"], "").status.success());
}

#[test]
fn minesweeper_and_baseball_are_saved_at_every_move() {
    let home = tempdir().unwrap();
    let board = home.path().join("ring.mbf");
    fs::write(&board, [3, 3, 0, 1, 1, 1]).unwrap();
    run(home.path(), &["minesweeper", "--board", board.to_str().unwrap()], "o 0 0\nf 1 1\n");
    let rest = "o 0 1\no 0 2\no 1 0\no 1 2\no 2 0\no 2 1\no 2 2\n";
    assert!(printed(home.path(), &["minesweeper", "--resume"], rest).to_lowercase().contains("you win"));

    // The secret is at most one of these, so at least one game is left under way.
    for guess in ["12345", "67891"] {
        run(home.path(), &["baseball", "--digits", "5"], &format!("1\n{guess}\n"));
    }
    let resumed = printed(home.path(), &["baseball", "--resume"], "");
    assert!(resumed.contains("12345") || resumed.contains("67891"), "{resumed}");
}

#[test]
fn two_imports_at_once_store_each_game_once_and_can_be_undone() {
    let home = tempdir().unwrap();
    let sheet = home.path().join("season.csv");
    let rows: String = (1..=300).map(|day| format!("PJS,{}-03-19,{day}\n", 1950 + day)).collect();
    fs::write(&sheet, format!("Bowler,Date,Score\n{rows}")).unwrap();
    let imports = [(); 2].map(|()| start(home.path(), &["bowling", "import", sheet.to_str().unwrap()], ""));
    assert!(imports.map(|import| import.wait_with_output().unwrap().status.success()) == [true; 2]);
    assert_eq!(bowling_games(home.path()).len(), 300);

    assert!(run(home.path(), &["bowling", "undo-import"], "").status.success());
    assert_eq!(bowling_games(home.path()), []);
    assert!(!run(home.path(), &["bowling", "undo-import"], "").status.success());
}

#[test]
fn what_a_killed_write_left_is_cleared_up() {
    let home = tempdir().unwrap();
    for left_over in ["writing", ".tmpA1b2C3"].map(|name| home.path().join(name)) {
        fs::write(&left_over, "half a chunk").unwrap();
        run(home.path(), &["bowling", "records"], "");
        assert_eq!(left_over.exists(), !left_over.ends_with("writing"), "only our own file is removed");
    }
}

#[test]
fn no_backup_is_made_of_a_home_that_cannot_be_read() {
    let folder = tempdir().unwrap();
    let (file_as_home, home, backup) = ["file", "home", "backup.json"].map(|name| folder.path().join(name)).into();
    fs::write(&file_as_home, "").unwrap();
    fs::create_dir_all(home.join("oraksil.log.baseball.v2.0")).unwrap();
    for home in [file_as_home, home] {
        let refused = run(&home, &["backup", backup.to_str().unwrap()], "");
        assert!(!refused.status.success() && !backup.exists());
        assert!(String::from_utf8(refused.stderr).unwrap().contains(home.to_str().unwrap()));
    }
}

#[test]
fn a_backup_of_0_1_0_opens_more_than_once_without_doubling() {
    let home = tempdir().unwrap();
    let backup = concat!(env!("CARGO_MANIFEST_DIR"), "/../records/tests/releases/0.1.0.json");
    assert!(printed(home.path(), &["restore", backup], "").starts_with("Restored"));
    assert!(printed(home.path(), &["restore", backup], "").contains("nothing new"));
    assert_eq!(bowling_games(home.path()), [(184, true), (0, false)]);
}
