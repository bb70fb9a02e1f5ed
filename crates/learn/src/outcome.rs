//! How one exercise is going.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Open,
    /// There was a wrong answer or a hint. The player may still go on to the end.
    Missed,
    /// Finished with no miss.
    Solved,
    /// Finished after a miss.
    Completed,
}

impl Outcome {
    #[must_use]
    pub fn after_a_miss(self) -> Self {
        if self == Self::Open { Self::Missed } else { self }
    }

    #[must_use]
    pub fn after_finishing(self) -> Self {
        match self {
            Self::Open | Self::Solved => Self::Solved,
            Self::Missed | Self::Completed => Self::Completed,
        }
    }

    pub fn is_finished(self) -> bool {
        matches!(self, Self::Solved | Self::Completed)
    }

    /// Whether it counts as solved. That is decided once, by the first miss or else by finishing.
    pub fn verdict(self) -> Option<bool> {
        (self != Self::Open).then_some(self == Self::Solved)
    }
}
