//! Reads the screenshots in a folder with an `expected.json`, by default `pictures` under `ORAKSIL_DATA`. The times
//! include decoding.

use std::{env, fs, path::PathBuf};

use oraksil_bench::timed;
use oraksil_minesweeper_picture::{Pixels, read};
use serde_json::Value;

#[derive(Default)]
struct Tally {
    exact: usize,
    exact_with_doubts: usize,
    refused: usize,
    wrong_with_doubts: usize,
    wrong_in_silence: usize,
    millis: Vec<f64>,
}

fn main() {
    let shared = || Some(PathBuf::from(env::var_os("ORAKSIL_DATA")?).join("pictures"));
    let Some(folder) = env::args_os().nth(1).map(PathBuf::from).or_else(shared) else {
        return println!("Set ORAKSIL_DATA, or name a folder of pictures.");
    };
    let expected: Vec<Value> = serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    let mut tally = Tally::default();
    for entry in &expected {
        let file = fs::read(folder.join(entry["file"].as_str().unwrap())).unwrap();
        let (reading, millis) = timed(|| {
            let picture = image::load_from_memory(&file).unwrap().into_rgba8();
            read(Pixels::from_rgba(picture.width(), picture.height(), &picture)?)
        });
        tally.millis.push(millis);
        let rows: Option<Vec<String>> = serde_json::from_value(entry["rows"].clone()).ok();
        let has_doubts = reading.as_ref().is_ok_and(|reading| !reading.doubtful.is_empty());
        let (count, miss) = match &reading {
            _ if reading.as_ref().ok().map(|reading| reading.rows()) == rows => {
                tally.exact_with_doubts += usize::from(has_doubts);
                (&mut tally.exact, None)
            }
            Err(why) => (&mut tally.refused, Some(why.to_string())),
            Ok(_) if has_doubts => (&mut tally.wrong_with_doubts, Some("wrong, with cells in doubt".into())),
            Ok(_) => (&mut tally.wrong_in_silence, Some("wrong in silence".into())),
        };
        *count += 1;
        if let Some(miss) = miss {
            println!("{}: {miss}", entry["file"]);
        }
    }
    let Tally { exact, exact_with_doubts, refused, wrong_with_doubts, wrong_in_silence, mut millis } = tally;
    millis.sort_by(f64::total_cmp);
    println!("{} pictures: {exact} exact ({exact_with_doubts} with cells in doubt), {refused} refused", expected.len());
    println!("wrong with cells in doubt: {wrong_with_doubts}; wrong in silence: {wrong_in_silence}");
    println!("median {:.1} ms, slowest {:.1} ms", millis[millis.len() / 2], millis[millis.len() - 1]);
}
