//! What is left to clear, and what a set of chords costs.
//!
//! A zero opens its neighbours just as a chord does, so both are *spreaders*. Spreaders that touch form a group, and
//! one click sets off a whole group. Clearing a board then costs a click for each chord, each mine beside a chord,
//! each group without an open cell, and each closed safe cell that no spreader touches.

use std::ops::Range;

use oraksil_minesweeper::{Cell, Game, Layout, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Mine,
    FlaggedMine,
    Number,
    Spreader,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Task {
    pub size: Size,
    pub ground: Vec<Ground>,
    pub open: Vec<bool>,
}

/// The group of every spreader that is open, or linked to one that is. It needs no click.
pub(super) const OPEN_GROUP: usize = 0;

impl Task {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let ground = (0..size.area()).map(|cell| match layout.clue(cell) {
            None => Ground::Mine,
            Some(0) => Ground::Spreader,
            Some(_) => Ground::Number,
        });
        Self { size, ground: ground.collect(), open: vec![false; size.area()] }
    }

    /// What is left of a game. Its right flags are paid for, and its wrong ones are ignored.
    pub fn left_in(game: &Game, layout: &Layout) -> Self {
        let mut task = Self::of(layout);
        for cell in 0..task.size.area() {
            match game.tile(cell) {
                Tile::Open(_) => task.open[cell] = true,
                Tile::Flag if layout.is_mine(cell) => task.ground[cell] = Ground::FlaggedMine,
                _ => {}
            }
        }
        task
    }

    /// Takes a chord as paid for, with its flags.
    pub fn fix_chord(&mut self, chord: Cell) {
        self.ground[chord] = Ground::Spreader;
        for cell in self.size.neighbours(chord) {
            if self.ground[cell] == Ground::Mine {
                self.ground[cell] = Ground::FlaggedMine;
            }
        }
    }

    /// A rectangle as a task of its own, and the cell of this board that each of its cells stands for.
    pub fn crop(&self, rows: Range<usize>, columns: Range<usize>) -> (Self, Vec<Cell>) {
        let size = Size::new(columns.len(), rows.len()).expect("the rectangle is part of a board");
        let cells: Vec<Cell> =
            rows.flat_map(|row| columns.clone().map(move |column| row * self.size.width() + column)).collect();
        let ground = cells.iter().map(|&cell| self.ground[cell]).collect();
        (Self { size, ground, open: cells.iter().map(|&cell| self.open[cell]).collect() }, cells)
    }

    /// The clicks that finish the board with exactly these chords.
    pub fn cost(&self, chords: &[Cell]) -> usize {
        let mut after = self.clone();
        chords.iter().for_each(|&chord| after.fix_chord(chord));
        let cells = 0..self.size.area();
        let chords_and_flags = cells.clone().filter(|&cell| after.ground[cell] != self.ground[cell]).count();
        let closed_groups = after.groups().into_iter().flatten().max().unwrap_or(OPEN_GROUP);
        chords_and_flags + closed_groups + cells.filter(|&cell| after.is_lone(cell)).count()
    }

    /// Whether a cell is a closed number that no spreader opens.
    pub fn is_lone(&self, cell: Cell) -> bool {
        self.ground[cell] == Ground::Number
            && !self.open[cell]
            && self.size.neighbours(cell).all(|other| self.ground[other] != Ground::Spreader)
    }

    /// Each spreader's group: [`OPEN_GROUP`], or a number from 1 up.
    pub fn groups(&self) -> Vec<Option<usize>> {
        let mut groups = vec![None; self.size.area()];
        let spreaders = (0..self.size.area()).filter(|&cell| self.ground[cell] == Ground::Spreader);
        let (mut latest, mut pending) = (OPEN_GROUP, Vec::new());
        for start in spreaders.clone().filter(|&cell| self.open[cell]).chain(spreaders) {
            if groups[start].is_none() {
                latest += usize::from(!self.open[start]);
                groups[start] = Some(latest);
                pending.push(start);
            }
            while let Some(cell) = pending.pop() {
                for other in self.size.neighbours(cell) {
                    if self.ground[other] == Ground::Spreader && groups[other].replace(latest).is_none() {
                        pending.push(other);
                    }
                }
            }
        }
        groups
    }
}
