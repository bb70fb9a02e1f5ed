//! Runs the number baseball coach.

use oraksil_baseball_coach::{Effort, advise, book, opponent_guess, review};
use oraksil_jobs::baseball::{Advise, OpponentGuess, Par, ReviewGame};
use oraksil_worker::Desk;
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn main() {
    Desk::default()
        .answers(|Advise(clues)| advise(&clues, Effort::QUICK))
        .answers(|ReviewGame(game)| review(&game, Effort::QUICK))
        .answers(|job: OpponentGuess| opponent_guess(&job.clues, job.strength, &mut Pcg32::seed_from_u64(job.seed)))
        .answers(|Par(rules)| book(rules).tally())
        .open();
}
