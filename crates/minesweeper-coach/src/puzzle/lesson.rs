//! The boards of the lessons.

use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::learn::{Lesson, Puzzle, PuzzleBoard, Task, Theme};
use oraksil_minesweeper::{Cell, Layout, Size};

use super::generate::puzzle;
use super::solution::certain;
use crate::hint::prove;
use crate::odds;

/// Rows in which `o` is open, `.` is closed and safe, `*` is a mine, and `F` is a mine with a flag.
type Drawing = &'static [&'static str];

const NUMBERS: [Drawing; Lesson::BOARDS] =
    [&["ooo.", "oFo.", "ooo."], &["ooF.", "ooo.", "ooF."], &["ooo..", "oo*..", "ooo.."]];
const FLAGS: [Drawing; Lesson::BOARDS] =
    [&["oooo", "oooo", "oo*.", "oo.."], &["oo*.", "oo*.", "oo*.", "ooo."], &["ooooo", "ooooo", "o*.*o", "o...o"]];
const CHORDING: [Drawing; Lesson::BOARDS] =
    [&["oo..", "oFo.", "oo.."], &["oo..oo", "oF..Fo", "oo..oo"], &["ooo.", "oo*.", "ooo."]];
const GUESS: [Drawing; Lesson::BOARDS] =
    [&["ooo*", "ooo."], &["*....", "*o...", "..*..", "....*"], &["...**", ".o.*.", "*..*.", ".*.*."]];

/// A theme's lesson takes the easiest of this many of its puzzles, no two of them rated alike.
const SAMPLE: u64 = 24;

/// A lesson's board, counting from 0. After the last they repeat.
pub fn lesson_puzzle(lesson: Lesson, index: usize) -> Puzzle {
    let index = index % Lesson::BOARDS;
    match lesson {
        Lesson::Numbers => drawn(NUMBERS[index], Task::Open),
        Lesson::Flags => drawn(FLAGS[index], Task::Flag),
        Lesson::Chording => drawn(CHORDING[index], Task::Chord),
        Lesson::Reasoning(theme) => generated(theme, index),
        Lesson::Guess => drawn(GUESS[index], Task::Guess(Vec::new())),
    }
}

/// On the first board, the numbers to start from are pointed out.
fn generated(theme: Theme, index: usize) -> Puzzle {
    let mut sample: Vec<Puzzle> = (0..SAMPLE).map(|seed| puzzle(theme, seed)).collect();
    tiny_sort::stable::sort_by_key(&mut sample, |puzzle| (puzzle.rating, puzzle.board.size().area()));
    sample.dedup_by_key(|puzzle| puzzle.rating);
    let mut chosen = sample.swap_remove(index % sample.len());
    if index == 0 {
        let position = chosen.board.position();
        let first = prove(&position, odds(&position).ok().as_ref(), |_, finding| finding == Finding::Safe);
        chosen.clues = first.map(|proof| [proof.clues, proof.support].concat()).unwrap_or_default();
    }
    chosen
}

fn drawn(rows: Drawing, mut task: Task) -> Puzzle {
    let symbols = rows.concat().into_bytes();
    let showing =
        |wanted: &[u8]| (0..symbols.len()).filter(|&cell| wanted.contains(&symbols[cell])).collect::<Vec<_>>();
    let size = Size::new(rows[0].len(), rows.len()).expect("a drawing has cells");
    let layout = Layout::new(size, showing(b"*F")).expect("a drawing has a safe cell");
    let board = PuzzleBoard::new(layout, |cell| symbols[cell] == b'o');
    let odds = odds(&board.position()).expect("a drawing is small and true");
    let asked = match &mut task {
        Task::Guess(chances) => {
            chances.extend(odds.probabilities());
            safest(chances)
        }
        Task::Flag => certain(&odds).filter(|&cell| odds.is_mine(cell)).collect(),
        _ => odds.safe_cells().collect(),
    };
    let (certain, flags) = (certain(&odds).collect(), showing(b"F"));
    Puzzle { board, task, theme: Theme::OneNumber, rating: 0, certain, asked, flags, clues: Vec::new() }
}

fn safest(chances: &[Option<f64>]) -> Vec<Cell> {
    /// Odds that are equal in truth may differ in their last digits.
    const ROUNDING: f64 = 1e-9;
    let least = chances.iter().flatten().copied().fold(1.0, f64::min);
    (0..chances.len()).filter(|&cell| chances[cell].is_some_and(|chance| chance <= least + ROUNDING)).collect()
}
