//! What the player has done on the Learn screen. Each game has a log of its own.

use oraksil_learn::{Activity, Progress};

use crate::{Log, Records, Setting};

pub const MINESWEEPER: Log<Activity> = Log::new("minesweeper-learning");
pub const BASEBALL: Log<Activity> = Log::new("baseball-learning");

/// Whether the Minesweeper screen has had its first visit, on which it offers the first lesson.
pub const LESSON_OFFERED: Setting<bool> = Setting::new("lesson-offered", false);

frozen_enum!(Activity as FrozenActivity {
    Lesson(name: String),
    Puzzle { rating: u16, solved: bool },
    Rush { solved: u16 },
    Drill { game: u64, day: i32, right: bool },
});

pub fn progress(records: &Records, log: &Log<Activity>) -> Progress {
    records.read(log).into_iter().map(|entry| entry.value).collect()
}
