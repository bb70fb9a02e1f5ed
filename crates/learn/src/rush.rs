//! As many puzzles as can be solved in three minutes, each harder than the last.

/// Times are milliseconds on any one clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rush {
    ends_at: u64,
    solved: u16,
    missed: u16,
}

const FIRST_RATING: u16 = 450;
const RATING_STEP: u16 = 60;

impl Rush {
    pub const MILLIS: u64 = 180_000;
    /// This many misses end it early, so that tapping at random does not pay.
    pub const LIVES: u16 = 3;

    pub fn starting_at(now: u64) -> Self {
        Self { ends_at: now + Self::MILLIS, solved: 0, missed: 0 }
    }

    /// Counts a puzzle, unless the rush is over.
    pub fn answer(&mut self, solved: bool, now: u64) {
        if !self.is_over(now) {
            *(if solved { &mut self.solved } else { &mut self.missed }) += 1;
        }
    }

    pub fn is_over(self, now: u64) -> bool {
        self.lives() == 0 || now >= self.ends_at
    }

    /// Rounded up, so that 0 shows only once the time is over.
    pub fn seconds_left(self, now: u64) -> u64 {
        self.ends_at.saturating_sub(now).div_ceil(1000)
    }

    pub fn solved(self) -> u16 {
        self.solved
    }

    pub fn lives(self) -> u16 {
        Self::LIVES - self.missed
    }

    pub fn next_rating(self) -> u16 {
        RATING_STEP.saturating_mul(self.solved).saturating_add(FIRST_RATING)
    }
}
