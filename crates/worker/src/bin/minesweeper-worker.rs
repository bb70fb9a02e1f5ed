//! Hints, odds, no-guess boards, puzzles and reviews for the Minesweeper screens.

use oraksil_jobs::minesweeper::{DealDaily, DealNoGuess, ExplainLoss, GetHint, GetHintSteps, GetOdds};
use oraksil_jobs::puzzles::{DeduceCell, MakeDrill, MakeLesson, MakePuzzle, PosePuzzle, Refute};
use oraksil_jobs::review::{
    Explain, FindCertainties, FindFewestClicks, FindLostClicks, FindUsualTotal, ReviewGame, TimeGame,
};
use oraksil_minesweeper_coach::{
    certainties, daily, deal_graded, deal_no_guess, deductions, drill, explain, explain_loss, fewest_clicks, hint,
    hint_steps, lesson_puzzle, lost_clicks, odds, pose, puzzle_near, refute, review, timed_game, usual_total,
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
        .answers(|ReviewGame(replay)| review(&replay))
        .answers(|Explain(position, cell)| explain(&position, cell))
        .answers(|FindUsualTotal(reading)| usual_total(&reading))
        .answers(|FindCertainties(position, asked)| certainties(&position, asked))
        .answers(|FindFewestClicks(layout)| fewest_clicks(&layout))
        .answers(|FindLostClicks(replay)| lost_clicks(&replay))
        .answers(|TimeGame { replay, started_at }| timed_game(&replay, started_at))
        .open();
}
