//! A position that can be drawn on, and that need not come from any game.

use oraksil_minesweeper::files::Diagram;
use oraksil_minesweeper::reading::{Reading, known_total};
use oraksil_minesweeper::{Action, Cell, Level, Position, Size, Tile};
use oraksil_web::minesweeper::board::{Input, Picture};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    size: Size,
    mines: usize,
    tiles: Vec<Tile>,
}

impl Sketch {
    pub fn blank(size: Size, mines: usize) -> Self {
        Self { size, mines: mines.min(size.area()), tiles: vec![Tile::Closed; size.area()] }
    }

    /// The same cells on a board of another shape, as far as they fit.
    pub fn resized(&self, size: Size, mines: usize) -> Self {
        let mut resized = Self::blank(size, mines);
        for (cell, tile) in resized.tiles.iter_mut().enumerate() {
            let (row, column) = size.row_and_column(cell);
            *tile = self.size.cell(row, column).map_or(Tile::Closed, |old| self.tiles[old]);
        }
        resized
    }

    pub fn mines(&self) -> usize {
        self.mines
    }

    /// Whether the mine total is known.
    pub fn has_total(&self) -> bool {
        known_total(&self.diagram().position).is_some()
    }

    /// Whether it has the cells of `reading`.
    pub fn shows(&self, reading: &Reading) -> bool {
        self.size == reading.size && self.tiles.iter().copied().eq(reading.faces.iter().map(|&face| Tile::from(face)))
    }

    pub fn paint(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell] = tile;
    }

    pub fn diagram(&self) -> Diagram {
        let clues = self.tiles.iter().map(|tile| tile.clue()).collect();
        Diagram {
            position: Position::new(self.size, self.mines, clues).expect("a sketch's cells and mines fit its size"),
            flags: (0..self.tiles.len()).filter(|&cell| self.tiles[cell] == Tile::Flag).collect(),
        }
    }

    /// The cell that `input` picks, as by a left click, a tap or Enter.
    pub fn picked(&self, input: Input) -> Option<Cell> {
        match input {
            Input::Mouse(Action::LeftDown, point) => point.cell(self.size),
            Input::Tap(cell) | Input::Key(Action::Open, cell) => Some(cell),
            _ => None,
        }
    }
}

impl Default for Sketch {
    fn default() -> Self {
        let beginner = Level::Beginner.setup();
        Self::blank(beginner.size(), beginner.mines())
    }
}

impl From<Diagram> for Sketch {
    fn from(diagram: Diagram) -> Self {
        let Reading { size, faces, .. } = Reading::from(&diagram);
        Self { size, mines: diagram.position.mine_count(), tiles: faces.into_iter().map(Tile::from).collect() }
    }
}

impl Picture for Sketch {
    fn size(&self) -> Size {
        self.size
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell]
    }
}
