//! Tells skill from luck in a game that has been played.

use oraksil_baseball::advice::{Choice, Review, RuledOut, Verdict};
use oraksil_baseball::{Clues, Game, Rules};

use crate::book::book;
use crate::deduce::deduce_from;
use crate::position::{Effort, Position};
use crate::space::Space;

/// Judges each guess on what the player knew then, up to [`Review::MAX_TURNS`] of them.
pub fn review(game: &Game, effort: Effort) -> Review {
    let rules = game.rules();
    let (mut clues, mut secrets) = (Clues::new(rules), rules.codes());
    let space = Space::new(rules, secrets.len());
    let par = f64::from(book(rules).total()) / secrets.len() as f64;

    // A score saves what its guess promised, less what was still needed afterwards. That is known a turn later.
    let mut verdicts: Vec<Verdict> = Vec::new();
    let still_needed = |verdicts: &mut Vec<Verdict>, best: Choice| {
        if let Some(previous) = verdicts.last_mut() {
            previous.saved -= best.expected;
        }
    };
    for turn in game.turns().take(Review::MAX_TURNS) {
        let position = Position::new(&space, clues.turns(), &secrets, effort);
        let best = position.best();
        let played = if turn.guess == best.guess { best } else { position.with(turn.guess) };
        let exact = best.exact && (played.exact || played.expected == best.expected);
        let best = if is_as_good(played, best) { played } else { best };
        still_needed(&mut verdicts, best);

        let deductions = (!secrets.contains(&turn.guess)).then(|| deduce_from(&clues, &secrets));
        let before = secrets.len();
        secrets.retain(|&secret| turn.allows(secret));
        verdicts.push(Verdict {
            turn,
            before,
            after: secrets.len(),
            ruled_out: deductions.and_then(|deductions| RuledOut::find(turn.guess, clues.turns(), &deductions)),
            best: best.guess,
            skill: skill(played, best),
            cost: played.expected - best.expected,
            saved: played.expected - 1.0,
            exact,
        });
        clues.push(turn).expect("a game's turns fit its rules");
    }
    if !clues.turns().is_empty() && !clues.is_solved() {
        still_needed(&mut verdicts, Position::new(&space, clues.turns(), &secrets, effort).best());
    }
    let saved = verdicts.iter().map(|verdict| verdict.saved).sum::<f64>();
    Review { par, luck: luck(rules, par - saved), verdicts }
}

/// Once a loss cannot be ruled out, only its chance matters.
fn is_as_good(played: Choice, best: Choice) -> bool {
    played.risk <= best.risk && (best.risk > 0.0 || played.expected <= best.expected)
}

/// A guess that tells nothing costs exactly one guess, so that is the scale. Risking a loss lowers it in proportion.
fn skill(played: Choice, best: Choice) -> u8 {
    let speed = if best.risk > 0.0 { 1.0 } else { 1.0 - (played.expected - best.expected) };
    let safety = (1.0 - played.risk) / (1.0 - best.risk);
    (100.0 * (speed * safety).clamp(0.0, 1.0)) as u8
}

/// The share of the book's games that take longer than `tries`, which is what perfect play would have taken with the
/// same luck. Each whole number of tries is spread over the half on either side of it.
fn luck(rules: Rules, tries: f64) -> u8 {
    let tally = book(rules).tally();
    let longer = |whole: usize| tally.wins_in(whole) as f64 * (whole as f64 + 0.5 - tries).clamp(0.0, 1.0);
    let games: f64 = (1..=tally.worst().unwrap_or(0)).map(longer).sum();
    (100.0 * games / tally.games() as f64).round() as u8
}
