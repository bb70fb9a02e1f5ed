//! What would have happened had the player made every safe move first, on the layout that was really dealt.

use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::{Cell, Layout, Position};

use crate::Odds;
use crate::deduction::Knowledge;

/// A game that runs ahead of the player's. Whatever the player opens only adds to it, so one serves a whole review.
pub(super) struct SafePlay(Knowledge);

impl SafePlay {
    pub fn new(position: &Position) -> Self {
        Self(Knowledge::of(position))
    }

    pub fn open(&mut self, cell: Cell, number: u8) {
        self.0.open(cell, number);
    }

    /// Whether safe moves would have taken the doubt out of opening `cells`: by finding a mine among them or, where
    /// there is none, by opening them all. `None` if `count` gives up.
    pub fn settles(
        &mut self,
        cells: &[Cell],
        layout: &Layout,
        mut count: impl FnMut(&Position) -> Option<Odds>,
    ) -> Option<bool> {
        loop {
            while let Some(step) = self.0.next_step() {
                step.findings().for_each(|(cell, _)| self.learn(cell, layout));
            }
            let mut findings = cells.iter().map(|&cell| self.0.finding(cell));
            if findings.clone().any(|found| found == Some(Finding::Mine)) || findings.all(|found| found.is_some()) {
                return Some(true);
            }
            let odds = count(&self.position(layout))?;
            let certain: Vec<Cell> = self.0.unsettled_cells().filter(|&cell| odds.finding(cell).is_some()).collect();
            if certain.is_empty() {
                return Some(false);
            }
            certain.into_iter().for_each(|cell| self.learn(cell, layout));
        }
    }

    pub fn position(&self, layout: &Layout) -> Position {
        self.0.position(layout.mine_count())
    }

    fn learn(&mut self, cell: Cell, layout: &Layout) {
        match layout.clue(cell) {
            Some(number) => self.0.open(cell, number),
            None => self.0.settle(cell, Finding::Mine),
        }
    }
}
