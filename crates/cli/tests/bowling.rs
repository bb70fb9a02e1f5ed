use crate::program::{Run, run};
use serde_json::{Value, json};
use tempfile::tempdir;

fn once(arguments: &[&str], input: &str) -> Run {
    run(tempdir().unwrap().path(), arguments, input)
}

fn scored(arguments: &[&str]) -> Value {
    let run = once(&[&["bowling", "score"], arguments].concat(), "");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
fn counts_and_marks_score_alike() {
    let expected = json!({"totals": [20, 39, null], "complete": false, "score": 39, "max": 269});
    assert_eq!(scored(&["--json", "10", "7", "3", "9"]), expected);
    assert_eq!(scored(&["10", "7", "3", "9", "--json"]), expected);
    assert_eq!(scored(&["X 7/ 9", "--json"]), expected);
    assert_eq!(scored(&["x", "7/", "9", "--json", "--lang", "ko"]), expected);
}

#[test]
fn marks_may_begin_with_a_miss() {
    for marks in [&["-/ 9-"][..], &["-/", "9-"], &["-", "/", "9", "-"], &["-/9-"]] {
        assert_eq!(scored(&[marks, &["--json"]].concat())["totals"], json!([19, 28]), "{marks:?}");
    }
    assert_eq!(scored(&["-- 9-", "--json"])["totals"], json!([0, 9]));
    assert_eq!(scored(&["X", "--", "9-", "--json"])["totals"], json!([10, 10, 19]));
}

#[test]
fn other_scorings_can_be_chosen() {
    assert_eq!(scored(&["X 7/", "--scoring", "current-frame", "--json"])["totals"], json!([30, 47]));
    assert_eq!(scored(&["--scoring=no-tap", "9 9 9", "--json"])["totals"], json!([30, null, null]));
}

#[test]
fn an_impossible_ball_is_refused_with_its_reason() {
    for (balls, reason) in [
        (&["11"][..], "Frame 1: A ball knocks down 0 to 10 pins."),
        (&["-1"], "Frame 1: A ball knocks down 0 to 10 pins."),
        (&["10", "5", "6"], "Frame 2: There are only 5 pins standing."),
        (&["XXXXXXXXXXXXX"], "Frame 10: The game is already over."),
        (&["X?"], "‘?’ is not a mark."),
    ] {
        let run = once(&[&["bowling", "score", "--json"], balls].concat(), "");
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{balls:?}");
        assert!(run.stderr.starts_with(reason), "{}", run.stderr);
    }
}

#[test]
fn the_board_is_printed_before_the_first_ball_and_after_each() {
    let run = once(&["bowling"], "1\npjs\n10\n8\n/\n7\n-\n");
    assert_eq!(run.status, 0);
    assert_eq!(run.stdout.matches("| NAME |  01  |  02  |  03  |  04  |").count(), 6);
    assert!(run.stdout.contains("|  PJS |  X   |  8|/ |  7|- |      |"));
    assert!(run.stdout.contains("|      |  20  |  37  |  44  |      |"));
}

#[test]
fn a_bad_line_gets_its_reason_and_the_prompt_again() {
    let run = once(&["bowling", "--lang", "ko"], "9\n2\n박지성\nPJS\npjs\nKYJ\nu\n7\n4\n\n2\nu\n3\nq\n");
    for reason in
        ["1명부터 8명까지", "영문 세 글자로", "이미 명단에", "되돌릴 투구가", "남은 핀은 3개뿐", "투구 하나를"]
    {
        assert!(run.stdout.contains(reason), "{reason}");
    }
    assert!(run.stdout.contains("|  PJS |  7|/ |"));
}

#[test]
fn a_match_ends_with_its_winner_and_is_kept_between_runs() {
    let home = tempdir().unwrap();
    let balls = "X\n9\n-\n".repeat(9) + "X\nX\nX\n9\n/\n5\n";
    let played = run(home.path(), &["bowling"], format!("2\nPJS\nKYJ\n{balls}"));
    assert!(played.stdout.contains("|  X   | X|X|X|\n") && played.stdout.contains("|  270 |  300 |\n"));
    assert!(played.stdout.lines().filter(|row| row.starts_with('|')).all(|row| row.len() == 78));
    assert!(played.stdout.ends_with("PJS wins with 300!\n"));

    run(home.path(), &["bowling"], "1\nPJS\n1\n1\n");
    let records = run(home.path(), &["bowling", "records"], "").stdout;
    assert!(records.contains("PJS    2  11  (Unfinished)"), "{records}");
    assert!(records.contains("PJS: 1 game · average 300.0 · high game 300"), "{records}");
}

#[test]
fn the_last_bowler_is_told_what_wins() {
    let balls = "9\n-\n".repeat(18) + "X\n7\n-\n";
    let run = once(&["bowling"], &format!("2\nPJS\nKYJ\n{balls}"));
    assert!(run.stdout.contains("To clinch the win: a strike, then 8; or a spare, then 8\n"), "{}", run.stdout);
}

#[test]
fn an_imported_evening_is_ranked_by_bowler_and_by_team() {
    let home = tempdir().unwrap();
    let file = home.path().join("club.csv");
    let sheet = "Date,Name,Team,Handicap,Game 1,Game 2\n2026-03-05,Ann,Red,0,200,200\n2026-03-05,김철수,Blue,0,100,100\n\
        2026-03-19,Ann,Red,5,190,180\n2026-03-19,Bob,red,0,80,90\n2026-03-19,김철수,Blue,90,120,130\n";
    std::fs::write(&file, sheet).unwrap();
    assert_eq!(run(home.path(), &["bowling", "import", file.to_str().unwrap()], "").status, 0);
    let standings = |options: &str| {
        let arguments: Vec<_> = "bowling standings".split(' ').chain(options.split(' ')).collect();
        run(home.path(), &arguments, "")
    };
    for (options, expected) in [
        ("--date 2026-03-05 --by scratch", "1 Ann 400, 2 김철수 200"),
        ("--date 2026-03-19 --by handicap", "1 김철수 430, 2 Ann 380, 3 Bob 170"),
        ("--by over-average", "1 김철수 50, 2 Bob 0, 3 Ann -30"),
        ("--by scratch --teams", "1 Red 540, 2 Blue 250"),
    ] {
        let lines = standings(&format!("{options} --json")).stdout;
        let placings = lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let placings = placings.map(|it| format!("{} {} {}", it["rank"], it["name"].as_str().unwrap(), it["total"]));
        assert_eq!(placings.collect::<Vec<_>>().join(", "), expected);
    }
    assert!(
        standings("--by scratch").stdout.contains("   1  Ann     190  180    370\n   2  김철수  120  130    250\n")
    );
    let missing = standings("--date 2026-03-12 --json");
    assert_eq!((missing.status, missing.stdout.as_str()), (1, ""));
    assert!(missing.stderr.starts_with("No evening"));
}
