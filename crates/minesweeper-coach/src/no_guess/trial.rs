//! Playing a draft without ever guessing.

use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::{Cell, Grade};

use super::draft::Draft;
use crate::deduction::{Knowledge, Step};
use crate::odds::any_total::odds_for_any_total;
use crate::{Odds, odds};

/// A game on a draft. It learns of the mines only as a player does, from the numbers that it opens.
pub(super) struct Trial {
    pub knowledge: Knowledge,
    /// The open cells that were live when opened. Most no longer are.
    pub frontier: Vec<Cell>,
    opened: usize,
}

impl Trial {
    pub fn start(draft: &Draft) -> Self {
        let mut trial = Self { knowledge: Knowledge::new(draft.size()), frontier: Vec::new(), opened: 0 };
        trial.open(draft, draft.start());
        trial
    }

    pub fn safe_cells_left(&self, draft: &Draft) -> usize {
        draft.safe_count() - self.opened
    }

    /// Plays on for as long as one or two numbers settle something.
    pub fn play_simply(&mut self, draft: &Draft) {
        while let Some(step) = self.knowledge.next_step() {
            self.take(draft, step);
        }
    }

    /// Whether perfect logic, the mine total included, clears the board.
    pub fn clears(mut self, draft: &Draft) -> bool {
        self.clears_with(draft, Some(Grade::Count))
    }

    /// Whether reasoning of a grade, or without one single numbers, clears the board from here. The game goes on as
    /// far as that reasoning takes it, so the next grade can be tried from there.
    pub fn clears_with(&mut self, draft: &Draft, grade: Option<Grade>) -> bool {
        loop {
            let next_step = if grade.is_some() { Knowledge::next_step } else { Knowledge::next_one_clue_step };
            while let Some(step) = next_step(&mut self.knowledge) {
                self.take(draft, step);
            }
            if self.safe_cells_left(draft) == 0 {
                return true;
            }
            let count = match grade {
                None | Some(Grade::Pairs) => return false,
                Some(Grade::Chain) => odds_for_any_total,
                Some(Grade::Count) => odds,
            };
            if !count(&self.knowledge.position(draft.mine_count())).is_ok_and(|odds| self.open_safe(draft, &odds)) {
                return false;
            }
        }
    }

    /// Says whether any cell was safe.
    fn open_safe(&mut self, draft: &Draft, odds: &Odds) -> bool {
        let safe: Vec<Cell> = self.knowledge.unsettled_cells().filter(|&cell| odds.is_safe(cell)).collect();
        safe.iter().for_each(|&cell| self.open(draft, cell));
        !safe.is_empty()
    }

    fn take(&mut self, draft: &Draft, step: Step) {
        step.mines().for_each(|mine| self.knowledge.settle(mine, Finding::Mine));
        step.safe().for_each(|cell| self.open(draft, cell));
    }

    fn open(&mut self, draft: &Draft, cell: Cell) {
        let number = self.knowledge.neighbours(cell).map(|neighbour| u8::from(draft.is_mine(neighbour))).sum();
        self.knowledge.open(cell, number);
        self.opened += 1;
        if self.knowledge.is_live(cell) {
            self.frontier.push(cell);
        }
    }
}
