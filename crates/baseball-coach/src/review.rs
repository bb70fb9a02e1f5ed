//! Tells skill from luck in a game that has been played.

use oraksil_baseball::Game;
use oraksil_baseball::advice::{Choice, Review, Verdict};

use crate::book::book;
use crate::position::{Effort, Position};
use crate::space::Space;

/// Judges each guess on what the player knew then, up to [`Review::MAX_TURNS`] of them.
pub fn review(game: &Game, effort: Effort) -> Review {
    let rules = game.rules();
    let turns: Vec<_> = game.turns().take(Review::MAX_TURNS).collect();
    let mut secrets = rules.codes();
    let space = Space::new(rules, secrets.len());
    let par = f64::from(book(rules).total()) / secrets.len() as f64;

    // A turn's luck is what its guess promised, less what was still needed afterwards. That is known a turn later.
    let mut verdicts: Vec<Verdict> = Vec::new();
    let still_needed = |verdicts: &mut Vec<Verdict>, best: Choice| {
        if let Some(previous) = verdicts.last_mut() {
            previous.luck -= best.expected;
        }
    };
    for (index, &turn) in turns.iter().enumerate() {
        let position = Position::new(&space, &turns[..index], &secrets, effort);
        let best = position.best();
        // All first guesses are alike.
        let is_best = index == 0 || turn.guess == best.guess;
        let played = if is_best { Choice { guess: turn.guess, ..best } } else { position.with(turn) };
        let exact = best.exact && (played.exact || played.expected == best.expected);
        let best = if played.expected <= best.expected { played } else { best };
        still_needed(&mut verdicts, best);

        let before = secrets.len();
        secrets.retain(|&secret| turn.allows(secret));
        verdicts.push(Verdict {
            turn,
            before,
            after: secrets.len(),
            contradicts: (0..index).filter(|&earlier| !turns[earlier].allows(turn.guess)).collect(),
            best: best.guess,
            cost: played.expected - best.expected,
            luck: played.expected - 1.0,
            exact,
        });
    }
    if turns.last().is_some_and(|last| last.score != rules.win()) {
        still_needed(&mut verdicts, Position::new(&space, &turns, &secrets, effort).best());
    }
    Review { par, verdicts }
}
