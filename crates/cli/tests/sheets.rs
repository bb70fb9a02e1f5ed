//! `oraksil bowling read`, `import` and `export`.

use tempfile::TempDir;

use crate::program::{Run, run};

const SHEET: &str = "Name,Date,Marks,Score\n김민수,2024-02-13,X 7/ 9- X -8 8/ F6 X X X81,167\nJo,2024-02-13,,150\n";

/// Runs `bowling COMMAND FILE OPTIONS..` on a file with these contents.
fn on_file(home: &TempDir, command: &str, contents: impl AsRef<[u8]>, options: &[&str]) -> Run {
    let file = home.path().join("sheet.csv");
    std::fs::write(&file, contents).unwrap();
    run(home.path(), &[&["bowling", command, file.to_str().unwrap()], options].concat(), "")
}

fn read(contents: impl AsRef<[u8]>, options: &[&str]) -> Run {
    on_file(&TempDir::new().unwrap(), "read", contents, options)
}

#[test]
fn each_game_is_a_json_line() {
    let expected = r#"{"bowler":"김민수","date":"2024-02-13","score":167,"totals":[20,39,48,66,74,84,90,120,148,167]}
{"bowler":"Jo","date":"2024-02-13","score":150,"totals":[]}
"#;
    let run = read(SHEET, &["--json"]);
    assert_eq!((run.status, run.stdout.as_str(), run.stderr.as_str()), (0, expected, ""));
}

#[test]
fn columns_line_up_for_people() {
    let expected = "2024-02-13  김민수  167  X 7/ 9- X -8 8/ F6 X X X81\n2024-02-13  Jo      150\n";
    assert_eq!(read(SHEET, &[]).stdout, expected);
}

#[test]
fn a_bad_row_fails_the_run_after_the_good_ones() {
    let run = read(SHEET.replace("167", "176"), &["--json"]);
    assert_eq!((run.status, run.stdout.lines().count()), (1, 1));
    assert_eq!(run.stderr, "Row 2: The stated total is 176, but the balls come to 167.\n1 row left out\n");
}

#[test]
fn what_the_file_leaves_open_is_asked_for_by_its_option() {
    let file = b"Name,Date,Score\n\xb1\xe8,2/6/2024,150\n";
    for (options, wanted) in [(&[][..], "--encoding"), (&["--encoding", "cp949"], "--date-order mdy|dmy")] {
        let run = read(file, options);
        assert_eq!((run.status, run.stdout.as_str()), (1, ""));
        assert!(run.stderr.contains(wanted), "{}", run.stderr);
    }
    assert_eq!(read(file, &["--encoding", "cp949", "--date-order", "dmy"]).stdout, "2024-06-02  김  150\n");
}

#[test]
fn a_name_cannot_command_the_terminal() {
    assert!(!read("Name,Score\nA\u{1b}[31mB,150", &[]).stdout.contains('\u{1b}'));
}

#[test]
fn scoring_can_be_chosen_for_a_sheet_that_does_not_say() {
    let run = read("Marks\n9 9 9 9 9 9 9 9 9 9 9 9", &["--scoring", "no-tap", "--json"]);
    assert!(run.stdout.starts_with(r#"{"bowler":null,"date":null,"score":300,"#), "{}", run.stderr);
}

const WORKBOOK: &[u8] = include_bytes!("../../bowling-sheets/tests/inputs/club-workbook.xlsx");

#[test]
fn sheets_tables_rows_and_columns_are_chosen_by_options() {
    let games = |options: &[&str]| read(WORKBOOK, options).stdout.lines().count();
    assert_eq!(games(&[]), 90);
    assert_eq!(games(&["--sheet", "01회 모임", "--sheet", "03회모임"]), 60);
    assert_eq!(games(&["--table", "02회 모임!A3=skip"]), 60);
    assert_eq!(games(&["--column", "1 G=ignore"]), 60);
    assert_eq!(games(&["--table", "A27=skip", "--rows", "4-5=skip"]), 72);
    assert!(read(WORKBOOK, &["--sheet", "April"]).stderr.contains("The sheets are: 회원 명단, 01회 모임"));
    assert_eq!(read(WORKBOOK, &["--column", "B=pilot"]).status, 2);
}

#[test]
fn a_doubt_names_the_option_that_settles_it() {
    let file = "Date,Mina,Fee\n2024-02-13,183,45";
    let run = read(file, &[]);
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("--column 'Fee=score|ignore'"), "{}", run.stderr);
    for options in [["--column", "Fee=ignore"], ["--doubtful", "skip"]] {
        assert_eq!(read(file, &options).stdout, "2024-02-13  Mina  183\n");
    }
}

#[test]
fn a_correction_waits_for_its_option_and_can_be_undone() {
    let (home, mended) = (TempDir::new().unwrap(), SHEET.replace("150", "160"));
    let records = || run(home.path(), &["bowling", "records", "--json"], "").stdout;
    on_file(&home, "import", SHEET, &[]);
    let before = records();

    let asked = on_file(&home, "import", &mended, &[]);
    assert!(asked.stderr.contains("2024-02-13 · Jo, game 1: 150 → 160"), "{}", asked.stderr);
    assert_eq!((asked.status, records()), (1, before.clone()));
    assert_eq!(
        on_file(&home, "import", &mended, &["--changed", "correct"]).stdout,
        "Corrected 1 game.\nAlready stored: 1.\n"
    );
    assert_eq!(records(), before.replace("150", "160"));

    assert_eq!(
        on_file(&home, "import", &mended, &["--changed", "correct", "--league", "Tuesday"]).stdout,
        "Corrected 2 games.\n"
    );
    assert_eq!(records(), before.replace("150", "160"));
    for _ in 0..2 {
        run(home.path(), &["bowling", "undo-import"], "");
    }
    assert_eq!(records(), before);
}

#[test]
fn imported_games_are_kept_once_and_exported() {
    let home = TempDir::new().unwrap();
    assert_eq!(on_file(&home, "import", SHEET, &[]).stdout, "Imported 2 games.\n");

    let file = home.path().join("export.csv");
    let export = || run(home.path(), &["bowling", "export", file.to_str().unwrap()], "");
    assert_eq!(export().stdout, "Exported 2 games.\n");
    assert_eq!(export().status, 1, "an existing file is not overwritten");

    let exported = std::fs::read(&file).unwrap();
    assert_eq!(read(&exported, &["--json"]).stdout, read(SHEET, &["--json"]).stdout);
    assert_eq!(on_file(&home, "import", &exported, &["--json"]).stdout, "{\"added\":0,\"known\":2}\n");
}
