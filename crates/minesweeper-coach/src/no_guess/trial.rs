//! Playing a draft without ever guessing.

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::Finding;

use super::draft::Draft;
use crate::deduction::Knowledge;
use crate::odds;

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
            step.mines().for_each(|mine| self.knowledge.settle(mine, Finding::Mine));
            step.safe().for_each(|cell| self.open(draft, cell));
        }
    }

    /// Whether perfect logic, the mine total included, clears the board.
    pub fn clears(mut self, draft: &Draft) -> bool {
        loop {
            self.play_simply(draft);
            if self.safe_cells_left(draft) == 0 {
                return true;
            }
            let Ok(odds) = odds(&self.knowledge.position(draft.mine_count())) else { return false };
            let safe: Vec<Cell> = self.knowledge.unsettled_cells().filter(|&cell| odds.is_safe(cell)).collect();
            if safe.is_empty() {
                return false;
            }
            safe.into_iter().for_each(|cell| self.open(draft, cell));
        }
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
