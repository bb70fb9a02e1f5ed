//! Why the board says no.

use crate::post::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("a profile already has this name")]
    NameTaken,
    #[error("no profile has this name")]
    UnknownProfile,
    #[error("there is no such {0:?}")]
    Missing(Kind),
    #[error("the {0:?} is deleted")]
    Deleted(Kind),
    #[error("only its author may edit the {0:?}")]
    MayNotEdit(Kind),
    #[error("only its author may delete the {0:?}")]
    MayNotDelete(Kind),
    #[error("someone else has answered the question")]
    AnsweredByOthers,
}
