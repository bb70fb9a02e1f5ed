//! Why the coach may have no answer.

use serde::{Deserialize, Serialize};

/// Why a position has no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum OddsError {
    #[error("no layout of the mines fits this position")]
    Impossible,
    #[error("this position has too many possibilities to count exactly")]
    TooComplex,
}

/// Why no board was dealt that logic alone can clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum NoGuessError {
    #[error("the first cell is off the board")]
    StartOffBoard,
    #[error("the mines leave no room for an opening at the first cell")]
    NoRoom,
    #[error("no board with this many mines was found that needs no guess")]
    TooDense,
    #[error("no board of this size and number of mines was found that has this grade")]
    NoSuchGrade,
}
