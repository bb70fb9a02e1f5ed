//! Number baseball's part of the Learn screen.

mod exercise;

use oraksil_baseball::Clues;
use oraksil_baseball::learn::{Puzzle, Question, Topic};
use oraksil_jobs::baseball::{NewPuzzle, Pose};
use oraksil_learn::Activity;
use oraksil_records::{Log, learn};
use oraksil_text::Say;
use oraksil_text::baseball::{learn as text, page};
use oraksil_web::lang;
use oraksil_web::shell::{random, worker};

use crate::learn::course::{Course, Lesson, Pending};
use exercise::exercise;

pub struct Baseball;

impl Course for Baseball {
    fn name(&self) -> &'static str {
        "baseball"
    }

    fn log(&self) -> &'static Log<Activity> {
        &learn::BASEBALL
    }

    fn warm_up(&self) {
        worker::warm_up::<Pose>();
    }

    fn lessons(&self) -> Vec<Lesson> {
        let lesson = |topic: Topic| {
            let (title, idea) = text::lesson(lang(), topic);
            let game =
                (topic == Topic::Splitting).then(|| (page::play_now(lang()).to_owned(), "#/baseball".to_owned()));
            Lesson {
                name: topic.name(),
                title,
                idea,
                exercises: topic.exercises().len(),
                has_puzzles: topic.has_puzzles(),
                game,
            }
        };
        Topic::ALL.map(lesson).to_vec()
    }

    fn lesson_exercise(&self, lesson: usize, exercise: usize) -> Pending {
        posed(Topic::ALL[lesson].exercises().into_iter().nth(exercise))
    }

    fn puzzle(&self, theme: Option<&str>, rating: u16) -> Pending {
        let topic = Topic::ALL.into_iter().find(|topic| Some(topic.name()) == theme);
        let job = NewPuzzle { topic, rating, seed: random::seed() };
        Box::pin(async move { worker::ask(job).await.map(exercise).map_err(|error| error.say(lang())) })
    }

    fn linked_puzzle(&self, code: &str) -> Pending {
        posed(Puzzle::read_code(code).map(|clues| (clues, Question::Secret)))
    }
}

fn posed(question: Option<(Clues, Question)>) -> Pending {
    Box::pin(async move {
        let damaged = text::bad_puzzle(lang());
        let (clues, question) = question.ok_or(damaged)?;
        let puzzle = worker::ask(Pose(clues, question)).await.map_err(|error| error.say(lang()))?;
        Ok(exercise(puzzle.ok_or(damaged)?))
    })
}
