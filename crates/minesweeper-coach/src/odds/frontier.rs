//! The unknown cells next to clues, grouped by the clues they touch.

use super::board::{Board, CLUE, Spot, UNKNOWN, bits};

/// Up to eight clues or groups, by index.
#[derive(Clone, Copy, Default)]
pub struct Links {
    items: [u16; 8],
    len: u8,
}

impl Links {
    fn push(&mut self, index: usize) {
        self.items[usize::from(self.len & 7)] = index as u16;
        self.len += 1;
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.items.iter().take(self.len()).map(|&index| index.into())
    }
}

/// A number that single clues could not settle: it needs at least one mine, and fewer than it has cells.
pub struct Clue {
    pub spot: Spot,
    pub need: u8,
    pub cells: u8,
    pub groups: Links,
}

/// Cells that touch the same clues, and so have the same odds.
pub struct Group {
    /// The cells lie around this spot, in the directions of `directions`.
    anchor: Spot,
    directions: u8,
    pub size: u8,
    pub clues: Links,
}

impl Group {
    pub fn spots(&self, board: &Board) -> impl Iterator<Item = Spot> {
        board.around(self.anchor, self.directions)
    }
}

#[derive(Default)]
pub struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    /// The cells in all groups together.
    pub cells: usize,
    clue_at: Vec<u16>,
}

/// Where each direction lies in a grid five cells wide, counted from the top left neighbour.
const FIVE_WIDE: [u32; 8] = [0, 1, 2, 5, 7, 10, 11, 12];

impl Frontier {
    pub fn read(&mut self, board: &Board) {
        self.clues.clear();
        self.groups.clear();
        self.clues.reserve(64);
        self.groups.reserve(64);
        self.cells = 0;
        self.clue_at.resize(board.spots().len(), 0);
        for spot in board.clues() {
            self.clue_at[spot] = self.clues.len() as u16;
            let cells = board.ring(spot).count(UNKNOWN);
            self.clues.push(Clue { spot, need: board.need(spot), cells, groups: Links::default() });
        }
        for clue in 0..self.clues.len() {
            self.group_around(board, self.clues[clue].spot);
        }
    }

    /// Groups the cells for which `anchor` is the first clue in reading order.
    fn group_around(&mut self, board: &Board, anchor: Spot) {
        let first = self.groups.len();
        let mut signatures = [0; 8];
        for direction in bits(board.ring(anchor).mask(UNKNOWN)) {
            let spot = board.step(anchor, direction);
            let clues = board.ring(spot).mask(CLUE);
            if clues.trailing_zeros() as usize != 7 - direction {
                continue;
            }
            self.cells += 1;
            // The cell's clues, drawn on the five by five cells around the anchor.
            let wide = u32::from(clues);
            let signature =
                (wide & 7 | (wide & 8) << 2 | (wide & 16) << 3 | (wide & 0xe0) << 5) << FIVE_WIDE[direction];
            let made = self.groups.len() - first;
            if let Some(twin) = signatures[..made].iter().position(|&other| other == signature) {
                let group = &mut self.groups[first + twin];
                group.directions |= 1 << direction;
                group.size += 1;
                continue;
            }
            signatures[made] = signature;
            let mut links = Links::default();
            for clue in board.around(spot, clues).map(|clue| usize::from(self.clue_at[clue])) {
                links.push(clue);
                self.clues[clue].groups.push(first + made);
            }
            self.groups.push(Group { anchor, directions: 1 << direction, size: 1, clues: links });
        }
    }
}
