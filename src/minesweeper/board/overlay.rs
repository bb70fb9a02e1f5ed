//! What can be laid over a board.

use oraksil_minesweeper::{
    Cell, Event, Point,
    advice::{Mark, Proof},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    /// Where a cell has several marks, the first is shown.
    pub marks: Vec<(Cell, Mark)>,
    /// Each cell's chance of a mine, or nothing at all.
    pub odds: Vec<Option<f64>>,
    pub pointer: Option<Point>,
    /// The events that led up to the pointer, to be drawn as its trail.
    pub trail: Vec<Event>,
    /// A cell to put the keyboard's cursor on. It is brought into view, and the marks with it.
    pub focus: Option<Cell>,
    /// Whether a lost game is drawn as the player saw it, without its mines.
    pub hides_mines: bool,
    /// The cell at which an area has just opened. A ripple spreads from it, once.
    pub opening: Option<Cell>,
}

impl Overlay {
    /// With the focus on the first of the marks.
    pub fn of_marks(marks: Vec<(Cell, Mark)>) -> Self {
        Self { focus: marks.first().map(|&(cell, _)| cell), marks, ..Self::default() }
    }

    /// The numbers of an argument, without its conclusion.
    pub fn of_clues(proof: &Proof) -> Self {
        Self::of_marks(proof.clue_marks())
    }

    /// The whole of an argument.
    pub fn of_proof(proof: &Proof) -> Self {
        Self { focus: Some(proof.cell), ..Self::of_marks(proof.marks()) }
    }

    pub fn of_cell(cell: Cell, mark: Mark) -> Self {
        Self::of_marks(vec![(cell, mark)])
    }

    /// The focus, and then the marked cells that have to be seen with it.
    pub(super) fn cells_to_show(&self) -> Vec<Cell> {
        let marked = self.marks.iter().filter(|(_, mark)| mark.is_spoken_of()).map(|&(cell, _)| cell);
        self.focus.map(|focus| [focus].into_iter().chain(marked).collect()).unwrap_or_default()
    }

    /// A cell's odds as a whole percentage, which is 0 or 100 only for a certainty.
    pub(super) fn percent(&self, cell: Cell) -> Option<u8> {
        let risk = (*self.odds.get(cell)?)?;
        let percent = (100.0 * risk + 0.5) as u8;
        Some(if risk > 0.0 && risk < 1.0 { percent.clamp(1, 99) } else { percent })
    }

    /// Whether a cell is in doubt and touches no number. All such cells have one and the same chance of a mine.
    pub(super) fn is_remote(&self, cell: Cell, mut neighbours: impl Iterator<Item = Cell>) -> bool {
        matches!(self.percent(cell), Some(1..100)) && neighbours.all(|next| self.percent(next).is_some())
    }
}
