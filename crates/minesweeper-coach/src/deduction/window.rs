//! Sets of nearby cells, as bits.

use std::iter;
use std::ops::{BitAnd, BitOr, Sub};

use oraksil_minesweeper::Cell;

/// Some of the cells within three steps of a centre: an 8x8 square of bits, a byte to a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Window(u64);

/// One cell of a [`Window`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Offset(u32);

const CENTRE: u32 = 3 * 8 + 3;

impl Window {
    pub const EMPTY: Self = Self(0);
    pub const CENTRE: Self = Self(1 << CENTRE);
    pub const RING: Self = Self(0x07_05_07 << (CENTRE - 9));
    pub const ABOVE: Self = Self(0x07 << (CENTRE - 9));
    pub const BELOW: Self = Self(0x07 << (CENTRE + 7));
    pub const LEFT: Self = Self(0x01_01_01 << (CENTRE - 9));
    pub const RIGHT: Self = Self(0x01_01_01 << (CENTRE - 7));

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> i8 {
        self.0.count_ones() as i8
    }

    /// The same cells, as seen from a centre for which this window's own centre lies at `offset`.
    pub fn moved_to(self, offset: Offset) -> Self {
        Self(self.0.rotate_left(offset.0.wrapping_sub(CENTRE)))
    }

    pub fn offsets(self) -> impl Iterator<Item = Offset> + Clone {
        let mut rest = self.0;
        iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Offset(rest.trailing_zeros()))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }

    /// The cells in reading order, on a board `width` wide.
    pub fn cells(self, centre: Cell, width: usize) -> impl Iterator<Item = Cell> + Clone {
        self.offsets().map(move |offset| offset.from(centre, width))
    }
}

impl Offset {
    pub fn from(self, centre: Cell, width: usize) -> Cell {
        let (row, column) = (self.0 as usize / 8, self.0 as usize % 8);
        centre + row * width + column - 3 * (width + 1)
    }

    pub fn only_if(self, included: bool) -> Window {
        Window(u64::from(included) << self.0)
    }

    /// The centre, as seen from this cell.
    pub fn way_back(self) -> Window {
        Window(1 << (2 * CENTRE - self.0))
    }
}

impl BitAnd for Window {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Window {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Window {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
