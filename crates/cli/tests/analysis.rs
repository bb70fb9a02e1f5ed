//! `minesweeper analyze` and `minesweeper autoplay`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::program::{self, Run};

const COIN_FLIP: &str = r#"{"width": 3, "height": 2, "mines": 1, "rows": ["01.", "01."]}"#;

fn run(arguments: &str, input: &str) -> Run {
    let arguments: Vec<_> = ["minesweeper"].into_iter().chain(arguments.split(' ')).collect();
    program::run(tempfile::tempdir().unwrap().path(), &arguments, input)
}

fn objects(run: &Run) -> Vec<Value> {
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_line_is_answered_before_the_next_is_written() {
    let home = tempfile::tempdir().unwrap();
    let mut child = program::command(home.path(), &["minesweeper", "analyze", "--json"]).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |question: &str| -> Value {
        writeln!(child.stdin.as_mut().unwrap(), "{question}").unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    let answer = ask(COIN_FLIP);
    assert_eq!(answer["probabilities"], json!([[null, null, 0.5], [null, null, 0.5]]));
    assert_eq!((&answer["exact"], &answer["best"][1]), (&json!(true), &json!(2)));
    assert!(answer["micros"].as_f64().unwrap() > 0.0);

    let wrongly_flagged = ask(r#"{"width": 4, "height": 1, "mines": 1, "rows": [".1.F"]}"#);
    assert_eq!(wrongly_flagged["best"], json!([0, 3]));
    assert_eq!(ask(r#"{"width": 2, "height": 1, "mines": 1, "rows": ["1."]}"#).get("best"), Some(&Value::Null));
    let impossible = ask(r#"{"width": 2, "height": 1, "mines": 0, "rows": ["1."]}"#);
    assert!(impossible["error"].is_string() && impossible.get("probabilities").is_none());
    assert!(child.wait().unwrap().success());
}

#[test]
fn odds_only_leaves_out_the_move_and_blank_lines_are_skipped() {
    let answers = objects(&run("analyze --odds-only --json", &format!("\u{feff}{COIN_FLIP}\r\n\r\n{COIN_FLIP}")));
    assert_eq!(answers.len(), 2);
    assert!(answers.iter().all(|answer| answer.get("best").is_none() && answer["probabilities"][0][2] == 0.5));
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let bad = [
        ("3x2x1".to_owned(), "not a position"),
        (COIN_FLIP.replace("\"mines\": 1, ", ""), "mines"),
        (COIN_FLIP.replace("\"01.\", \"01.\"", "\"01\", \".01.\""), "2 rows of 3 cells"),
        (COIN_FLIP.replace("01.", "09."), "'9' is not a cell"),
        (COIN_FLIP.replace('3', "300"), "255"),
    ];
    let input: String = bad.iter().map(|(line, _)| format!("{line}\n")).collect();
    let run = run("analyze --json", &(input + COIN_FLIP));
    let answers = objects(&run);
    for ((_, cause), answer) in bad.iter().zip(&answers) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!((run.status, &answers[5]["exact"]), (1, &json!(true)));
    assert!(run.stderr.contains("Line 4: '9'") && run.stderr.contains("5 lines"));
}

#[test]
fn a_mine_file_is_shown_for_people() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("position.mine");
    let analyze = |contents: &str, language| {
        std::fs::write(&file, contents).unwrap();
        program::run(home.path(), &["minesweeper", "analyze", file.to_str().unwrap(), "--lang", language], "")
    };
    let shown = analyze("4x1x1\nH1HF\n", "en").stdout;
    assert!(shown.contains("0 50  1 50 00") && shown.contains("Row 0, column 3 is safe."), "{shown}");
    assert!(analyze("3x2x1\n01H\n01H\n", "ko").stdout.contains("지뢰일 확률은 50%"));
    assert!(
        analyze("Width: 2\nHeight: 1\nBoard:\n0*\nEvents:\n0.00 lc (8 8)\n0.05 lr (8 8)", "en")
            .stderr
            .contains("review")
    );
    for refused in ["3x2x2\n01H\n01H\n", "3x2x1\n01H\n", ""].map(|contents| analyze(contents, "en")) {
        assert_eq!((refused.status, refused.stdout.as_str()), (1, ""));
        assert!(!refused.stderr.is_empty());
    }
}

#[test]
fn autoplay_gives_one_result_on_any_number_of_threads() {
    let play = |threads| {
        let options = "--size 9x9 --mines 17 --deal classic --games 80 --seed 5 --json";
        objects(&run(&format!("autoplay {options} --threads {threads}"), "")).remove(0)
    };
    let score = play(1);
    assert_eq!(score, play(3));
    assert_eq!(score["games"], 80);
    assert!((25..70).contains(&score["wins"].as_u64().unwrap()), "{score}");
}

#[test]
fn autoplay_wins_every_board_that_needs_no_guess() {
    let shown = run("autoplay --level expert --deal no-guess --games 20 --seed 1", "").stdout;
    assert!(shown.contains("won 20 of 20, 100.00% (95% confidence: 83.89% to 100.00%)"), "{shown}");
}

#[test]
fn autoplay_refuses_what_it_cannot_play() {
    for options in ["--games 0", "--threads 0", "--size 3x3 --mines 5 --deal opening"] {
        let refused = run(&format!("autoplay {options}"), "");
        assert!(refused.status > 0 && refused.stdout.is_empty() && !refused.stderr.is_empty(), "{options}");
    }
}
