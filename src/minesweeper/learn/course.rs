//! Minesweeper's lessons and puzzles, as the Learn screen asks for them.

use leptos::prelude::*;
use oraksil_jobs::puzzles::{MakeLesson, MakePuzzle, PosePuzzle};
use oraksil_learn::{Activity, Progress};
use oraksil_minesweeper::Level;
use oraksil_minesweeper::learn::{Lesson, PuzzleBoard, Theme};
use oraksil_records::{Log, learn};
use oraksil_text::Say;
use oraksil_text::minesweeper::{learn as text, level_name};
use oraksil_web::{
    lang,
    shell::{asking::in_words, random, route::Route, worker},
};

use super::{drill, exercise::exercise};
use crate::learn::course::{self, Course, Pending};

pub struct Minesweeper;

impl Course for Minesweeper {
    fn name(&self) -> &'static str {
        "minesweeper"
    }

    fn log(&self) -> &'static Log<Activity> {
        &learn::MINESWEEPER
    }

    fn warm_up(&self) {
        worker::warm_up::<MakePuzzle>();
    }

    fn lessons(&self) -> Vec<course::Lesson> {
        let describe = |lesson: Lesson| course::Lesson {
            name: lesson.name(),
            title: text::lesson_title(lang(), lesson),
            idea: text::lesson_idea(lang(), lesson),
            exercises: Lesson::BOARDS,
            has_puzzles: matches!(lesson, Lesson::Reasoning(_)),
            game: match lesson {
                Lesson::Numbers => Some(no_guess_game(Level::Beginner)),
                Lesson::Guess => Some(no_guess_game(Level::Intermediate)),
                _ => None,
            },
        };
        Lesson::all().map(describe).collect()
    }

    fn lesson_exercise(&self, lesson: usize, board: usize) -> Pending {
        let job = MakeLesson(Lesson::all().nth(lesson).expect("it is one of the lessons listed"), board);
        Box::pin(async { worker::ask(job).await.map(exercise).map_err(|error| error.say(lang())) })
    }

    fn puzzle(&self, theme: Option<&str>, rating: u16) -> Pending {
        let job = MakePuzzle { rating, theme: theme.and_then(Theme::named), seed: random::seed() };
        Box::pin(async { worker::ask(job).await.map(exercise).map_err(|error| error.say(lang())) })
    }

    fn linked_puzzle(&self, code: &str) -> Pending {
        let board = PuzzleBoard::from_code(code).map_err(|error| error.say(lang()));
        Box::pin(async { in_words(worker::ask(PosePuzzle(board?)).await).map(exercise) })
    }

    fn own_card(&self, progress: &Progress) -> Option<AnyView> {
        Some(drill::card(&Self, progress.clone()))
    }

    fn own_page(&self, route: &Route) -> Option<AnyView> {
        let game = route.get("game").map(|id| id.parse()).transpose().ok()?;
        (route.part(1) == "drill").then(|| drill::page(&Self, game))
    }
}

fn no_guess_game(level: Level) -> (String, String) {
    let words = text::play_no_guess(lang(), &level_name(lang(), level).to_lowercase());
    (words, format!("#/minesweeper?level={}&deal=no-guess", level.name()))
}
