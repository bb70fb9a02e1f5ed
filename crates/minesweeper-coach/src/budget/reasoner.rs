//! What each move of a game needed, given what the player had worked out before it.

use oraksil_minesweeper::advice::{Expense, Finding, Proof};
use oraksil_minesweeper::learn::Theme;
use oraksil_minesweeper::{Cell, Click, ClickKind, Game, Layout, Tile};

use crate::deduction::Knowledge;
use crate::hint::prove_from;
use crate::odds;

/// The effort for a whole game, in cells examined: far more than a game of any standard size needs. Past it, a move
/// that one number does not prove is put down to a chain.
const EFFORT: usize = 40_000_000;
const EFFORT_OF_A_FAILED_COUNT: usize = EFFORT / 2;

pub(super) struct Reasoner<'a> {
    layout: &'a Layout,
    /// The open numbers, the right flags, the arguments already used, and what single numbers make of those. A pattern
    /// is thus charged once, and not again for each move that follows from it.
    known: Knowledge,
    effort_left: usize,
}

impl<'a> Reasoner<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, known: Knowledge::new(layout.size()), effort_left: EFFORT }
    }

    /// What the click that has just changed `game` needed. A wasted click, a wrong flag and a flag taken away are no moves.
    pub fn follow(&mut self, game: &Game, click: Click) -> Option<Expense> {
        let cell = click.cell.filter(|_| click.effective)?;
        let needed = match click.kind {
            ClickKind::Flag if game.tile(cell) != Tile::Flag || !self.layout.is_mine(cell) => return None,
            ClickKind::Flag => self.need_of(&[cell], Finding::Mine),
            ClickKind::Open => self.need_of(&[cell], Finding::Safe),
            ClickKind::Chord => {
                let opened: Vec<Cell> =
                    self.known.neighbours(cell).filter(|it| game.just_opened().contains(it)).collect();
                self.need_of(&opened, Finding::Safe)
            }
        };
        if click.kind == ClickKind::Flag {
            self.known.settle(cell, Finding::Mine);
        }
        for &cell in game.just_opened() {
            if let Some(number) = game.tile(cell).clue() {
                self.known.open(cell, number);
            }
        }
        while let Some(step) = self.known.next_one_clue_step() {
            step.findings().for_each(|(cell, finding)| self.known.settle(cell, finding));
        }
        Some(needed)
    }

    /// The closed cell nearest to `from` that can be proved safe, and the reasoning that it takes.
    pub fn nearest_safe_cell(&self, from: Cell) -> Option<(Cell, Theme)> {
        let (size, mines) = (self.layout.size(), self.layout.mine_count());
        let odds = odds(&self.known.position(mines)).ok();
        let is_known = |cell| self.known.finding(cell) == Some(Finding::Safe);
        let safe = (0..size.area()).filter(|&cell| {
            self.known.number(cell).is_none() && odds.as_ref().map_or(is_known(cell), |odds| odds.is_safe(cell))
        });
        let (row, column) = size.row_and_column(from);
        let nearest = safe.min_by_key(|&cell| {
            let (other_row, other_column) = size.row_and_column(cell);
            row.abs_diff(other_row).pow(2) + column.abs_diff(other_column).pow(2)
        })?;
        if is_known(nearest) {
            return Some((nearest, Theme::OneNumber));
        }
        let proof = prove_from(self.known.clone(), mines, odds.as_ref(), |cell, _| cell == nearest)?;
        Some((nearest, Theme::of(proof.reason)))
    }

    /// What it takes to reach `finding` for `cells`. The argument is known from then on.
    fn need_of(&mut self, cells: &[Cell], finding: Finding) -> Expense {
        let Some(&doubtful) = cells.iter().find(|&&cell| self.known.finding(cell) != Some(finding)) else {
            return Expense::Reasoning(Theme::OneNumber);
        };
        if self.effort_left == 0 {
            return Expense::Reasoning(Theme::Chain);
        }
        let Some(proof) = self.prove(doubtful, finding) else { return Expense::Guess };
        proof.mines.iter().for_each(|&mine| self.known.settle(mine, Finding::Mine));
        proof.safe.iter().for_each(|&safe| self.known.settle(safe, Finding::Safe));
        Expense::Reasoning(Theme::of(proof.reason))
    }

    fn prove(&mut self, cell: Cell, finding: Finding) -> Option<Proof> {
        let mines = self.layout.mine_count();
        let wanted = |other, found| (other, found) == (cell, finding);
        self.effort_left = self.effort_left.saturating_sub(self.layout.size().area());
        prove_from(self.known.clone(), mines, None, wanted).or_else(|| {
            let counted = odds(&self.known.position(mines));
            self.effort_left =
                self.effort_left.saturating_sub(counted.as_ref().map_or(EFFORT_OF_A_FAILED_COUNT, |_| 0));
            let odds = counted.ok().filter(|odds| odds.finding(cell) == Some(finding))?;
            prove_from(self.known.clone(), mines, Some(&odds), wanted)
        })
    }
}
