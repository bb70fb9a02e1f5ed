//! A position with all that single clues settle already settled.

use oraksil_minesweeper::advice::OddsError;
use oraksil_minesweeper::{Cell, Position, Size};

/// A cell's index in a grid with a border, where every cell has eight neighbours.
pub type Spot = usize;

/// Closed, and not settled.
pub const UNKNOWN: u8 = 1;
/// Closed, and certainly a mine.
pub const MINE: u8 = 2;
/// Open, with unknown cells around it.
pub const CLUE: u8 = 4;
/// Closed, and certainly safe.
pub const SAFE: u8 = 8;
/// An open cell keeps its number above the four flags.
const NUMBER_SHIFT: u8 = 4;

#[derive(Clone, Default)]
pub struct Board {
    stride: usize,
    offsets: [isize; 8],
    spots: Vec<u8>,
    /// Every [`CLUE`], among some that have since been satisfied.
    clues: Vec<Spot>,
    /// Every [`SAFE`] cell.
    safe: Vec<Spot>,
    unknown: usize,
    /// Negative once the clues have asked for more mines than there are.
    mines_left: isize,
    /// Clues to look at again, because a cell next to them was settled.
    pending: Vec<Spot>,
}

/// The eight cells around a spot, a byte each, in reading order.
#[derive(Clone, Copy)]
pub struct Ring(u64);

impl Ring {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;

    fn lanes(self, flag: u8) -> u64 {
        self.0 >> flag.trailing_zeros() & Self::LOW_BITS
    }

    pub fn count(self, flag: u8) -> u8 {
        (self.lanes(flag).wrapping_mul(Self::LOW_BITS) >> 56) as u8
    }

    /// A bit for each direction in which a cell has `flag`.
    pub fn mask(self, flag: u8) -> u8 {
        (self.lanes(flag).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
    }
}

/// The places of the set bits, lowest first.
pub fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask = mask.into();
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

impl Board {
    /// A board with nothing open.
    pub fn closed(size: Size, mines: usize) -> Self {
        let stride = size.width() + 2;
        let mut spots = vec![0; stride * (size.height() + 2)];
        for row in spots.chunks_exact_mut(stride).skip(1).take(size.height()) {
            row[1..=size.width()].fill(UNKNOWN);
        }
        let down = stride as isize;
        Self {
            stride,
            offsets: [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1],
            spots,
            clues: Vec::with_capacity(128),
            safe: Vec::with_capacity(32),
            unknown: size.area(),
            mines_left: mines as isize,
            pending: Vec::with_capacity(32),
        }
    }

    pub fn new(position: &Position) -> Result<Self, OddsError> {
        let width = position.size().width();
        let mut board = Self::closed(position.size(), position.mine_count());
        let rows = || position.clues().chunks_exact(width).zip((width + 3..).step_by(width + 2));
        for (row, start) in rows() {
            for (spot, clue) in board.spots[start..].iter_mut().zip(row) {
                *spot = clue.map_or(UNKNOWN, |number| number << NUMBER_SHIFT);
            }
        }
        board.unknown = position.clues().iter().filter(|clue| clue.is_none()).count();
        let mut open = [0; Size::MAX_SIDE + 1];
        for (row, start) in rows() {
            // Listing the open cells first spares a branch that no processor could predict.
            let mut count = 0;
            for (column, clue) in row.iter().enumerate() {
                open[count] = column as u8;
                count += usize::from(clue.is_some());
            }
            for &column in &open[..count] {
                board.add_clue(start + usize::from(column))?;
            }
        }
        Ok(board)
    }

    /// Becomes a copy of `other` without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        (self.stride, self.offsets) = (other.stride, other.offsets);
        (self.unknown, self.mines_left) = (other.unknown, other.mines_left);
        self.spots.clone_from(&other.spots);
        self.clues.clone_from(&other.clues);
        self.safe.clone_from(&other.safe);
        self.pending.clear();
    }

    /// The distance between a spot and the one below it.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// Each spot's flags. The border has none.
    pub fn spots(&self) -> &[u8] {
        &self.spots
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        cell + cell / (self.stride - 2) * 2 + self.stride + 1
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        spot + 1 - spot / self.stride * 2 - self.stride
    }

    pub fn is(&self, spot: Spot, flags: u8) -> bool {
        self.spots[spot] & flags != 0
    }

