//! The player's input, as it is played and recorded.

use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

/// Where the pointer is, in sixteenths of a cell from the board's top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

impl Point {
    pub const UNITS_PER_CELL: i16 = 16;

    /// The point at a pixel of a board whose cells are `cell_pixels` wide. It lies in the same cell as the pixel.
    pub fn from_pixels(x: i32, y: i32, cell_pixels: u16) -> Self {
        let scale = |pixel: i32| {
            let units = (i64::from(pixel) * i64::from(Self::UNITS_PER_CELL)).div_euclid(cell_pixels.max(1).into());
            units.clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        Self { x: scale(x), y: scale(y) }
    }

    pub fn centre(size: Size, cell: Cell) -> Self {
        let (row, column) = size.row_and_column(cell);
        let middle = |index: usize| index as i16 * Self::UNITS_PER_CELL + Self::UNITS_PER_CELL / 2;
        Self { x: middle(column), y: middle(row) }
    }

    /// The cell under the point, if it is on the board.
    pub fn cell(self, size: Size) -> Option<Cell> {
        let index = |units: i16| usize::try_from(units.div_euclid(Self::UNITS_PER_CELL)).ok();
        size.cell(index(self.y)?, index(self.x)?)
    }
}

/// What the player did. Stored replays hold the discriminants, so the order is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// The left button goes down with Shift held, and will chord.
    ShiftLeftDown,
    /// Every held button is forgotten, as when the window loses focus.
    Cancel,
    /// A whole left click, by touch or key.
    Open,
    /// A whole right click, by touch or key; also a flag that stood before a recording began.
    Flag,
    /// A whole chord, by touch or key.
    Chord,
    ToggleQuestionMarks,
    ToggleClickChords,
}

impl Action {
    pub const ALL: [Self; 14] = [
        Self::Move,
        Self::LeftDown,
        Self::LeftUp,
        Self::RightDown,
        Self::RightUp,
        Self::MiddleDown,
        Self::MiddleUp,
        Self::ShiftLeftDown,
        Self::Cancel,
        Self::Open,
        Self::Flag,
        Self::Chord,
        Self::ToggleQuestionMarks,
        Self::ToggleClickChords,
    ];
}

/// An action, stamped with milliseconds of playing time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub time_ms: u32,
    pub action: Action,
    pub at: Point,
}
