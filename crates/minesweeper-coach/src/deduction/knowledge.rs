//! What is settled so far, and which numbers deserve another look.

use std::collections::VecDeque;

use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::{Cell, Position, Size};

use super::step::Step;
use super::window::Window;

/// The open numbers, and the closed cells that have been shown to be safe or mines.
///
/// A number is *live* while it touches a cell that is not settled. Each change queues the live numbers that it
/// affects, so reasoning through a whole game takes time in proportion to the board.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    size: Size,
    cells: Vec<Facts>,
    /// Numbers that changed since they were last tried alone.
    untried: VecDeque<Cell>,
    /// Numbers that changed since they were last tried with their partners.
    unpaired: Vec<Cell>,
    mines_found: usize,
}

#[derive(Clone, Copy, Debug)]
struct Facts {
    neighbours: Window,
    unsettled: Window,
    number: Option<u8>,
    finding: Option<Finding>,
    mines_found: u8,
    untried: bool,
    unpaired: bool,
}

impl Knowledge {
    /// A board with nothing open.
    pub fn new(size: Size) -> Self {
        let unless = |inside: bool, side: Window| if inside { Window::EMPTY } else { side };
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.height() {
            let ring = Window::RING - unless(row > 0, Window::ABOVE) - unless(row + 1 < size.height(), Window::BELOW);
            cells.extend((0..size.width()).map(|column| {
                let neighbours =
                    ring - unless(column > 0, Window::LEFT) - unless(column + 1 < size.width(), Window::RIGHT);
                Facts {
                    neighbours,
                    unsettled: neighbours,
                    number: None,
                    finding: None,
                    mines_found: 0,
                    untried: false,
                    unpaired: false,
                }
            }));
        }
        Self { size, cells, untried: VecDeque::new(), unpaired: Vec::new(), mines_found: 0 }
    }

    /// The open numbers of `position`, with nothing deduced yet.
    pub fn of(position: &Position) -> Self {
        let mut knowledge = Self::new(position.size());
        for (cell, &clue) in position.clues().iter().enumerate() {
            if let Some(number) = clue {
                knowledge.open(cell, number);
            }
        }
        knowledge
    }

    /// The open numbers, for the exact count.
    pub fn position(&self, mine_count: usize) -> Position {
        Position::new(self.size, mine_count, self.cells.iter().map(|facts| facts.number).collect())
            .expect("the numbers and the mine total came from a board of this size")
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines_found(&self) -> usize {
        self.mines_found
    }

    /// What is known of a cell. An open cell is safe.
    pub fn finding(&self, cell: Cell) -> Option<Finding> {
        self.cells[cell].finding
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.cells[cell].number
    }

    /// How many of an open number's mines are not yet found.
    pub fn missing(&self, clue: Cell) -> i8 {
        let facts = &self.cells[clue];
        facts.number.unwrap_or(0) as i8 - facts.mines_found as i8
    }

    pub fn is_live(&self, cell: Cell) -> bool {
        self.cells[cell].is_live()
    }

    pub fn live_clues(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells.len()).filter(|&cell| self.is_live(cell))
    }

    pub fn unsettled_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.cells.len()).filter(|&cell| self.finding(cell).is_none())
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.cells[cell].neighbours.cells(cell, self.size.width())
    }

    pub fn unsettled_neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.cells[cell].unsettled.cells(cell, self.size.width())
    }

    pub(super) fn neighbour_window(&self, cell: Cell) -> Window {
        self.cells[cell].neighbours
    }

    pub(super) fn unsettled_window(&self, cell: Cell) -> Window {
        self.cells[cell].unsettled
    }

    pub fn open(&mut self, cell: Cell, number: u8) {
        self.settle(cell, Finding::Safe);
        self.cells[cell].number = Some(number);
        self.queue(cell);
    }

    /// Records a finding, unless the cell is settled already.
    pub fn settle(&mut self, cell: Cell, finding: Finding) {
        if self.cells[cell].finding.is_some() {
            return;
        }
        self.cells[cell].finding = Some(finding);
        let is_mine = finding == Finding::Mine;
        self.mines_found += usize::from(is_mine);
        // Gathering the numbers to queue spares a branch for each neighbour, which no processor could predict.
        let (mut changed, width) = (Window::EMPTY, self.size.width());
        for offset in self.cells[cell].neighbours.offsets() {
            let facts = &mut self.cells[offset.from(cell, width)];
            facts.unsettled = facts.unsettled - offset.way_back();
            facts.mines_found += u8::from(is_mine);
            changed = changed | offset.only_if(facts.is_live() & !facts.untried);
        }
        changed.cells(cell, width).for_each(|clue| self.queue(clue));
    }

    /// Corrects the open numbers around an unsettled cell that has gained (1) or lost (-1) a mine.
    pub fn renumber_around(&mut self, cell: Cell, change: i8) {
        for neighbour in self.neighbours(cell) {
            if let Some(number) = &mut self.cells[neighbour].number {
                *number = number.wrapping_add_signed(change);
                self.queue(neighbour);
            }
        }
    }

    fn queue(&mut self, cell: Cell) {
        let facts = &mut self.cells[cell];
        if facts.is_live() && !facts.untried {
            facts.untried = true;
            self.untried.push_back(cell);
        }
    }

    /// A conclusion that one number allows, if any is left. The caller is to settle its findings.
    pub fn next_one_clue_step(&mut self) -> Option<Step> {
        while let Some(clue) = self.untried.pop_front() {
            self.cells[clue].untried = false;
            if !self.is_live(clue) {
                continue;
            }
            if let Some(step) = self.one_clue_step(clue) {
                return Some(step);
            }
            if !std::mem::replace(&mut self.cells[clue].unpaired, true) {
                self.unpaired.push(clue);
            }
        }
        None
    }

    /// A conclusion that one number allows, or else two. The caller is to settle its findings.
    pub fn next_step(&mut self) -> Option<Step> {
        self.next_one_clue_step().or_else(|| {
            while let Some(&clue) = self.unpaired.last() {
                // A number stays listed after a success, as it may have more to give with another partner.
                if let Some(step) = self.two_clue_steps(clue).next() {
                    return Some(step);
                }
                self.cells[clue].unpaired = false;
                self.unpaired.pop();
            }
            None
        })
    }
}

impl Facts {
    fn is_live(&self) -> bool {
        self.number.is_some() & !self.unsettled.is_empty()
    }
}
