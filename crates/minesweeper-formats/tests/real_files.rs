//! Replays that other programs recorded, against the values that those programs give.

mod toollib;

use std::path::PathBuf;

use oraksil_minesweeper::files::{Contents, FileError, Recording};
use oraksil_minesweeper::measures::{Summary, Survey};
use oraksil_minesweeper_formats::{evf, read};
use serde_json::{Map, Value, json};

fn file(name: &str) -> Vec<u8> {
    std::fs::read(PathBuf::from(std::env::var_os("ORAKSIL_DATA").unwrap()).join("replays").join(name)).unwrap()
}

fn expected() -> Map<String, Value> {
    let expected: Map<_, _> = serde_json::from_slice(&file("expected.json")).unwrap();
    assert!(expected.len() > 20);
    expected
}

fn game(name: &str) -> Recording {
    match read(name, &file(name)) {
        Ok(Contents::Game(recording)) => recording,
        other => panic!("{name}: {other:?}"),
    }
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn every_value_comes_out_of_playing_the_file() {
    for (name, expected) in expected() {
        let found = match read(&name, &file(&name)).unwrap_or_else(|error| panic!("{name}: {error}")) {
            Contents::Game(Recording { replay, .. }) => {
                let summary @ Summary { setup, clicks, .. } = Summary::of(&replay);
                json!({
                    "width": setup.size().width(), "height": setup.size().height(), "mines": setup.mines(),
                    "bbbv": summary.board.bbbv, "bbbv_solved": summary.solved_bbbv, "time_ms": summary.time_ms,
                    "won": summary.won, "left": clicks.left, "right": clicks.right, "double": clicks.double,
                    "openings": summary.board.openings, "islands": summary.board.islands, "zini_greedy": summary.board.zini,
                })
            }
            Contents::Board(layout) => {
                assert_eq!(layout.to_mbf().len(), file(&name).len());
                let survey = Survey::of(&layout);
                json!({
                    "width": layout.size().width(), "height": layout.size().height(), "mines": layout.mine_count(),
                    "bbbv": survey.bbbv(), "openings": survey.openings(), "islands": survey.islands(),
                    "zini_greedy": survey.zini(),
                })
            }
            Contents::Position(_) | Contents::Reading(_) => panic!("{name} is no position"),
        };
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn the_record_expert_game_has_its_published_measures() {
    let summary = Summary::of(&game("avf52_exp_hiscore.avf").replay);
    assert_eq!((summary.board.human_zini, summary.clicks.effective), (103, 144));
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn players_are_named_where_the_name_is_legible() {
    for (name, player) in [
        ("avf49_exp.avf", "Guo Jin Yang"),
        ("avf52_beg_gbk_name.avf", ""),
        ("rmv2_beg_16px_preflags.rmv", "Thomas Kolar"),
        ("evf3_beg_noguess.evf", "王嘉宁"),
        ("evf4_custom_lost.evf", "Pu Tian Yi(Hu Bei)"),
        ("rawvf_rev3_nested_opening.rawvf", "双击设置姓名"),
    ] {
        assert_eq!(game(name).player, player);
    }
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn a_renamed_file_is_known_by_its_bytes() {
    for name in expected().keys() {
        for renamed in ["download", "game.txt", "game.EVF", "game.avf"] {
            assert_eq!(read(renamed, &file(name)), read(name, &file(name)), "{name} as {renamed}");
        }
    }
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn a_binary_file_cut_short_is_refused() {
    for name in expected().keys().filter(|name| !name.ends_with(".rawvf")) {
        let bytes = file(name);
        for sixteenths in 1..10 {
            assert_eq!(read(name, &bytes[..bytes.len() * sixteenths / 16]), Err(FileError::Truncated), "{name}");
        }
    }
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn every_game_survives_conversion_to_evf() {
    // Question marks cannot be written, and ms_toollib takes seconds over the largest board.
    let convertible = |name: &&String| ![".mbf", "marks", "60x36"].iter().any(|part| name.contains(part));
    for name in expected().keys().filter(convertible) {
        let (recording, written) = (game(name), evf::write(&game(name)));
        let (summary, again) = (Summary::of(&recording.replay), evf::read(&written).unwrap());
        assert_eq!(Summary { start_ms: summary.start_ms, ..Summary::of(&again.replay) }, summary, "{name}");
        assert_eq!((again.mode, again.player), (recording.mode, recording.player));
        assert_eq!(toollib::read_back(written), toollib::Reading::from(summary), "{name}");
    }
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn a_zip_gives_each_game_with_its_date() {
    let archive = oraksil_minesweeper_formats::Archive::open(file("season.zip")).unwrap();
    let dates: Vec<_> = (0..archive.file_count()).filter_map(|it| archive.game(it).1.unwrap().started_at).collect();
    // The first header says 18.10.2022.20:15:35.
    assert_eq!((dates.len(), dates[0]), (80, 1_666_124_135_000));
}
