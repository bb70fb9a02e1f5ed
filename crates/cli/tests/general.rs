//! What all commands share: the menu, languages, pipes and backups.

use std::fs;

use tempfile::tempdir;

use crate::program::{command, run};

#[test]
fn the_menu_explains_a_bad_choice_and_ends_with_its_input() {
    let home = tempdir().unwrap();
    let played = run(home.path(), &[], b"7\n\xff\xfe\n");
    assert_eq!((played.status, played.stderr.as_str()), (0, ""));
    assert!(played.stdout.contains("1. Minesweeper"));
    assert_eq!(played.stdout.matches("Type a number from 1 to 4.").count(), 2);
}

#[test]
fn the_language_follows_the_option_and_else_the_locale() {
    let home = tempdir().unwrap();
    assert!(run(home.path(), &["--help", "--lang", "ko"], "").stdout.contains("지뢰찾기"));
    let by_locale = |arguments: &[&str]| {
        String::from_utf8(command(home.path(), arguments).env("LANG", "ko_KR.UTF-8").output().unwrap().stdout).unwrap()
    };
    assert!(by_locale(&[]).contains("1. 지뢰찾기"));
    assert!(by_locale(&["--lang=en"]).contains("1. Minesweeper"));
    assert_eq!(run(home.path(), &["--lang", "fr"], "").status, 2);
}

#[test]
fn a_mistake_in_the_arguments_is_told_in_korean() {
    let home = tempdir().unwrap();
    for (arguments, cause) in [
        (
            "minesweeper --level easy",
            "--level <LEVEL>에 쓸 수 없는 값입니다: easy (beginner, intermediate, expert, evil)",
        ),
        ("chess", "알 수 없는 명령이나 옵션입니다: chess"),
        ("bowling read", "빠진 값이 있습니다: <FILE>"),
    ] {
        let refused = run(home.path(), &format!("--lang ko {arguments}").split(' ').collect::<Vec<_>>(), "");
        assert_eq!((refused.status, refused.stderr.lines().next()), (2, Some(cause)));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = tempdir().unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(home.path(), &[]).stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_backup_moves_records_once_and_overwrites_no_file() {
    let (here, there) = (tempdir().unwrap(), tempdir().unwrap());
    fs::write(here.path().join("oraksil.setting.theme.v1"), "dark").unwrap();
    let file = there.path().join("backup.json");
    let file = file.to_str().unwrap();

    assert_eq!(run(here.path(), &["backup", file], "").status, 0);
    assert_eq!(run(there.path(), &["restore", file, "--json"], "").stdout, "{\"added\":1}\n");
    assert_eq!(run(there.path(), &["restore", file, "--json"], "").stdout, "{\"added\":0}\n");
    assert_eq!(fs::read_to_string(there.path().join("oraksil.setting.theme.v1")).unwrap(), "dark");
    assert_eq!(run(here.path(), &["backup", file], "").status, 1);

    fs::write(file, "bowler,score").unwrap();
    let refused = run(there.path(), &["restore", file], "");
    assert_eq!((refused.status, refused.stderr.as_str()), (1, "That is not an Oraksil backup file.\n"));
}
