//! The exact chance of a mine in every closed cell. `docs/internals/minesweeper-odds.md` explains the method.

pub(crate) mod any_total;
pub(crate) mod board;
pub(crate) mod frontier;
mod graph;
pub(crate) mod number;
mod order;
mod tally;

use oraksil_minesweeper::advice::OddsError;
use oraksil_minesweeper::{Cell, Position, Size};

use board::{Board, MINE, SAFE, Spot, UNKNOWN};
use frontier::{Frontier, Group};
use graph::Graph;
use number::Huge;
use tally::{Outcome, Rest, Shares, Tally};

/// Each closed cell's chance of holding a mine, over all layouts that fit the numbers and the mine total.
///
/// A chance is exactly 0 or 1 only when every layout agrees, however few the exceptions are.
#[derive(Clone, Debug)]
pub struct Odds {
    /// Not a number where the cell is open.
    chances: Vec<f64>,
}

impl Odds {
    /// The chance of a mine from 0 to 1, or `None` for an open cell.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        Some(self.chances[cell]).filter(|chance| !chance.is_nan())
    }

    /// [`Self::probability`] for every cell, in reading order.
    pub fn probabilities(&self) -> impl ExactSizeIterator<Item = Option<f64>> {
        (0..self.chances.len()).map(|cell| self.probability(cell))
    }

    /// Whether the cell is closed and no layout puts a mine there.
    pub fn is_safe(&self, cell: Cell) -> bool {
        self.chances[cell] == 0.0
    }

    /// Whether every layout puts a mine there.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.chances[cell] == 1.0
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.chances.len()).filter(|&cell| self.is_safe(cell))
    }
}

/// Counts the layouts that fit a position.
///
/// ```
/// use oraksil_minesweeper::{Position, Size};
///
/// let position = Position::new(Size::new(4, 1)?, 1, vec![None, Some(1), None, None])?;
/// let odds = oraksil_minesweeper_coach::odds(&position)?;
/// assert_eq!(odds.probability(0), Some(0.5));
/// assert!(odds.is_safe(3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// No layout fits, or counting would take more than about two seconds or 256 MB.
pub fn odds(position: &Position) -> Result<Odds, OddsError> {
    let board = Board::new(position)?;
    let mut counter = Counter::default();
    counter.count(&board)?;
    Ok(counter.odds(&board, position.size()))
}

/// Counts one board after another, reusing its memory.
#[derive(Default)]
pub(crate) struct Counter {
    frontier: Frontier,
    graph: Graph,
    tally: Tally<f64>,
    shares: Shares,
}

impl Counter {
    pub fn count(&mut self, board: &Board) -> Result<(), OddsError> {
        let mines = usize::try_from(board.mines_left()).map_err(|_| OddsError::Impossible)?;
        self.build(board)?;
        self.weigh(Rest { cells: board.unknown_count() - self.frontier.cells, mines })
    }

    fn build(&mut self, board: &Board) -> Result<(), OddsError> {
        self.frontier.read(board);
        self.graph.build(&self.frontier, board.stride())
    }

    fn weigh(&mut self, rest: Rest) -> Result<(), OddsError> {
        if let Outcome::Overflowed = self.tally.run(&self.graph, rest, &mut self.shares)? {
            self.tally = Tally::default();
            Tally::<Huge>::default().run(&self.graph, rest, &mut self.shares)?;
        }
        Ok(())
    }

    /// The chance of each cell of the board last counted.
    fn odds(&self, board: &Board, size: Size) -> Odds {
        let mut by_flags = [f64::NAN; 16];
        for (flag, chance) in [(UNKNOWN, self.untouched()), (MINE, 1.0), (SAFE, 0.0)] {
            by_flags[usize::from(flag)] = chance;
        }
        let mut chances = Vec::with_capacity(size.area());
        for row in board.spots().chunks_exact(board.stride()).skip(1).take(size.height()) {
            chances.extend(row[1..=size.width()].iter().map(|&flags| by_flags[usize::from(flags & 15)]));
        }
        for (group, chance) in self.groups() {
            group.spots(board).for_each(|spot| chances[board.cell(spot)] = chance);
        }
        Odds { chances }
    }

    /// Counts, and settles on the board every cell that proves certain. Says whether there was one.
    pub fn deduce(&mut self, board: &mut Board) -> Result<bool, OddsError> {
        board.tidy();
        self.count(board)?;
        let verdict = |chance| [(0.0, SAFE), (1.0, MINE)].into_iter().find(|&(sure, _)| sure == chance);
        let mut certain = Vec::new();
        for (group, chance) in self.groups() {
            if let Some((_, flag)) = verdict(chance) {
                certain.extend(group.spots(board).map(|spot| (spot, flag)));
            }
        }
        if let Some((_, flag)) = verdict(self.untouched()).filter(|_| board.unknown_count() > self.frontier.cells) {
            certain.extend(board.untouched().map(|spot| (spot, flag)));
        }
        certain.iter().for_each(|&(spot, flag)| board.decide(spot, flag));
        board.settle()?;
        Ok(!certain.is_empty())
    }

    pub fn frontier(&self) -> &Frontier {
        &self.frontier
    }

    /// The groups of each connected frontier whose number of mines its own clues fix, with that number.
    pub fn fixed_parts(&self) -> impl Iterator<Item = (impl Iterator<Item = &Group>, usize)> {
        self.graph.parts.iter().filter_map(|part| {
            let span = self.graph.states[part.first].span;
            let groups = self.graph.steps[part.steps.clone()].iter().map(|step| &self.frontier.groups[step.group]);
            (span.len == 1).then_some((groups, span.least.into()))
        })
    }

    /// A measure of the time that the last count took.
    pub fn work(&self) -> usize {
        self.graph.states.len() + self.graph.counts / 8
    }

    /// Each group of frontier cells, with the chance of a mine in any one of them.
    pub fn groups(&self) -> impl Iterator<Item = (&Group, f64)> {
        self.frontier.groups.iter().zip(self.shares.groups.iter().copied())
    }

    /// The chance of a mine in an unknown cell of the board last counted.
    pub fn chance(&self, board: &Board, spot: Spot) -> f64 {
        let group = self.groups().find(|(group, _)| group.spots(board).any(|member| member == spot));
        group.map_or(self.untouched(), |(_, chance)| chance)
    }

    /// The chance of a mine in an unknown cell that touches no clue.
    pub fn untouched(&self) -> f64 {
        self.shares.untouched
    }

    pub fn layouts(&self) -> Huge {
        self.shares.layouts()
    }
}
