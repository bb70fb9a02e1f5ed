//! The number baseball coach.

use oraksil_baseball::advice::{Advice, Review, RuledOut};
use oraksil_baseball::learn::{Puzzle, Question, Topic};
use oraksil_baseball::{Clues, Code, Contradiction, Game, Rules, Strength, Tally};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Advise(pub Clues);

#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub Game);

/// Why a code cannot be the secret, if it cannot.
#[derive(Serialize, Deserialize)]
pub struct RuleOut(pub Clues, pub Code);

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

#[derive(Serialize, Deserialize)]
pub struct NewPuzzle {
    pub topic: Option<Topic>,
    pub rating: u16,
    pub seed: u64,
}

/// Works out a lesson's exercise, or a puzzle from a link.
#[derive(Serialize, Deserialize)]
pub struct Pose(pub Clues, pub Question);

crate::jobs!("baseball-worker":
    Advise => Result<Advice, Contradiction>,
    ReviewGame => Review,
    RuleOut => Option<RuledOut>,
    OpponentGuess => Result<Code, Contradiction>,
    Par => Tally,
    NewPuzzle => Puzzle,
    Pose => Option<Puzzle>,
);