    #[inline]
    pub fn ring(&self, spot: Spot) -> Ring {
        let row = |start: Spot| {
            let three = &self.spots[start..start + 3];
            u64::from(u16::from_le_bytes([three[0], three[1]])) | u64::from(three[2]) << 16
        };
        let sides = u64::from(self.spots[spot - 1]) << 24 | u64::from(self.spots[spot + 1]) << 32;
        Ring(row(spot - self.stride - 1) | sides | row(spot + self.stride - 1) << 40)
    }

    pub fn step(&self, spot: Spot, direction: usize) -> Spot {
        spot.wrapping_add_signed(self.offsets[direction & 7])
    }

    /// The neighbours of `spot` in the directions of `mask`.
    pub fn around(&self, spot: Spot, mask: u8) -> impl Iterator<Item = Spot> {
        bits(mask).map(move |direction| self.step(spot, direction))
    }

    pub fn clues(&self) -> impl Iterator<Item = Spot> {
        self.clues.iter().copied().filter(|&spot| self.is(spot, CLUE))
    }

    /// The mines that a clue has yet to find.
    pub fn need(&self, clue: Spot) -> u8 {
        (self.spots[clue] >> NUMBER_SHIFT) - self.ring(clue).count(MINE)
    }

    pub fn safe(&self) -> &[Spot] {
        &self.safe
    }

    pub fn unknown(&self) -> impl Iterator<Item = Spot> {
        (0..self.spots.len()).filter(|&spot| self.is(spot, UNKNOWN))
    }

    /// The unknown cells that touch no clue.
    pub fn untouched(&self) -> impl Iterator<Item = Spot> {
        self.unknown().filter(|&spot| self.ring(spot).mask(CLUE) == 0)
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown
    }

    pub fn mines_left(&self) -> isize {
        self.mines_left
    }

    /// Shows `number` on an unknown or safe cell, and settles what follows.
    pub fn open(&mut self, spot: Spot, number: u8) -> Result<(), OddsError> {
        if self.is(spot, UNKNOWN) {
            self.decide(spot, SAFE);
        }
        if let Some(place) = self.safe.iter().rposition(|&safe| safe == spot) {
            self.safe.swap_remove(place);
        }
        self.spots[spot] = number << NUMBER_SHIFT;
        self.add_clue(spot)
    }

    /// Takes an unknown cell to be [`SAFE`] or a [`MINE`]. [`Self::settle`] draws the consequences.
    pub fn decide(&mut self, spot: Spot, flag: u8) {
        let clues = self.ring(spot).mask(CLUE);
        self.spots[spot] = flag;
        self.unknown -= 1;
        if flag == MINE {
            self.mines_left -= 1;
        } else {
            self.safe.push(spot);
        }
        for direction in bits(clues) {
            self.pending.push(self.step(spot, direction));
        }
    }

    pub fn settle(&mut self) -> Result<(), OddsError> {
        while let Some(clue) = self.pending.pop() {
            if self.is(clue, CLUE) {
                self.examine(clue)?;
            }
        }
        Ok(())
    }

    /// Drops satisfied clues from the list, so that copies of the board need not skip them.
    pub fn tidy(&mut self) {
        self.clues.retain(|&spot| self.spots[spot] & CLUE != 0);
    }

    #[inline]
    fn add_clue(&mut self, spot: Spot) -> Result<(), OddsError> {
        if !self.examine(spot)? {
            self.spots[spot] |= CLUE;
            self.clues.push(spot);
        }
        self.settle()
    }

    /// Settles the cells around an open one if its number alone allows, and says whether it did.
    #[inline]
    fn examine(&mut self, spot: Spot) -> Result<bool, OddsError> {
        let ring = self.ring(spot);
        let need = (self.spots[spot] >> NUMBER_SHIFT).wrapping_sub(ring.count(MINE));
        let unknown = ring.count(UNKNOWN);
        if need > unknown {
            return Err(OddsError::Impossible);
        }
        if need != 0 && need != unknown {
            return Ok(false);
        }
        self.spots[spot] &= !CLUE;
        for direction in bits(ring.mask(UNKNOWN)) {
            self.decide(self.step(spot, direction), if need == 0 { SAFE } else { MINE });
        }
        Ok(true)
    }
}
