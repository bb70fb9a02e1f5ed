//! `oraksil minesweeper clicks`: the fewest clicks that clear a board, and where a replay spent more.

use std::{path::PathBuf, time::Instant};

use oraksil_minesweeper::Replay;
use oraksil_minesweeper::files::{Contents, MAX_FILE_BYTES};
use oraksil_minesweeper_coach::{fewest_clicks, lost_clicks};
use oraksil_text::minesweeper::{clicks as text, review};
use serde_json::json;

use crate::console::{self, Console, Outcome, Stop, padded};
use crate::language::lang;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = text::file_help(lang()))]
    file: PathBuf,
}

pub fn run(Arguments { file }: Arguments, console: &mut Console) -> Outcome {
    let name = file.to_string_lossy();
    let contents = oraksil_minesweeper_formats::read(&name, &console::read_file(&file, MAX_FILE_BYTES)?)
        .map_err(|error| Stop::Refused(review::refused(lang(), &name, error)))?;
    let (layout, replay) = match &contents {
        Contents::Game(recording) => (recording.replay.layout(), Some(&recording.replay)),
        Contents::Board(layout) => (layout, None),
        _ => return Err(Stop::Refused(text::needs_mines(lang()).into())),
    };
    let start = Instant::now();
    let fewest = fewest_clicks(layout);
    let micros = start.elapsed().as_micros();
    let moves = fewest.moves.iter().map(|&(kind, cell)| (kind, layout.size().row_and_column(cell)));
    if console.json {
        let moves: Vec<_> = moves.map(|(kind, (row, column))| (kind.name(), row, column)).collect();
        return console
            .say_json(&json!({ "clicks": moves.len(), "exact": fewest.exact, "micros": micros, "moves": moves }));
    }
    for (number, (kind, (row, column))) in (1..).zip(moves) {
        let kind = padded(text::kind_name(lang(), kind), 10);
        console.say(format!("{number:5}  {kind}{}", review::place(lang(), row, column)))?;
    }
    console.say(format!("\n{} {}", text::verdict(lang(), &fewest), text::knowing_the_mines(lang())))?;
    replay.filter(|_| fewest.exact).map_or(Ok(()), |replay| show_lost_clicks(replay, console))
}

fn show_lost_clicks(replay: &Replay, console: &mut Console) -> Outcome {
    let Some(lost) = lost_clicks(replay) else { return console.say(text::too_large_to_weigh(lang())) };
    let total = lost.iter().map(|click| click.loss).sum();
    console.say(text::lost(lang(), total, replay.final_game().clicks().total()))?;
    text::causes(lang(), &lost).into_iter().try_for_each(|(cause, count)| console.say(format!("{count:5}  {cause}")))
}
