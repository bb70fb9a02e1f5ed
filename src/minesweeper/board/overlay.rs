//! What can be laid over a board.

use oraksil_minesweeper::{
    Cell, Point,
    advice::{Hint, HintStep, HintSteps, Proof},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    /// Where a cell has several marks, the first is shown.
    pub marks: Vec<(Cell, Mark)>,
    /// Each cell's chance of a mine, or nothing at all.
    pub odds: Vec<Option<f64>>,
    pub pointer: Option<Point>,
    /// A cell to bring into view, and to put the keyboard's cursor on.
    pub focus: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A number that an argument speaks of.
    Clue,
    /// A number that it leans on.
    Support,
    Safe,
    Mine,
    /// A cell to open at some risk.
    Guess,
    /// The safe cell to begin at.
    Start,
}

impl Overlay {
    /// The numbers of an argument, without its conclusion.
    pub fn of_clues(proof: &Proof) -> Self {
        let marks = marked(&proof.clues, Mark::Clue).chain(marked(&proof.support, Mark::Support)).collect();
        Self { marks, focus: proof.clues.first().copied(), ..Self::default() }
    }

    /// The whole of an argument.
    pub fn of_proof(proof: &Proof) -> Self {
        let mut overlay = Self { focus: Some(proof.cell), ..Self::of_clues(proof) };
        overlay.marks.extend(marked(&proof.safe, Mark::Safe).chain(marked(&proof.mines, Mark::Mine)));
        overlay
    }

    /// As much of a hint as has been given away.
    pub fn of_hint(steps: &HintSteps) -> Self {
        match (steps.step(), steps.hint()) {
            (HintStep::Exists, _) => Self::default(),
            (HintStep::Where, Hint::Safe(proof) | Hint::WrongFlag(proof)) => Self::of_clues(proof),
            (HintStep::Why, Hint::Safe(proof) | Hint::WrongFlag(proof)) => Self::of_proof(proof),
            (_, Hint::Guess(guess)) => Self::of_cell(guess.cell, Mark::Guess),
        }
    }

    pub fn of_cell(cell: Cell, mark: Mark) -> Self {
        Self { marks: vec![(cell, mark)], focus: Some(cell), ..Self::default() }
    }

    /// A cell's odds as a whole percentage, which is 0 or 100 only for a certainty.
    pub(super) fn percent(&self, cell: Cell) -> Option<u8> {
        let risk = (*self.odds.get(cell)?)?;
        let percent = (100.0 * risk + 0.5) as u8;
        Some(if risk > 0.0 && risk < 1.0 { percent.clamp(1, 99) } else { percent })
    }
}

fn marked(cells: &[Cell], mark: Mark) -> impl Iterator<Item = (Cell, Mark)> {
    cells.iter().map(move |&cell| (cell, mark))
}
