//! Why a value is refused.

use serde::{Deserialize, Serialize};

pub(crate) const MOST_LABEL_CHARS: usize = 200;

/// A typed or stored value that is outside what its type allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ValueError {
    #[error("a name is exactly three English letters")]
    Name,
    #[error("a label has at most {} characters", MOST_LABEL_CHARS)]
    LongLabel,
    #[error("points are a whole number from 0 to 300")]
    Points,
    #[error("a percentage is a whole number from 0 to 100")]
    Percent,
    #[error("a date is between the years 1900 and 2999")]
    Date,
}
