use oraksil_minesweeper::{Layout, Size};
use oraksil_minesweeper_coach::deal_no_guess;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::program::{Run, run};

fn minesweeper(arguments: &str, input: &str) -> Run {
    let arguments: Vec<&str> = ["minesweeper"].into_iter().chain(arguments.split_whitespace()).collect();
    run(tempdir().unwrap().path(), &arguments, input)
}

/// Plays on this board, where `o 2 0` opens the two lower rows and shows 1 1 2 1 1 under the top one:
///
/// ```text
/// . * . * .
/// . . . . .
/// . . . . .
/// ```
fn play(lang: &str, input: &str) -> String {
    let home = tempdir().unwrap();
    let board = home.path().join("board.mbf");
    std::fs::write(&board, Layout::new(Size::new(5, 3).unwrap(), [1, 3]).unwrap().to_mbf()).unwrap();
    let played = run(home.path(), &["minesweeper", "--board", board.to_str().unwrap(), "--lang", lang], input);
    assert_eq!((played.status, played.stderr.as_str()), (0, ""));
    played.stdout
}

#[track_caller]
fn assert_in_order(mut output: &str, parts: &[&str]) {
    for part in parts {
        output = output.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{output}")).1;
    }
}

#[test]
fn a_game_is_won_by_opening_flagging_and_chording() {
    let output = play("en", "O 2 0\nf 0 1\nF0,3\nc 1 1\nㅊ 1 3\nnever read\n");
    let opened = "  0 1 2 3 4\n0 . . . . .\n1 1 1 2 1 1\n2          \nMines left: 2  Time: 0 s\n";
    assert_in_order(&output, &[opened, "0 . F . F .", "Mines left: 0", "0 1 F 2 F 1", "no best time"]);
    assert!(output.ends_with("\nYou Win\n") && !output.contains('\x1b'));
}

#[test]
fn a_loss_shows_the_mines_and_its_cause() {
    let output = play("en", "o 2 0\nf 0 0\no 0 1\n");
    assert_in_order(&output, &["0 ! @ . * .", "Avoidable: the numbers showed"]);
    assert!(output.ends_with("\nGame Over\n"));
    assert!(play("ko", "o 0 1\n").ends_with("\n게임 오버\n"));
}

#[test]
fn a_bad_or_idle_line_gets_its_reason_and_the_prompt_again() {
    let output = play("en", "\nz\no 1\no -1 0\no 3 0\no 2 0\no 2 0\nc 1 0\nc 0 0\nf 0 0\no 0 0\nn hard\nH\nX\no 0 1\n");
    let reasons =
        ["h for help", "h for help", "as in o 6 3", "as in o 6 3", "Rows go from 0 to 2, and columns from 0 to 4"];
    let idle = ["already open", "as many flags", "Only an open number", "is flagged", "The levels are", "o ROW COL"];
    assert_in_order(&output, &[&reasons[..], &idle].concat());
    assert!(!output.contains("Game Over"));
}

#[test]
fn a_hint_comes_in_steps() {
    let output = play("en", "?\no 2 0\n?\n?\n?\n");
    let steps = ["Open any cell first", "There is a safe move", "1+1+1 2 1 1", "Look for a 1-1 pattern", "0/./.>. . ."];
    assert_in_order(
        &output,
        &[&steps[..], &["The +1 needs 1 mine in the striped cells. That fills the #1 too.", "The move: o 0 2"]]
            .concat(),
    );
    assert_in_order(&play("ko", "o 2 0\nf 0 2\n?\n?\n?\n"), &["잘못 꽂은 깃발", "1-1 패턴", "다음 수: f 0 2"]);
}

#[test]
fn a_guess_comes_with_its_rivals() {
    let output = play("en", "o 0 0\n?\n?\n");
    assert_in_order(
        &output,
        &["you have to guess", "A is the best guess", "\nA (", "Risk 9.1%, Wins ", "\nB (", "The move"],
    );
}

