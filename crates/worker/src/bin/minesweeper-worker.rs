//! Hints, odds and no-guess boards for the Minesweeper screens.

use oraksil_jobs::minesweeper::{DealDaily, DealNoGuess, GetHint, GetOdds};
use oraksil_minesweeper_coach::{daily, deal_no_guess, hint, odds};
use oraksil_worker::Desk;

fn main() {
    Desk::default()
        .answers(|job: GetHint| hint(&job.position, &job.flags))
        .answers(|GetOdds(position)| Ok(odds(&position)?.probabilities().collect()))
        .answers(|job: DealNoGuess| deal_no_guess(job.setup.size(), job.setup.mines(), job.first, job.seed))
        .answers(|job: DealDaily| daily(job.level, job.day))
        .open();
}
