//! Where a player stands in one game's course.

use std::collections::BTreeMap;

use crate::{Rating, Schedule};

/// Something that the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Finished the lesson of this name.
    Lesson(String),
    Puzzle {
        rating: u16,
        solved: bool,
    },
    Rush {
        solved: u16,
    },
    /// Practised the mistake that lost a game, which is named by its record's id.
    Drill {
        game: u64,
        day: i32,
        right: bool,
    },
}

/// What a list of activities, oldest first, comes to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    lessons: Vec<String>,
    rating: Rating,
    puzzles: usize,
    best_rush: Option<u16>,
    drills: BTreeMap<u64, Schedule>,
}

impl Progress {
    pub fn add(&mut self, activity: Activity) {
        match activity {
            Activity::Lesson(name) => self.lessons.push(name),
            Activity::Puzzle { rating, solved } => {
                self.rating = self.rating.after(rating, solved);
                self.puzzles += 1;
            }
            Activity::Rush { solved } => self.best_rush = self.best_rush.max(Some(solved)),
            Activity::Drill { game, day, right } => {
                let schedule = self.drills.entry(game).or_default();
                *schedule = schedule.after(right, day);
            }
        }
    }

    pub fn has_finished(&self, lesson: &str) -> bool {
        self.lessons.iter().any(|finished| finished == lesson)
    }

    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// How many rated puzzles were played.
    pub fn puzzles(&self) -> usize {
        self.puzzles
    }

    pub fn best_rush(&self) -> Option<u16> {
        self.best_rush
    }

    pub fn schedule(&self, game: u64) -> Schedule {
        self.drills.get(&game).copied().unwrap_or_default()
    }
}

impl FromIterator<Activity> for Progress {
    fn from_iter<I: IntoIterator<Item = Activity>>(activities: I) -> Self {
        let mut progress = Self::default();
        activities.into_iter().for_each(|activity| progress.add(activity));
        progress
    }
}
