//! Playing a puzzle.

use super::{Puzzle, Task};
use crate::advice::Finding;
use crate::{Cell, Tile};

/// A puzzle, and the cells that the player has got right. A wrong call changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    puzzle: Puzzle,
    found: Vec<bool>,
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The cell was open or found already, or the puzzle is over.
    Ignored,
    Right,
    Solved,
    /// Some layout that fits the board says otherwise, even if the call happens to be true of this one.
    Wrong,
    /// The cell is safe, but the task is to open it by chording.
    MustChord,
    /// A chord on a number that has fewer flags than mines.
    TooFewFlags,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        let mut found = vec![false; puzzle.board.size().area()];
        puzzle.flags.iter().for_each(|&flag| found[flag] = true);
        Self { puzzle, found }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Says that a cell is safe, or a mine. On an open number either is a chord, as a click is in a game.
    pub fn call(&mut self, cell: Cell, finding: Finding) -> Reply {
        if self.tile(cell).clue().is_some() {
            return self.chord(cell);
        }
        if self.is_solved() || !self.is_undecided(cell) {
            return Reply::Ignored;
        }
        let is_right = match self.puzzle.task {
            Task::Guess(_) if finding == Finding::Safe => self.puzzle.asked.contains(&cell),
            _ => self.puzzle.certain.contains(&cell) && self.is_mine(cell) == (finding == Finding::Mine),
        };
        if !is_right {
            Reply::Wrong
        } else if self.puzzle.task == Task::Chord && finding == Finding::Safe {
            Reply::MustChord
        } else {
            self.find(vec![cell])
        }
    }

    /// Calls safe the other neighbours of a number that has all its flags.
    pub fn chord(&mut self, cell: Cell) -> Reply {
        let neighbours = self.puzzle.board.size().neighbours(cell);
        let flags = neighbours.clone().filter(|&neighbour| self.tile(neighbour) == Tile::Flag).count();
        let others: Vec<Cell> = neighbours.filter(|&neighbour| self.is_undecided(neighbour)).collect();
        match self.tile(cell).clue() {
            Some(number) if !others.is_empty() && !self.is_solved() => {
                if usize::from(number) == flags {
                    self.find(others)
                } else {
                    Reply::TooFewFlags
                }
            }
            _ => Reply::Ignored,
        }
    }

    fn find(&mut self, mut cells: Vec<Cell>) -> Reply {
        while let Some(cell) = cells.pop() {
            self.found[cell] = true;
            if self.tile(cell) == Tile::Open(0) {
                cells.extend(self.puzzle.board.size().neighbours(cell).filter(|&other| self.is_undecided(other)));
            }
        }
        if self.is_solved() { Reply::Solved } else { Reply::Right }
    }

    pub fn is_solved(&self) -> bool {
        self.left_to_find() == 0
    }

    pub fn left_to_find(&self) -> usize {
        let missing = self.missing().count();
        match self.puzzle.task {
            Task::Guess(_) => usize::from(missing == self.puzzle.asked.len()),
            _ => missing,
        }
    }

    pub fn flags(&self) -> impl Iterator<Item = Cell> {
        (0..self.found.len()).filter(|&cell| self.tile(cell) == Tile::Flag)
    }

    /// The mines without a flag.
    pub fn mines_left(&self) -> usize {
        self.puzzle.board.layout().mine_count() - self.flags().count()
    }

    /// The asked cells that are still to be found, easiest first.
    pub fn missing(&self) -> impl Iterator<Item = Cell> {
        self.puzzle.asked.iter().copied().filter(|&cell| !self.found[cell])
    }

    /// The cells that were rightly picked or called safe, and stay closed.
    pub fn ticked(&self) -> impl Iterator<Item = Cell> {
        (0..self.found.len()).filter(|&cell| self.found[cell] && self.tile(cell) == Tile::Closed)
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        let Puzzle { board, task, .. } = &self.puzzle;
        match board.layout().clue(cell) {
            Some(number) if board.is_open(cell) || self.found[cell] && task.opens_cells() => Tile::Open(number),
            None if self.found[cell] && self.puzzle.certain.contains(&cell) => Tile::Flag,
            _ => Tile::Closed,
        }
    }

    fn is_undecided(&self, cell: Cell) -> bool {
        !self.puzzle.board.is_open(cell) && !self.found[cell]
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.puzzle.board.layout().is_mine(cell)
    }
}
