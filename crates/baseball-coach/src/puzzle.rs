//! Innings that leave exactly one secret.

use oraksil_baseball::{Clues, Rules, Turn};
use rand::Rng;

/// More innings than this do not fit a phone's screen.
const MOST_INNINGS: usize = 6;

/// Innings that only one secret fits. None of them is that secret, and none can be spared.
pub fn puzzle(rules: Rules, rng: &mut impl Rng) -> Clues {
    let rules = rules.without_limits();
    loop {
        let secret = rules.random_code(rng);
        let mut rivals = rules.codes();
        rivals.retain(|&code| code != secret);
        let mut clues = Clues::new(rules);
        let mut left = rivals.clone();
        while !left.is_empty() {
            let guess = rules.random_code(rng);
            let turn = Turn { guess, score: guess.score(secret) };
            if guess != secret {
                left.retain(|&rival| turn.allows(rival));
                clues.push(turn).expect("a score against a secret is possible");
            }
        }
        let needed: Vec<Turn> = clues.turns_against(rivals).into_iter().map(|index| clues.turns()[index]).collect();
        if needed.len() <= MOST_INNINGS {
            return Clues::of(rules, needed).expect("these turns were accepted before");
        }
    }
}
