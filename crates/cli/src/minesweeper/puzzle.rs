//! `oraksil minesweeper puzzle`: the page's puzzles, with their answers.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use oraksil_minesweeper::Cell;
use oraksil_minesweeper::learn::{Puzzle, Theme};
use oraksil_text::minesweeper::learn as text;
use serde::Serialize;

use super::deal::nth_seed;
use crate::{
    console::{Console, Outcome},
    home,
    language::lang,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long, ignore_case = true, default_value = Theme::OneNumber.name(), help = text::theme_help(lang()))]
    #[arg(value_parser = PossibleValuesParser::new(Theme::ALL.map(Theme::name))
        .map(|name| Theme::named(&name).expect("it is a possible value")))]
    theme: Theme,
    #[arg(long, value_name = "N", default_value_t = 1, help = text::count_help(lang()))]
    count: u64,
    #[arg(long, help = text::seed_help(lang()))]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Printed {
    width: usize,
    height: usize,
    mines: usize,
    rows: Vec<String>,
    safe: Vec<(usize, usize)>,
    mined: Vec<(usize, usize)>,
    rating: u16,
    link: String,
}

pub fn run(Arguments { theme, count, seed }: Arguments, console: &mut Console) -> Outcome {
    let first_seed = seed.unwrap_or_else(home::random);
    if !console.json {
        console.say(text::puzzle_legend(lang()))?;
    }
    for seed in (0..count).map(|index| nth_seed(first_seed, index)) {
        let puzzle = oraksil_minesweeper_coach::puzzle(theme, seed);
        let printed = Printed::of(&puzzle);
        if console.json {
            console.say_json(&printed)?;
            continue;
        }
        let heading = text::puzzle_heading(lang(), text::theme_name(lang(), theme), printed.rating, printed.mines);
        console.say(format_args!("\n{heading}\n{}", printed.link))?;
        for (question, answer) in printed.rows.iter().zip(rows(&puzzle, &puzzle.certain)) {
            console.say(format_args!("{question}    {answer}"))?;
        }
    }
    Ok(())
}

impl Printed {
    fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.board.size();
        Self {
            width: size.width(),
            height: size.height(),
            mines: puzzle.board.layout().mine_count(),
            rows: rows(puzzle, &[]),
            safe: puzzle.safe().map(|cell| size.row_and_column(cell)).collect(),
            mined: puzzle.mines().map(|cell| size.row_and_column(cell)).collect(),
            rating: puzzle.rating,
            link: puzzle.board.link(),
        }
    }
}

fn rows(Puzzle { board, .. }: &Puzzle, answered: &[Cell]) -> Vec<String> {
    let symbol = |cell| match board.layout().clue(cell) {
        Some(number) if board.is_open(cell) => char::from(b'0' + number),
        _ if !answered.contains(&cell) => '.',
        Some(_) => 'o',
        None => '*',
    };
    let symbols: Vec<char> = (0..board.size().area()).map(symbol).collect();
    symbols.chunks(board.size().width()).map(String::from_iter).collect()
}
