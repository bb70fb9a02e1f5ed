//! What a board is drawn from.

use oraksil_minesweeper::{Cell, Game, Size, Tile};
use oraksil_records::{Saved, minesweeper::Attempt};

/// Anything that can be drawn as a board.
pub trait Picture {
    fn size(&self) -> Size;
    fn tile(&self, cell: Cell) -> Tile;
}

impl Picture for Game {
    fn size(&self) -> Size {
        self.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tile(cell)
    }
}

impl Picture for Saved<Attempt> {
    fn size(&self) -> Size {
        self.game.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.game.tile(cell)
    }
}

/// Whether a cell is a number with exactly its flags around it.
pub fn is_satisfied(picture: &dyn Picture, cell: Cell) -> bool {
    let Tile::Open(number @ 1..) = picture.tile(cell) else { return false };
    picture.size().neighbours(cell).filter(|&next| picture.tile(next) == Tile::Flag).count() == usize::from(number)
}
