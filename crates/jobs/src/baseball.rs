//! The number baseball coach.

use oraksil_baseball::advice::{Advice, Review};
use oraksil_baseball::{Clues, Code, Contradiction, Game, Rules, Strength, Tally};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Advise(pub Clues);

#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub Game);

/// The computer's next guess in a duel.
#[derive(Serialize, Deserialize)]
pub struct OpponentGuess {
    pub clues: Clues,
    pub strength: Strength,
    pub seed: u64,
}

/// How the coach's own strategy does, over all secrets.
#[derive(Serialize, Deserialize)]
pub struct Par(pub Rules);

crate::jobs!("baseball-worker":
    Advise => Result<Advice, Contradiction>,
    ReviewGame => Review,
    OpponentGuess => Result<Code, Contradiction>,
    Par => Tally,
);