#[test]
fn odds_are_laid_over_the_board() {
    assert_in_order(&play("en", "o 2 0\np\n"), &["0 00 ** 00 ** 00\n1  1  1  2  1  1\n"]);
    assert_in_order(&play("en", "o 0 0\np\n"), &["0  1 33 09 09 09\n"]);
}

#[test]
fn best_times_are_kept_between_runs_for_each_deal() {
    let home = tempdir().unwrap();
    let win =
        |deal| run(home.path(), &["minesweeper", "--size", "4x4", "--mines", "0", "--deal", deal], "o 0 0\n").stdout;
    assert_in_order(&win("classic"), &["New best time! 0.000 s", "You Win"]);
    assert_in_order(&win("classic"), &["(best: 0.000 s)", "You Win"]);
    assert_in_order(&win("no-guess"), &["New best time!", "You Win"]);
}

#[test]
fn a_new_game_can_change_the_level() {
    assert_in_order(&minesweeper("", "n Expert\n").stdout, &["7 8\n", "Mines left: 10", "28 29\n", "Mines left: 99"]);
}

#[test]
fn deal_gives_the_boards_that_the_library_does_and_each_only_once() {
    let deal = |seed| {
        let options = "--size 30x16 --mines 99 --deal no-guess --start 3,4 --count 3";
        let dealt = minesweeper(&format!("--json deal {options} --seed {seed}"), "").stdout;
        dealt.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    let layout = deal_no_guess(Size::new(30, 16).unwrap(), 99, 3 * 30 + 4, 7).unwrap();
    let row = |row: usize| (0..30).map(|column| if layout.is_mine(row * 30 + column) { '*' } else { '.' }).collect();
    let boards = deal(7);
    assert_eq!(boards[0], json!({ "rows": (0..16).map(row).collect::<Vec<String>>(), "start": [3, 4] }));
    assert_eq!((boards.len(), &boards), (3, &deal(7)));
    assert!(deal(8).iter().all(|board| !boards.contains(board)));
}

#[test]
fn evil_is_a_large_board_that_needs_a_chain() {
    let deal = |options| minesweeper(&format!("--json deal {options} --start 3,4 --seed 1"), "").stdout;
    assert_eq!(deal("--level evil").matches('*').count(), 130);
    assert_eq!(deal("--level evil"), deal("--size 30x20 --mines 130 --deal no-guess --needs chain"));
    assert_ne!(deal("--level evil"), deal("--size 30x20 --mines 130 --needs pairs"));
}

#[test]
fn a_classic_deal_spares_only_the_first_cell() {
    let dealt = minesweeper("deal --size 3X2 --mines 5 --start 1,2 --seed 1", "");
    assert_eq!(dealt.stdout, "Seed 1, starting at row 1, column 2\n***\n**.\n\n");
}

#[test]
fn a_request_that_cannot_be_met_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("--size 256x3 --mines 1", "from 1 to 255"),
        ("--size 9 --mines 1", "such as 30x16"),
        ("--size 3x3", "--mines"),
        ("--size 3x3 --mines 9", "at most 8 mines"),
        ("--size 4x4 --mines 8 --deal opening", "at most 7 mines"),
        ("--level hard", "intermediate"),
        ("--level expert --board board.mbf", "cannot be used with"),
        ("--board no-such-file.mbf", "Cannot read"),
        ("--level expert deal", "after the command"),
        ("deal --deal classic --needs chain", "only with --deal no-guess"),
        ("deal --level evil --deal classic", "Evil is always"),
        ("deal --size 9x9 --mines 0 --needs count", "needs that reasoning"),
        ("deal --start 9,0", "Rows go from 0 to 8"),
        ("deal --size 12x2 --mines 5 --deal no-guess", "needs no guess"),
    ] {
        let refused = minesweeper(arguments, "");
        assert!(matches!(refused.status, 1 | 2) && refused.stdout.is_empty(), "{arguments}");
        assert!(refused.stderr.contains(cause), "{arguments}: {}", refused.stderr);
    }
}
