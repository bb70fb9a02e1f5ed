//! `oraksil minesweeper analyze`: the odds and the coach's move for positions.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    time::Instant,
};

use oraksil_minesweeper::{
    Cell, Position, Size,
    advice::{Finding, Guess, OddsError},
    reading::Reading,
};
use oraksil_minesweeper_coach::{Odds, best_move, certainties, odds, usual_total};
use oraksil_text::{
    Say,
    minesweeper::{analysis as text, coach::percent, reading, terminal},
};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    grid,
    position_file::{self, Found},
};
use crate::{
    console::{self, Console, Outcome, Stop},
    language::lang,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = text::file_help(lang()))]
    file: Option<PathBuf>,
    #[arg(long, help = text::odds_only_help(lang()))]
    odds_only: bool,
    #[arg(long, value_name = "N", requires = "file", help = reading::mines_help(lang()))]
    mines: Option<usize>,
    #[command(flatten)]
    options: position_file::Options,
}

#[derive(Deserialize)]
struct Question {
    width: usize,
    height: usize,
    mines: usize,
    rows: Vec<String>,
}

#[derive(Serialize)]
struct Answer<'a> {
    probabilities: Vec<&'a [Option<f64>]>,
    exact: bool,
    /// Left out by `--odds-only`, and null when only mines are closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<(usize, usize)>>,
    micros: f64,
}

pub fn run(Arguments { file, odds_only, mines, options }: Arguments, console: &mut Console) -> Outcome {
    let Some(file) = file else { return answer_lines(odds_only, console) };
    if file.extension().is_some_and(|extension| extension == "json" || extension == "jsonl") {
        return Err(Stop::Refused(text::pipe_json(lang()).into()));
    }
    let Found::Position(found) = position_file::load(&file, &options)? else {
        return Err(Stop::Refused(text::use_review(lang()).into()));
    };
    if let Some(mines) = mines.or(found.mines) {
        return answer(&found.diagram(mines)?.position, odds_only, console);
    }
    let Some(mines) = usual_total(&found) else { return ask_for_the_total(&found, console) };
    let assumption = reading::standard_total(lang(), found.size.width(), found.size.height(), mines);
    console::warn(&format!("{assumption} {}", reading::if_not(lang(), "--mines N")));
    answer(&found.diagram(mines)?.position, odds_only, console)
}

/// Gives what is certain without the total, and then fails for want of it.
fn ask_for_the_total(found: &Reading, console: &mut Console) -> Outcome {
    let (size, findings) = (found.size, certainties(&found.diagram(0)?.position, None)?.findings);
    let cells = |finding| (0..size.area()).filter(|&cell| findings[cell] == Some(finding)).collect::<Vec<_>>();
    let (safe, mined) = (cells(Finding::Safe), cells(Finding::Mine));
    let question = reading::give_the_total(lang(), size.width(), size.height());
    if console.json {
        let places = |cells: &[Cell]| cells.iter().map(|&cell| size.row_and_column(cell)).collect::<Vec<_>>();
        console.say_json(&json!({ "error": question, "safe": places(&safe), "mined": places(&mined) }))?;
    } else {
        if !safe.is_empty() {
            console.say(reading::safe_for_any_total(lang(), &reading::places(size, &safe)))?;
        }
        if !mined.is_empty() {
            console.say(reading::mined_for_any_total(lang(), &reading::places(size, &mined)))?;
        }
    }
    Err(Stop::Refused(question))
}

/// Answers each line as it comes. One that is refused does not keep the rest from their answers.
fn answer_lines(odds_only: bool, console: &mut Console) -> Outcome {
    if io::stdin().is_terminal() {
        console::warn(&text::awaiting_lines(lang()));
    }
    let (mut number, mut refused) = (0, 0);
    loop {
        let line = match console.read_line() {
            Err(Stop::Quiet) if refused > 0 => return Err(Stop::Refused(text::lines_refused(lang(), refused))),
            line => line?,
        };
        number += 1;
        if line.is_empty() {
            continue;
        }
        match parse(&line).and_then(|position| answer(&position, odds_only, console)) {
            Err(Stop::Refused(reason)) => {
                refused += 1;
                console::warn(&text::on_line(lang(), number, &reason));
                if console.json {
                    console.say_json(&json!({ "error": reason }))?;
                }
            }
            answered => answered?,
        }
    }
}

fn parse(line: &str) -> Outcome<Position> {
    if !line.contains('{') {
        return Err(Stop::Refused(text::not_json(lang())));
    }
    let Question { width, height, mines, rows } =
        serde_json::from_str(line).map_err(|error| Stop::Refused(text::not_a_position(lang(), &error)))?;
    let size = Size::new(width, height)?;
    if rows.len() != height || rows.iter().any(|row| row.chars().count() != width) {
        return Err(Stop::Refused(text::rows_do_not_fit(lang(), width, height)));
    }
    let clue = |symbol| match symbol {
        '0'..='8' => Ok(Some(symbol as u8 - b'0')),
        '.' | '?' | 'H' | 'h' | 'F' | 'f' => Ok(None),
        _ => Err(Stop::Refused(text::unknown_symbol(lang(), symbol))),
    };
    Ok(Position::new(size, mines, rows.iter().flat_map(|row| row.chars()).map(clue).collect::<Outcome<_>>()?)?)
}

fn answer(position: &Position, odds_only: bool, console: &mut Console) -> Outcome {
    let start = Instant::now();
    let counted = odds(position);
    let micros = start.elapsed().as_nanos() as f64 / 1e3;
    let analysis = counted.and_then(|odds| Ok((odds, (!odds_only).then(|| best_move(position)).transpose()?)));
    match analysis {
        Err(error @ OddsError::TooComplex) if console.json => {
            console.say_json(&json!({ "error": error.say(lang()), "exact": false }))
        }
        Err(error) if console.json => console.say_json(&json!({ "error": error.say(lang()) })),
        Err(error) => Err(error.into()),
        Ok((odds, best)) if console.json => {
            let (size, cells) = (position.size(), odds.probabilities().collect::<Vec<_>>());
            let best = best.map(|best| best.map(|guess| size.row_and_column(guess.cell)));
            console.say_json(&Answer { probabilities: cells.chunks(size.width()).collect(), exact: true, best, micros })
        }
        Ok((odds, best)) => show(position, &odds, best, console),
    }
}

fn show(position: &Position, odds: &Odds, best: Option<Option<Guess>>, console: &mut Console) -> Outcome {
    console.say(grid::odds(position, odds))?;
    console.say(terminal::odds_legend(lang()))?;
    match best {
        None => Ok(()),
        Some(None) => console.say(text::nothing_to_open(lang())),
        Some(Some(Guess { cell, risk })) => {
            let (row, column) = position.size().row_and_column(cell);
            console.say(if risk == 0.0 {
                text::safe_move(lang(), row, column)
            } else {
                text::best_guess(lang(), row, column, &percent(risk))
            })
        }
    }
}
