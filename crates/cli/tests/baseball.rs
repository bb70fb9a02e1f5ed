//! `oraksil baseball`.

use oraksil_baseball::{Code, Rules, Zero};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::program::{Run, run};

const MENU: &str = "0. 자리수 설정  1. 게임 시작하기  2. 게임 기록 보기  3. 종료하기";

fn baseball(arguments: &str, input: &str) -> Run {
    let arguments: Vec<&str> = ["baseball"].into_iter().chain(arguments.split_whitespace()).collect();
    run(tempdir().unwrap().path(), &arguments, input)
}

fn every_code(rules: Rules) -> String {
    rules.codes().iter().map(|code| format!("{code}\n")).collect()
}

fn tries_for(secret: Code, rules: Rules, tree: &Value) -> usize {
    let guess = rules.parse(tree["guess"].as_str().unwrap()).unwrap();
    if guess == secret { 1 } else { 1 + tries_for(secret, rules, &tree["next"][guess.score(secret).to_string()]) }
}

#[test]
fn a_win_is_recorded_for_the_next_run() {
    let home = tempdir().unwrap();
    let korean = ["baseball", "--lang", "ko"];
    let game = run(home.path(), &korean, format!("1\n12\n1a3\n112\n012\n{}", every_code(Rules::default())));
    let (before, after) = game.stdout.split_once("3스트라이크\n정답입니다!\n").unwrap();
    assert_eq!(before.matches("올바르지 않은 입력값입니다.").count(), 4);
    assert!(before.starts_with(MENU) && after.contains(MENU) && game.status == 0);

    let tries = before.matches("숫자를 입력하세요").count() - 4;
    let records = run(home.path(), &korean, "2\n3\n");
    assert!(records.stdout.contains(&format!("\n1번째 게임 : 시도 횟수 - {tries}\n")), "{}", records.stdout);
}

#[test]
fn the_menu_sets_the_length_and_giving_up_shows_the_secret() {
    let game = baseball("--zero", "7\n0\n6\n5\n1\n123\nq\n2\n3\n").stdout;
    for expected in
        ["from 0 to 3", "3, 4 or 5", "(5 digits · 0–9)", "5 digits, not 3", "The secret was", "no games yet"]
    {
        assert!(game.contains(expected), "{expected} in {game}");
    }
}

#[test]
fn hints_count_the_secrets_and_are_exact() {
    let hint: Value = serde_json::from_str(&baseball("hint --json 123=1S1B 456=0S0B", "").stdout).unwrap();
    assert_eq!((&hint["remaining"], &hint["exact"]), (&json!(18), &json!(true)));
    let last = baseball("hint --digits 4 --zero 0123=2s2b 0132=1S3B 1023=1S3B 0213=4B", "").stdout;
    assert!(last.contains("1 possible secret\n  3120\nBest guess: 3120\n"), "{last}");
}

#[test]
fn hints_give_facts_with_their_innings_and_say_them_as_a_player_would() {
    let hint: Value = serde_json::from_str(&baseball("hint --json 123=1A1B 147=-2 456=1bull", "").stdout).unwrap();
    let seven_is_out = json!({ "digit": 7, "place": null, "holds": false, "because": [0, 2] });
    assert!(hint["facts"].as_array().unwrap().contains(&seven_is_out), "{hint}");
    for (arguments, sentence) in [
        ("123=2B 456=1S", "123 and 456 hold three digits between them, so 7, 8 and 9 are out."),
        ("123=2B 456=1S --lang ko", "123, 456에 든 정답 숫자가 합쳐서 3개이므로 7, 8, 9는 정답에 없습니다."),
        ("123=out", "123 was an out, so 1, 2 and 3 are out."),
        ("123=1B 124=2B", "124 has one more right digit than 123, so 4 is in, and 3 is out."),
        ("123=out 124=1S", "Its results split the 20 secrets"),
        ("--no-leading-zero", "A secret never starts with zero, so 0 is not first.\n648 possible secrets"),
        ("--innings 2 123=3B", "the best chance of winning in time: 50%"),
    ] {
        let said = baseball(&format!("hint {arguments}"), "").stdout;
        assert!(said.contains(sentence), "{sentence} in {said}");
    }
}

#[test]
fn bad_hints_name_their_cause() {
    for (arguments, cause) in [
        ("hint 123", "like 123=1S1B"),
        ("hint 113=1S", "1 is repeated"),
        ("hint 123=2S1B", "No guess can get"),
        ("hint 123=out 456=1B 321=1S", "innings 1, 3 contradict"),
        ("hint --zero --no-leading-zero 012=1S", "Zero may not come first"),
        ("hint --innings 0", "from 1 to 99"),
        ("hint --digits 6", "3, 4 or 5"),
    ] {
        let refused = baseball(arguments, "");
        assert!(refused.status == 1 && refused.stdout.is_empty() && refused.stderr.contains(cause), "{arguments}");
    }
}

#[test]
fn the_printed_strategy_reaches_the_optimum() {
    let four = Rules::default().with_length(4).unwrap().with_zero(Zero::Anywhere);
    for (arguments, rules, total) in [
        ("--search", Rules::default(), 2337),
        ("--digits 4 --zero", four, 26274),
        ("--no-leading-zero --search", Rules::default().with_zero(Zero::NotFirst), 3151),
    ] {
        let tree = serde_json::from_str(&baseball(&format!("strategy --json {arguments}"), "").stdout).unwrap();
        assert_eq!(rules.codes().into_iter().map(|secret| tries_for(secret, rules, &tree)).sum::<usize>(), total);
    }
    assert!(baseball("strategy", "").stdout.contains("504 secrets, 2337 guesses in total, 4.64 on average, 6 at most"));
}

#[test]
fn the_computer_lets_a_wrong_answer_be_corrected() {
    // After two outs only 7, 8 and 9 are left, so a third is too many.
    let game = baseball("guess", "huh\n1B\nu\nout\nout\nout\n9\n3\n3S\n");
    for expected in ["like 1S2B", "contradict each other", "  1. 123  Out", "from 1 to 3", "found it in 3 tries"] {
        assert!(game.stdout.contains(expected), "{expected} in {}", game.stdout);
    }
}
