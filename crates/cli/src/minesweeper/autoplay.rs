//! `oraksil minesweeper autoplay`: the coach plays many games, on every core.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use indicatif::{ProgressBar, ProgressStyle};
use oraksil_minesweeper_coach::{Autoplayer, first_click};
use oraksil_text::minesweeper::{analysis as text, setup_name};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde::Serialize;

use super::{
    deal::{lay_mines, nth_seed},
    options::BoardOptions,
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
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    #[arg(help = text::games_help(lang()))]
    games: u64,
    #[arg(long, help = text::seed_help(lang()))]
    seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    #[arg(help = text::threads_help(lang()))]
    threads: Option<u16>,
}

#[derive(Serialize)]
struct Score {
    games: u64,
    wins: u64,
    /// Games that came to a position too complex to count. They are not won.
    #[serde(skip_serializing_if = "Option::is_none")]
    given_up: Option<u64>,
}

pub fn run(Arguments { board, games, seed, threads }: Arguments, console: &mut Console) -> Outcome {
    let (setup, deal, seed) = (board.setup()?, board.deal()?, seed.unwrap_or_else(home::random));
    let first = first_click(setup, deal);
    let pool = ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| Stop::Refused(text::no_threads(lang(), &error)))?;
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}  {eta_precise}");
    let progress = ProgressBar::new(games).with_style(style.expect("the template is well formed"));

    let (wins, given_up, start) = (AtomicU64::new(0), AtomicU64::new(0), Instant::now());
    // A game depends on its number alone, so it does not matter which thread plays it.
    let play = |player: &mut Autoplayer, game| -> Outcome {
        match player.play(&lay_mines(setup, deal, first, nth_seed(seed, game))?, first) {
            Ok(won) => wins.fetch_add(won.into(), Relaxed),
            Err(_) => given_up.fetch_add(1, Relaxed),
        };
        progress.inc(1);
        Ok(())
    };
    let played = pool.install(|| (0..games).into_par_iter().try_for_each_init(Autoplayer::default, play));
    progress.finish_and_clear();
    played?;

    let score =
        Score { games, wins: wins.into_inner(), given_up: Some(given_up.into_inner()).filter(|&count| count > 0) };
    if console.json {
        return console.say_json(&score);
    }
    let [low, high] = confidence_interval(score.wins as f64, games as f64).map(|share| share * 100.0);
    console.say(text::won(lang(), &setup_name(lang(), setup), score.wins, games, low, high))?;
    if let Some(count) = score.given_up {
        console.say(text::given_up(lang(), count))?;
    }
    console.say(text::pace(lang(), seed, games as f64 / start.elapsed().as_secs_f64()))
}

/// Wilson's 95% interval, which stays within 0 and 1 however few the games.
fn confidence_interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|reach| ((wins + Z * Z / 2.0 + reach) / (games + Z * Z)).clamp(0.0, 1.0))
}
