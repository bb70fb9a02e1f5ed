//! A lost game, made into a puzzle about the reasoning that was missed.

use std::ops::Range;

use oraksil_minesweeper::advice::{Finding, Proof};
use oraksil_minesweeper::learn::{FatalMove, Puzzle, PuzzleBoard, Task, Theme, Turn};
use oraksil_minesweeper::{Cell, Layout, Position, Size};

use super::solution::{base_rating, certain};
use crate::deduction::Knowledge;
use crate::hint::prove;
use crate::{Odds, odds};

/// The margins tried around the numbers that mattered. The last takes in the whole of any board.
const MARGINS: [usize; 5] = [2, 3, 5, 8, Size::MAX_SIDE];

/// The puzzle of what the player missed before the fatal move: cropped, and turned.
///
/// If no misjudged cell was certain, it is about the safe cell nearest to the mine. There is none if no cell was safe.
pub fn drill(FatalMove { board, misjudged }: &FatalMove, turn: Turn) -> Option<Puzzle> {
    let misjudged: Vec<Cell> = misjudged.iter().map(|&cell| turn.cell(board.size(), cell)).collect();
    let board = board.turned(turn);
    let position = board.position();
    let odds = odds(&position).ok()?;
    let missed = missed_proof(&position, &odds, &misjudged)?;
    let theme = Theme::of(missed.reason);

    let mut mattered = [missed.clues.as_slice(), &missed.support, &[missed.cell]].concat();
    if theme == Theme::Count {
        mattered.extend(after_single_numbers(&position).unsettled_cells());
    }
    MARGINS.into_iter().find_map(|margin| {
        let crop = Crop::around(&mattered, margin, board.size());
        ask_about(crop.cut(&board, &odds)?, crop.inner(missed.cell), theme)
    })
}

fn missed_proof(position: &Position, odds: &Odds, misjudged: &[Cell]) -> Option<Proof> {
    prove(position, Some(odds), |cell, _| misjudged.contains(&cell)).or_else(|| {
        let size = position.size();
        let (row, column) = size.row_and_column(*misjudged.first()?);
        let nearest = odds.safe_cells().min_by_key(|&cell| {
            let (other_row, other_column) = size.row_and_column(cell);
            row.abs_diff(other_row).pow(2) + column.abs_diff(other_column).pow(2)
        })?;
        prove(position, Some(odds), |cell, _| cell == nearest)
    })
}

/// Asks for `target` and for what its argument settles on the way, provided that it still takes `theme`.
fn ask_about(board: PuzzleBoard, target: Cell, theme: Theme) -> Option<Puzzle> {
    let position = board.position();
    let odds = odds(&position).ok()?;
    let proof = prove(&position, Some(&odds), |cell, _| cell == target)?;
    if Theme::of(proof.reason) != theme {
        return None;
    }
    let beside_a_clue = |cell: &Cell| position.size().neighbours(*cell).any(|other| proof.clues.contains(&other));
    let on_the_way = proof.mines.iter().chain(&proof.safe).copied().filter(beside_a_clue);
    let mut asked: Vec<Cell> = on_the_way.filter(|&cell| cell != target && theme != Theme::Count).collect();
    asked.push(target);

    let simple = after_single_numbers(&position);
    let is_given = |cell: &Cell| simple.finding(*cell) == Some(Finding::Mine) && !asked.contains(cell);
    let flags = certain(&odds).filter(is_given).collect();
    let (certain, rating) = (certain(&odds).collect(), base_rating(theme));
    Some(Puzzle { board, task: Task::Settle, theme, rating, certain, asked, flags, clues: proof.clues })
}

fn after_single_numbers(position: &Position) -> Knowledge {
    let mut knowledge = Knowledge::of(position);
    while let Some(step) = knowledge.next_one_clue_step() {
        step.findings().for_each(|(cell, finding)| knowledge.settle(cell, finding));
    }
    knowledge
}

/// A rectangle of a board of the size `whole`.
struct Crop {
    whole: Size,
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Crop {
    fn around(cells: &[Cell], margin: usize, whole: Size) -> Self {
        let (rows, columns): (Vec<_>, Vec<_>) = cells.iter().map(|&cell| whole.row_and_column(cell)).unzip();
        let span = |places: &[usize], side: usize| {
            let (first, last) = (places.iter().min().unwrap_or(&0), places.iter().max().unwrap_or(&0));
            first.saturating_sub(margin)..side.min(last + 1 + margin)
        };
        Self { whole, rows: span(&rows, whole.height()), columns: span(&columns, whole.width()) }
    }

    fn contains(&self, cell: Cell) -> bool {
        let (row, column) = self.whole.row_and_column(cell);
        self.rows.contains(&row) && self.columns.contains(&column)
    }

    /// Where a cell of the whole board is within the rectangle.
    fn inner(&self, cell: Cell) -> Cell {
        let (row, column) = self.whole.row_and_column(cell);
        (row - self.rows.start) * self.columns.len() + column - self.columns.start
    }

    /// The rectangle as a board of its own. Numbers at its edge no longer count the mines outside. One that would
    /// then tell more than the player could know is closed.
    fn cut(&self, board: &PuzzleBoard, odds: &Odds) -> Option<PuzzleBoard> {
        let cells: Vec<Cell> = (0..self.whole.area()).filter(|&cell| self.contains(cell)).collect();
        let size = Size::new(self.columns.len(), self.rows.len()).ok()?;
        let layout = Layout::new(size, (0..cells.len()).filter(|&inner| board.layout().is_mine(cells[inner]))).ok()?;
        let is_unknown_outside = |cell| !self.contains(cell) && !board.is_open(cell) && odds.finding(cell).is_none();
        let stays_open = |cell| board.is_open(cell) && !self.whole.neighbours(cell).any(is_unknown_outside);
        Some(PuzzleBoard::new(layout, |inner| stays_open(cells[inner])))
    }
}
