//! Answers from outside the project.

use std::collections::BTreeSet;

use oraksil_bowling::{Game, Pins, Scoring, Throw};
use serde_json::Value;

fn read(name: &str) -> String {
    let data = std::env::var("ORAKSIL_DATA").expect("ORAKSIL_DATA is set");
    std::fs::read_to_string(format!("{data}/bowling/{name}")).unwrap()
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn every_exercism_case_passes() {
    let suite: Value = serde_json::from_str(&read("exercism.json")).unwrap();
    let cases = suite["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 31);
    for case in cases {
        let throw = |count: &Value| Throw::from_number(&count.to_string()).unwrap();
        let mut game = Game::new(Scoring::Traditional);
        for count in case["input"]["previousRolls"].as_array().unwrap() {
            game.roll(throw(count)).unwrap();
        }
        if case["property"] == "roll" {
            assert!(game.roll(throw(&case["input"]["roll"])).is_err(), "{}", case["description"]);
        } else {
            assert_eq!(game.totals()[9].map(u64::from), case["expected"].as_u64(), "{}", case["description"]);
        }
    }
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn the_splits_are_those_listed_and_no_others() {
    let listed: BTreeSet<String> = read("splits.txt").lines().map(String::from).collect();
    let leaves = (0..1024).map(|bits| Pins::try_from(bits).unwrap());
    let found: BTreeSet<String> = leaves.filter(|pins| pins.is_split()).map(|pins| pins.to_string()).collect();
    assert_eq!(found.len(), 459);
    assert_eq!(found, listed);
}
