//! `oraksil minesweeper clicks` and `insights`.

use std::{fs, io::Write, path::Path};

use serde_json::{Value, json};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::program::{Run, run};

/// A 1-2-1 under three closed cells. The player flags one mine, and opens the middle cell.
const WON: &str = "Width: 3\nHeight: 3\nBoard:\n*0*\n000\n000\nEvents:\n\
    0.00 lc (24 40)\n0.10 lr (24 40)\n2.10 rc (8 8)\n2.20 rr (8 8)\n2.30 lc (24 8)\n2.40 lr (24 8)\n";

fn tool(home: &Path, name: &str, file: &str, options: &[&str]) -> Run {
    run(home, &[&["minesweeper", name, home.join(file).to_str().unwrap()], options].concat(), "")
}

#[test]
fn the_fewest_clicks_come_with_their_moves_and_the_clicks_lost() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.rawvf"), WON).unwrap();
    let fewest: Value = serde_json::from_str(&tool(home.path(), "clicks", "a.rawvf", &["--json"]).stdout).unwrap();
    assert_eq!((&fewest["clicks"], &fewest["exact"]), (&json!(2), &json!(true)));
    assert_eq!(fewest["moves"], json!([["open", 2, 0], ["open", 0, 1]]));
    let words = tool(home.path(), "clicks", "a.rawvf", &[]).stdout;
    assert!(words.contains("Clicks lost: 1 of 3") && words.contains("1  A flag that saved no click"), "{words}");

    fs::write(home.path().join("a.mine"), "2x1x1\n1H\n").unwrap();
    let position = tool(home.path(), "clicks", "a.mine", &[]);
    assert!(position.status == 1 && position.stderr.contains("where the mines are"));
}

#[test]
fn insights_read_folders_and_zips_and_list_what_they_could_not() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("games/old");
    fs::create_dir_all(&folder).unwrap();
    for (name, contents) in [("a.rawvf", WON), ("notes.txt", "hello"), (".DS_Store", "x"), ("cut.zip", "PK")] {
        fs::write(folder.join(name), contents).unwrap();
    }
    let mut zip = ZipWriter::new(fs::File::create(folder.join("more.ZIP")).unwrap());
    zip.add_directory("in", SimpleFileOptions::default()).unwrap();
    for (name, contents) in [("in/b.rawvf", WON), ("__MACOSX/._b.rawvf", "x"), ("in/c.mine", "2x1x1\n1H\n")] {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap();

    let Run { status, stdout, stderr } = tool(home.path(), "insights", "games", &["--json"]);
    let insight: Value = serde_json::from_str(&stdout).expect(&stderr);
    assert_eq!((status, &insight["games"], &insight["time_ms"]), (0, &json!(2), &json!(4600)));
    assert_eq!(
        ["1-2-1", "flags", "one-number"].map(|kind| insight["spent_ms"][kind].as_u64().unwrap()),
        [3400, 600, 600]
    );
    let listed = ["3 files not read", "notes.txt", "cut.zip: The file is damaged", "more.ZIP/in/c.mine"];
    assert!(listed.iter().all(|part| stderr.contains(part)), "{stderr}");
    assert!(tool(home.path(), "insights", "games", &[]).stdout.contains("too few games to tell"));

    let missing = tool(home.path(), "insights", "nowhere", &[]);
    assert!(missing.status == 1 && missing.stderr.contains("nowhere") && missing.stderr.contains("No replay"));
}
