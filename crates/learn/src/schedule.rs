//! When a mistake is to be practised again.

/// The days to wait after the first, second and third right answer in a row. The fourth ends the practice.
const WAITS: [i32; 3] = [1, 3, 7];

/// Days are local calendar dates, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Schedule {
    /// Never practised, and so due at once.
    #[default]
    New,
    Waiting {
        until: i32,
        right_in_a_row: usize,
    },
    Learnt,
}

impl Schedule {
    /// A wrong answer starts the waits over from the next day. A right one counts only once it is due.
    #[must_use]
    pub fn after(self, right: bool, day: i32) -> Self {
        let wait = |days, right_in_a_row| Self::Waiting { until: day.saturating_add(days), right_in_a_row };
        match self {
            _ if !right => wait(WAITS[0], 0),
            _ if !self.is_due(day) => self,
            Self::Waiting { right_in_a_row, .. } => {
                WAITS.get(right_in_a_row).map_or(Self::Learnt, |&days| wait(days, right_in_a_row + 1))
            }
            Self::New | Self::Learnt => wait(WAITS[0], 1),
        }
    }

    pub fn is_due(self, today: i32) -> bool {
        self.days_until_due(today) == Some(0)
    }

    /// `None` once it is learnt.
    pub fn days_until_due(self, today: i32) -> Option<u32> {
        match self {
            Self::New => Some(0),
            Self::Waiting { until, .. } => Some(until.max(today).abs_diff(today)),
            Self::Learnt => None,
        }
    }
}
