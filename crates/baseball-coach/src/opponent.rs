//! The computer in a duel.

use oraksil_baseball::{Clues, Code, Contradiction, Strength, Zero};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::position::best_choice;
use crate::{Effort, book};

const ROOKIE_MEMORY: usize = 2;

/// The computer's next guess, which is never one that it has made before.
///
/// # Errors
/// No secret fits the clues.
pub fn opponent_guess(clues: &Clues, strength: Strength, rng: &mut impl Rng) -> Result<Code, Contradiction> {
    let turns = clues.turns();
    let secrets = clues.secrets()?;
    let choices = match strength {
        Strength::Ace if !turns.is_empty() => return Ok(best_choice(clues, &secrets, Effort::QUICK).guess),
        // The ace varies its first guess among those that are as good as the book's.
        Strength::Ace => {
            let (rules, opening) = (clues.rules(), book(clues.rules()).guess());
            let is_as_good = |code: &Code| rules.zero() != Zero::NotFirst || code.contains(0) == opening.contains(0);
            secrets.into_iter().filter(is_as_good).collect()
        }
        Strength::Regular => secrets,
        Strength::Rookie => {
            let (forgotten, remembered) = turns.split_at(turns.len().saturating_sub(ROOKIE_MEMORY));
            let mut codes = clues.rules().codes();
            codes.retain(|&code| remembered.iter().all(|turn| turn.allows(code)));
            codes.retain(|&code| secrets == [code] || forgotten.iter().all(|turn| turn.guess != code));
            codes
        }
    };
    Ok(*choices.choose(rng).expect("the secret is among the choices"))
}
