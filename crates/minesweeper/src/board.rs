//! The cells of a game, and how opening, marking and chording change them.

use crate::{Cell, Layout, Size};

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Closed,
    /// Closed, under a held button.
    Pressed,
    Flag,
    Question,
    Open(u8),
    /// An unflagged mine, shown after a loss.
    Mine,
    /// A mine that was opened.
    Exploded,
    /// A flag on a safe cell, shown after a loss.
    WrongFlag,
}

impl Tile {
    /// The number on an open cell.
    pub fn clue(self) -> Option<u8> {
        if let Self::Open(number) = self { Some(number) } else { None }
    }

    /// Whether a click or a flood would open it.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Closed | Self::Pressed | Self::Question)
    }

    pub fn can_mark(self) -> bool {
        self.can_open() || self == Self::Flag
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    size: Size,
    pub tiles: Vec<Tile>,
    pub flags: usize,
    pub open: usize,
    pub exploded: bool,
    /// What the latest click opened.
    pub just_opened: Vec<Cell>,
}

impl Board {
    pub fn new(size: Size) -> Self {
        let tiles = vec![Tile::Closed; size.area()];
        Self { size, tiles, flags: 0, open: 0, exploded: false, just_opened: Vec::new() }
    }

    /// Moves a closed cell on to its next mark, and says whether it had one.
    pub fn mark(&mut self, cell: Cell, question_marks: bool) -> bool {
        self.tiles[cell] = match self.tiles[cell] {
            Tile::Closed => {
                self.flags += 1;
                Tile::Flag
            }
            Tile::Flag => {
                self.flags -= 1;
                if question_marks { Tile::Question } else { Tile::Closed }
            }
            Tile::Question => Tile::Closed,
            _ => return false,
        };
        true
    }

    pub fn open(&mut self, cell: Cell, layout: &Layout) {
        self.uncover(cell, layout);
        self.flood(layout);
    }

    pub fn chord(&mut self, cell: Cell, layout: &Layout) {
        let neighbours = self.size.neighbours(cell);
        let flags = neighbours.clone().filter(|&neighbour| self.tiles[neighbour] == Tile::Flag).count();
        if self.tiles[cell] == Tile::Open(flags as u8) {
            neighbours.for_each(|neighbour| self.uncover(neighbour, layout));
            self.flood(layout);
        }
    }

    /// Opens around every zero just opened. That list is its own queue, so nothing recurses.
    fn flood(&mut self, layout: &Layout) {
        let mut next = 0;
        while let Some(&cell) = self.just_opened.get(next) {
            next += 1;
            if layout.clue(cell) == Some(0) {
                self.size.neighbours(cell).for_each(|neighbour| self.uncover(neighbour, layout));
            }
        }
    }

    fn uncover(&mut self, cell: Cell, layout: &Layout) {
        if self.tiles[cell].can_open() {
            let clue = layout.clue(cell);
            self.tiles[cell] = clue.map_or(Tile::Exploded, Tile::Open);
            self.open += usize::from(clue.is_some());
            self.exploded |= clue.is_none();
            self.just_opened.push(cell);
        }
    }
}
