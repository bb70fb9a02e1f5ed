//! Judging a game, move by move, from what the player could see.

mod deadlock;
mod judge;

use oraksil_minesweeper::advice::{Headline, JudgedMove, Moment, Review, Verdict};
use oraksil_minesweeper::{ClickKind, Game, Replay, Status};

use crate::budget::hesitations;
use judge::Judge;

/// A forced guess counts as bad luck unless the coach's was safer by more than this.
const CLEARLY_SAFER: f64 = 0.05;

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
    let mut playback = replay.playback();
    let last_click = playback.by_ref().last().and_then(|step| step.click);
    let game = playback.game();
    let judged = last_click.filter(|_| game.status() == Status::Lost).and_then(|click| {
        let verdict = Judge::new(&game.position_before_click()).follow(game, click.kind, click.cell?)?;
        Some(cause_of_loss(game, click.kind, &verdict))
    });
    judged.unwrap_or_else(|| review(replay).headline)
}

fn cause_of_loss(game: &Game, kind: ClickKind, verdict: &Verdict) -> Headline {
    match *verdict {
        Verdict::First => Headline::BadLuck { risk: game.setup().mines() as f64 / game.size().area() as f64 },
        Verdict::ForcedGuess { risk, best } if risk > best.risk + CLEARLY_SAFER => {
            Headline::RiskyGuess { risk, best_risk: best.risk }
        }
        Verdict::ForcedGuess { risk, .. } => Headline::BadLuck { risk },
        Verdict::NeedlessGuess { risk, .. } => Headline::NeedlessGuess { risk },
        Verdict::Mistake(_) => Headline::Mistake { kind },
        Verdict::Safe | Verdict::Unknown => Headline::Unjudged,
    }
}
