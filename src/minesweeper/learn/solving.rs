//! What happens when the player answers a puzzle or asks for help: the marks, the words, and the refuting layout.

use leptos::prelude::*;
use oraksil_jobs::puzzles::{DeduceCell, Refute};
use oraksil_learn::Outcome;
use oraksil_minesweeper::advice::{Deduction, Finding, Mark};
use oraksil_minesweeper::learn::{Attempt, Puzzle, Refutation, Reply, Task};
use oraksil_minesweeper::{Cell, Size, Tile};
use oraksil_text::minesweeper::{coach, learn as text};
use oraksil_web::{
    lang,
    minesweeper::board::{Overlay, Picture, sample_cell},
    shell::{
        asking::{Asker, in_words},
        clock, sound,
    },
};

use crate::learn::course::Report;

/// A refuting layout is put away by any move, but not by the second half of a double tap.
const LAYOUT_STAYS_MILLIS: f64 = 600.0;

pub struct State {
    pub attempt: Attempt,
    pub remark: Remark,
}

/// What is being said beside the board, and drawn on it.
#[derive(Clone)]
pub enum Remark {
    Task,
    Says(Tone, String),
    /// Words about a guess, with every cell's odds.
    Odds(Tone, String),
    Refuted {
        refutation: Refutation,
        at: f64,
    },
    /// The steps of a hint that are still to be read. The first is in view.
    Hint(Vec<Deduction>),
}

#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Warn,
    Bad,
}

impl Picture for State {
    fn size(&self) -> Size {
        self.attempt.puzzle().board.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        let tile = self.attempt.tile(cell);
        if let Remark::Refuted { refutation, .. } = &self.remark { refutation.tile(cell, tile) } else { tile }
    }
}

impl State {
    /// The remark as HTML, in which a hint's numbers look like their cells.
    pub fn words(&self, task: &str) -> (Tone, String) {
        match &self.remark {
            Remark::Task => (Tone::Plain, task.into()),
            Remark::Says(tone, words) | Remark::Odds(tone, words) => (*tone, words.replace('<', "&lt;")),
            Remark::Refuted { refutation, .. } => (Tone::Bad, text::refuted(lang(), refutation.called()).into()),
            Remark::Hint(steps) => {
                (Tone::Warn, coach::deduction(lang(), &steps[0], &|number, mark| sample_cell(Tile::Open(number), mark)))
            }
        }
    }

    pub fn overlay(&self) -> Overlay {
        let Puzzle { clues, task, .. } = self.attempt.puzzle();
        let pointed_out = Overlay::of_marks(clues.iter().map(|&cell| (cell, Mark::Clue)).collect());
        let mut overlay = match (&self.remark, task) {
            (Remark::Hint(steps), _) => Overlay::of_marks(steps[0].marks.clone()),
            (Remark::Odds(..), Task::Guess(odds)) => Overlay { odds: odds.clone(), ..Overlay::default() },
            (Remark::Refuted { .. }, _) => Overlay::default(),
            // A drill may be too large to fit, and must then open on what matters.
            (Remark::Task, _) => pointed_out,
            _ => Overlay { focus: None, ..pointed_out },
        };
        overlay.marks.extend(self.attempt.ticked().map(|cell| (cell, Mark::Safe)));
        overlay
    }
}

#[derive(Clone, Copy)]
pub struct Solving {
    pub state: RwSignal<State>,
    report: Report,
    asker: Asker,
}

impl Solving {
    pub fn new(puzzle: Puzzle, report: Report) -> Self {
        let state = RwSignal::new(State { attempt: Attempt::new(puzzle), remark: Remark::Task });
        Self { state, report, asker: Asker::default() }
    }

    fn puzzle(self) -> Puzzle {
        self.state.read_untracked().attempt.puzzle().clone()
    }

    fn show(self, remark: Remark) {
        self.asker.cancel();
        self.state.write().remark = remark;
    }

    /// Calls a cell safe or a mine. With nothing `called`, it is a chord.
    pub fn answer(self, cell: Cell, called: Option<Finding>) {
        let remark = self.state.read_untracked().remark.clone();
        if let Remark::Refuted { at, .. } = remark {
            if clock::monotonic() >= at + LAYOUT_STAYS_MILLIS {
                self.show(Remark::Task);
            }
            return;
        }
        let reply = match called {
            Some(called) => self.state.write().attempt.call(cell, called),
            None => self.state.write().attempt.chord(cell),
        };
        let lang = lang();
        match reply {
            Reply::Ignored => {}
            Reply::MustChord => self.show(Remark::Says(Tone::Warn, text::must_chord(lang).into())),
            Reply::TooFewFlags => self.show(Remark::Says(Tone::Warn, text::too_few_flags(lang).into())),
            Reply::Right => {
                sound::play(sound::TICK);
                let left = self.state.read_untracked().attempt.left_to_find();
                self.show(Remark::Says(Tone::Plain, text::right(lang, left)));
            }
            Reply::Solved => self.finish(),
            Reply::Wrong => self.refute(cell, called.unwrap_or(Finding::Safe)),
        }
    }

    fn finish(self) {
        self.report.finish();
        self.show(match (self.puzzle().task, untrack(|| self.report.outcome())) {
            (Task::Guess(_), _) => Remark::Odds(Tone::Good, text::good_guess(lang()).into()),
            (_, Outcome::Solved) => Remark::Says(Tone::Good, text::solved(lang()).into()),
            _ => Remark::Says(Tone::Good, text::finished(lang()).into()),
        });
    }

    fn refute(self, cell: Cell, called: Finding) {
        self.report.miss();
        let Puzzle { board, task, asked, .. } = self.puzzle();
        if let (Task::Guess(odds), Finding::Safe) = (task, called) {
            let risk = |cell: Cell| coach::percent(odds[cell].unwrap_or_default());
            return self.show(Remark::Odds(Tone::Bad, text::poor_guess(lang(), &risk(cell), &risk(asked[0]))));
        }
        self.asker.ask(Refute(board.position(), cell, called), move |answer| {
            self.show(match answer {
                Ok(Ok(Some(layout))) => {
                    Remark::Refuted { refutation: Refutation { layout, cell }, at: clock::monotonic() }
                }
                _ => Remark::Says(Tone::Bad, text::not_certain(lang()).into()),
            });
        });
    }

    /// The one button for help: it puts a layout away, goes on with a hint, or starts one.
    pub fn help(self) {
        let remark = self.state.read_untracked().remark.clone();
        match remark {
            Remark::Refuted { .. } => self.show(Remark::Task),
            Remark::Hint(steps) if steps.len() > 1 => self.show(Remark::Hint(steps[1..].to_vec())),
            _ => self.start_hint(),
        }
    }

    fn start_hint(self) {
        let attempt = self.state.read_untracked().attempt.clone();
        let Some(cell) = attempt.missing().next() else { return };
        self.report.miss();
        let Puzzle { board, task, .. } = attempt.puzzle();
        if let Task::Guess(_) = task {
            return self.show(Remark::Odds(Tone::Warn, text::task(lang(), task).into()));
        }
        let job = DeduceCell { position: board.position(), cell, flags: attempt.flags().collect() };
        self.asker.ask(job, move |answer| match in_words(answer) {
            Ok(steps) if steps.is_empty() => {}
            Ok(steps) => self.show(Remark::Hint(steps)),
            Err(why) => self.show(Remark::Says(Tone::Bad, why)),
        });
    }
}
