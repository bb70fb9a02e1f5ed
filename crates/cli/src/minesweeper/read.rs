//! `oraksil minesweeper read`: what a screenshot or a text shows.

use std::path::PathBuf;

use oraksil_text::minesweeper::reading as text;
use serde::Serialize;

use super::position_file::{self, Found};
use crate::{
    console::{Console, Outcome},
    language::lang,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = text::file_help(lang()))]
    file: PathBuf,
    #[command(flatten)]
    options: position_file::Options,
}

#[derive(Serialize)]
struct Answer {
    width: usize,
    height: usize,
    rows: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mines: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    doubtful: Vec<(usize, usize)>,
}

pub fn run(Arguments { file, options }: Arguments, console: &mut Console) -> Outcome {
    let (size, rows, mines, doubtful) = match position_file::load(&file, &options)? {
        Found::Position(reading) => (reading.size, reading.rows(), reading.mines, reading.doubtful),
        Found::Board(layout) => (layout.size(), super::deal::rows(&layout), Some(layout.mine_count()), Vec::new()),
    };
    let (width, height) = (size.width(), size.height());
    if console.json {
        let doubtful = doubtful.into_iter().map(|cell| size.row_and_column(cell)).collect();
        return console.say_json(&Answer { width, height, rows, mines, doubtful });
    }
    // The same text can be corrected in an editor, and read again.
    let total = mines.map(|mines| format!("x{mines}")).unwrap_or_default();
    console.say(format!("{width}x{height}{total}\n{}", rows.join("\n")))
}
