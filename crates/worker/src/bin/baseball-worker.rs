//! Runs the number baseball coach.

use oraksil_baseball::advice::RuledOut;
use oraksil_baseball_coach::{Effort, advise, book, deduce, opponent_guess, pose, puzzle, review};
use oraksil_jobs::baseball::{Advise, NewPuzzle, OpponentGuess, Par, Pose, ReviewGame, RuleOut};
use oraksil_worker::Desk;
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn main() {
    Desk::default()
        .answers(|Advise(clues)| advise(&clues, Effort::QUICK))
        .answers(|ReviewGame(game)| review(&game, Effort::QUICK))
        .answers(|job: OpponentGuess| opponent_guess(&job.clues, job.strength, &mut Pcg32::seed_from_u64(job.seed)))
        .answers(|RuleOut(clues, code)| RuledOut::find(code, clues.turns(), &deduce(&clues).ok()?))
        .answers(|Par(rules)| book(rules).tally())
        .answers(|job: NewPuzzle| puzzle(job.topic, job.rating, &mut Pcg32::seed_from_u64(job.seed)))
        .answers(|Pose(clues, question)| pose(clues, question))
        .open();
}
