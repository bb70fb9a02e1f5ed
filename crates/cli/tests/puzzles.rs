use serde_json::{Value, json};

use crate::program::run;

fn lines(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_puzzles_answer_is_what_analyze_finds_certain() {
    let home = tempfile::tempdir().unwrap();
    for theme in ["one-number", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduction", "chain", "COUNT"] {
        let arguments = ["minesweeper", "puzzle", "--theme", theme, "--count", "5", "--seed", "7", "--json"];
        let printed = run(home.path(), &arguments, "").stdout;
        assert_eq!(printed, run(home.path(), &arguments, "").stdout);
        let analysed = lines(&run(home.path(), &["minesweeper", "analyze", "--json"], &printed).stdout);
        assert_eq!(analysed.len(), 5);
        for (puzzle, analysis) in lines(&printed).iter().zip(analysed) {
            let chances: Vec<Vec<Option<f64>>> = serde_json::from_value(analysis["probabilities"].clone()).unwrap();
            let cells = (0..chances.len()).flat_map(|row| (0..chances[0].len()).map(move |column| (row, column)));
            let at = |chance| json!(Vec::from_iter(cells.clone().filter(|&(r, c)| chances[r][c] == Some(chance))));
            assert_eq!((&puzzle["safe"], &puzzle["mined"]), (&at(0.0), &at(1.0)));
        }
    }
}

#[test]
fn people_get_the_answer_beside_the_puzzle_and_the_themes_when_they_mistype_one() {
    let home = tempfile::tempdir().unwrap();
    let printed = run(home.path(), &["minesweeper", "puzzle", "--theme", "1-2-1"], "").stdout;
    assert!(printed.contains("The 1-2-1 pattern, rated ") && printed.contains("#/learn/minesweeper/puzzles?puzzle="));
    assert!(printed.lines().skip(4).any(|row| row.split_once("    ").unwrap().1.contains('*')));
    let refused = run(home.path(), &["minesweeper", "puzzle", "--theme", "121"], "");
    assert_eq!(refused.status, 2);
    assert!(refused.stderr.contains("1-2-2-1, reduction"));
}
