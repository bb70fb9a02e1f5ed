//! Hints, odds, no-guess boards and puzzles for the Minesweeper screens.

use oraksil_jobs::minesweeper::{DealDaily, DealNoGuess, ExplainLoss, GetHint, GetHintSteps, GetOdds};
use oraksil_jobs::puzzles::{DeduceCell, MakeDrill, MakeLesson, MakePuzzle, PosePuzzle, Refute};
use oraksil_minesweeper_coach::{
    daily, deal_graded, deal_no_guess, deductions, drill, explain, explain_loss, hint, hint_steps, lesson_puzzle, odds,
    pose, puzzle_near, refute,
};
use oraksil_worker::Desk;

fn main() {
    Desk::default()
        .answers(|job: GetHint| hint(&job.position, &job.flags))
        .answers(|job: GetHintSteps| hint_steps(&job.position, &job.flags))
        .answers(|ExplainLoss(replay)| explain_loss(&replay))
        .answers(|GetOdds(position)| Ok(odds(&position)?.probabilities().collect()))
        .answers(|DealNoGuess { setup, first, grade, seed }| match grade {
            Some(grade) => deal_graded(setup.size(), setup.mines(), first, grade, seed),
            None => deal_no_guess(setup.size(), setup.mines(), first, seed),
        })
        .answers(|job: DealDaily| daily(job.level, job.day))
        .answers(|job: MakePuzzle| puzzle_near(job.rating, job.theme, job.seed))
        .answers(|MakeLesson(lesson, index)| lesson_puzzle(lesson, index))
        .answers(|PosePuzzle(board)| pose(board))
        .answers(|MakeDrill(loss, turn)| drill(&loss, turn))
        .answers(|DeduceCell { position, cell, flags }| {
            Ok(explain(&position, cell)?.map(|proof| deductions(&position, &proof, &flags)).unwrap_or_default())
        })
        .answers(|Refute(position, cell, called)| refute(&position, cell, called))
        .open();
}
