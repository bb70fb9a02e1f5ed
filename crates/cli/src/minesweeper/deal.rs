//! `oraksil minesweeper deal`: boards, with their mines showing.

use oraksil_minesweeper::{Cell, Deal, Layout, Setup};
use oraksil_minesweeper_coach::{deal_graded, deal_no_guess};
use oraksil_text::minesweeper::terminal as text;
use rand::SeedableRng;
use rand_pcg::Pcg64;
use serde::Serialize;

use super::{
    command::cell_at,
    options::{BoardOptions, two_numbers},
};
use crate::{
    console::{Console, Outcome, Stop},
    home,
    language::lang,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    board: BoardOptions,
    #[arg(long, value_name = "ROW,COL", help = text::start_help(lang()))]
    #[arg(value_parser = |typed: &str| two_numbers(typed, &[',']).ok_or(text::start_form(lang())))]
    start: Option<(usize, usize)>,
    #[arg(long, value_name = "N", default_value_t = 1, help = text::count_help(lang()))]
    count: u64,
    #[arg(long, help = text::seed_help(lang()))]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Dealt {
    rows: Vec<String>,
    start: (usize, usize),
}

pub fn run(arguments: Arguments, console: &mut Console) -> Outcome {
    let setup = arguments.board.setup()?;
    let size = setup.size();
    let start = arguments.start.unwrap_or((size.height() / 2, size.width() / 2));
    let first = cell_at(size, start).map_err(Stop::Refused)?;
    let first_seed = arguments.seed.unwrap_or_else(home::random);
    for seed in (0..arguments.count).map(|board| nth_seed(first_seed, board)) {
        let rows = rows(&lay_mines(setup, arguments.board.deal()?, first, seed)?);
        if console.json {
            console.say_json(&Dealt { rows, start })?;
        } else {
            console.say(format_args!("{}\n{}\n", text::dealt(lang(), seed, start.0, start.1), rows.join("\n")))?;
        }
    }
    Ok(())
}

/// The seed of a later board in a run. The step is odd and large, so that runs from nearby seeds share no board.
pub fn nth_seed(first: u64, board: u64) -> u64 {
    first.wrapping_add(board.wrapping_mul(0x9e37_79b9_7f4a_7c15))
}

pub fn lay_mines(setup: Setup, deal: Deal, first: Cell, seed: u64) -> Outcome<Layout> {
    Ok(match deal {
        Deal::NoGuess => deal_no_guess(setup.size(), setup.mines(), first, seed)?,
        Deal::Graded(grade) => deal_graded(setup.size(), setup.mines(), first, grade, seed)?,
        Deal::Classic | Deal::Opening => setup.scatter(deal, first, &mut Pcg64::seed_from_u64(seed))?,
    })
}

pub fn rows(layout: &Layout) -> Vec<String> {
    let size = layout.size();
    let symbol = |cell| if layout.is_mine(cell) { '*' } else { '.' };
    (0..size.area()).step_by(size.width()).map(|first| (first..first + size.width()).map(symbol).collect()).collect()
}
