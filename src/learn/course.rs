//! What a game provides to be taught here.

use std::pin::Pin;

use leptos::prelude::*;
use oraksil_learn::{Activity, Outcome, Progress};
use oraksil_records::Log;
use oraksil_web::shell::route::Route;

/// An exercise that is being made, or the words for why it could not be.
pub type Pending = Pin<Box<dyn Future<Output = Result<Exercise, String>>>>;

/// One game's lessons and puzzles. Its words are in the page's present language.
pub trait Course: Sync {
    /// Its name in addresses.
    fn name(&self) -> &'static str;
    /// Where its progress is stored.
    fn log(&self) -> &'static Log<Activity>;
    /// Starts its worker.
    fn warm_up(&self);

    /// In the order in which they are taught.
    fn lessons(&self) -> Vec<Lesson>;
    /// A lesson's exercise. Both count from 0.
    fn lesson_exercise(&self, lesson: usize, exercise: usize) -> Pending;

    /// A new puzzle near a rating. A theme is the name of a lesson that [has puzzles](Lesson::has_puzzles).
    fn puzzle(&self, theme: Option<&str>, rating: u16) -> Pending;
    /// The puzzle of `#/learn/GAME/puzzles?puzzle=CODE`.
    fn linked_puzzle(&self, code: &str) -> Pending;

    /// What it adds to the overview, beside the puzzles and the rush.
    fn own_card(&self, _progress: &Progress) -> Option<AnyView> {
        None
    }

    /// A page of its own under `#/learn/GAME/`.
    fn own_page(&self, _route: &Route) -> Option<AnyView> {
        None
    }
}

impl dyn Course {
    /// The address of one of its pages, such as `rush` or `lesson/flags`.
    pub fn link(&self, page: &str) -> String {
        format!("#/learn/{}/{page}", self.name()).trim_end_matches('/').to_owned()
    }

    pub fn lesson_link(&self, lesson: &str) -> String {
        self.link(&format!("lesson/{lesson}"))
    }

    pub fn theme_link(&self, theme: &str) -> String {
        self.link(&format!("puzzles?theme={theme}"))
    }
}

#[derive(Clone)]
pub struct Lesson {
    /// Its name in addresses and in stored progress.
    pub name: &'static str,
    pub title: &'static str,
    /// The one idea, in two sentences.
    pub idea: &'static str,
    pub exercises: usize,
    /// Whether its name is also a theme of puzzles.
    pub has_puzzles: bool,
    /// The words and the address of a real game to end in.
    pub game: Option<(String, String)>,
}

pub struct Exercise {
    pub label: Label,
    /// Draws the question, takes the answers, and shows why a wrong one is wrong.
    pub view: Box<dyn FnOnce(Report) -> AnyView>,
}

/// What is said of a puzzle once it has been answered.
#[derive(Clone, PartialEq)]
pub struct Label {
    /// The name of the lesson that teaches it.
    pub theme: &'static str,
    pub rating: u16,
    /// What [`Course::linked_puzzle`] takes to give this very puzzle.
    pub code: String,
}

/// How an exercise's view tells the page around it what happened.
#[derive(Clone, Copy)]
pub struct Report(pub(super) RwSignal<Outcome>);

impl Report {
    /// For each wrong answer, and each hint.
    pub fn miss(self) {
        self.0.update(|outcome| *outcome = outcome.after_a_miss());
    }

    pub fn finish(self) {
        self.0.update(|outcome| *outcome = outcome.after_finishing());
    }

    pub fn outcome(self) -> Outcome {
        self.0.get()
    }
}
