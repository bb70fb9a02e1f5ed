//! Runs the number baseball coach.

use oraksil_baseball_coach::{Effort, advise, book, opponent_guess, pose, puzzle, review};
use oraksil_jobs::baseball::{Advise, NewPuzzle, OpponentGuess, Par, Pose, ReviewGame};
use oraksil_worker::Desk;
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn main() {
    Desk::default()
        .answers(|Advise(clues)| advise(&clues, Effort::QUICK))
        .answers(|ReviewGame(game)| review(&game, Effort::QUICK))
        .answers(|job: OpponentGuess| opponent_guess(&job.clues, job.strength, &mut Pcg32::seed_from_u64(job.seed)))
        .answers(|Par(rules)| book(rules).tally())
        .answers(|job: NewPuzzle| puzzle(job.topic, job.rating, &mut Pcg32::seed_from_u64(job.seed)))
        .answers(|Pose(clues, question)| pose(clues, question))
        .open();
}
