//! Judging a game, move by move, from what the player could see.

mod comparison;
mod judge;
mod safe_play;

use oraksil_minesweeper::advice::{GuessComparison, Headline, JudgedMove, Loss, Moment, Review, Verdict};
use oraksil_minesweeper::{ClickKind, Game, Replay, Status};

use crate::budget::hesitations;
use crate::deductions;
use judge::Judge;

/// Judges every move of a game, and marks its wasted clicks and longest waits.
pub fn review(replay: &Replay) -> Review {
    let mut playback = replay.playback();
    let mut judge = Judge::new(&playback.game().position());
    let (mut moves, mut wasted) = (Vec::new(), Vec::new());
    while let Some(step) = playback.next() {
        let Some((click, cell)) = step.click.and_then(|click| Some((click, click.cell?))) else { continue };
        let game = playback.game();
        let at = Moment { event: step.index, time_ms: step.event.time_ms, cell };
        if !click.effective {
            wasted.push(at);
            continue;
        }
        if let Some(verdict) = judge.follow(game, click.kind, cell) {
            moves.push(JudgedMove { at, kind: click.kind, verdict, fatal: game.status() == Status::Lost });
        }
    }
    let game = playback.game();
    let count = |kind: fn(&Verdict) -> bool| moves.iter().filter(|judged| kind(&judged.verdict)).count();
    let headline = match moves.last() {
        Some(last) if last.fatal => cause_of_loss(game, last.kind, &last.verdict),
        _ if game.status() == Status::Won => Headline::Won {
            forced_guesses: count(|verdict| matches!(verdict, Verdict::ForcedGuess { .. })),
            needless_guesses: count(|verdict| matches!(verdict, Verdict::NeedlessGuess { .. })),
        },
        _ => Headline::Unfinished,
    };
    Review { headline, moves, wasted, hesitations: hesitations(replay) }
}

/// The headline of [`review`]. For a lost game it judges only the last move, and is much quicker.
pub fn headline(replay: &Replay) -> Headline {
    explain_loss(replay).map_or_else(|| review(replay).headline, |loss| loss.headline)
}

/// Judges the move that lost a game, and tells its proof step by step. `None` unless the game was lost.
pub fn explain_loss(replay: &Replay) -> Option<Loss> {
    let mut playback = replay.playback();
    let click = playback.by_ref().last()?.click?;
    let game = Some(playback.game()).filter(|game| game.status() == Status::Lost)?;
    let (seen, flags) = (game.position_before_click(), Vec::from_iter(game.flags()));
    let verdict = Judge::new(&seen).follow(game, click.kind, click.cell?)?;
    let deductions = verdict.proof().map(|proof| deductions(&seen, proof, &flags)).unwrap_or_default();
    let mine = game.just_opened().iter().copied().find(|&cell| replay.layout().is_mine(cell))?;
    Some(Loss { headline: cause_of_loss(game, click.kind, &verdict), mine, verdict, deductions })
}

fn cause_of_loss(game: &Game, kind: ClickKind, verdict: &Verdict) -> Headline {
    match *verdict {
        Verdict::First => Headline::BadLuck { risk: game.setup().mines() as f64 / game.size().area() as f64 },
        Verdict::ForcedGuess { risk, best, comparison: GuessComparison::Poor, .. } => {
            Headline::PoorGuess { risk, best_risk: best.risk }
        }
        Verdict::ForcedGuess { risk, .. } => Headline::BadLuck { risk },
        Verdict::NeedlessGuess { risk, .. } => Headline::NeedlessGuess { risk },
        Verdict::Mistake(_) => Headline::Mistake { kind },
        Verdict::Safe | Verdict::Unknown => Headline::Unjudged,
    }
}
