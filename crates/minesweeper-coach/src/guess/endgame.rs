//! Perfect play where the layouts are few enough to list: a search of the whole game tree.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::odds::board::{Board, CLUE, Spot, UNKNOWN, bits};

/// A layout is a bit for each cell.
pub const MAX_CELLS: usize = 64;
/// With more layouts than this, the search would seldom end within its allowance.
pub const MAX_LAYOUTS: usize = 1 << 13;
/// In layouts looked at. It takes some twenty milliseconds.
const ALLOWANCE: usize = 4_000_000;

/// The best cell to open, and the chance of clearing all the searched cells from there.
pub struct Solution {
    pub spot: Spot,
    pub win: f64,
}

/// The search used up its allowance of work.
struct Exhausted;

#[derive(Default)]
pub struct Endgame {
    spots: Vec<Spot>,
    /// For each cell, the cells next to it.
    neighbours: Vec<u64>,
    /// For each cell, the cells and the need of each clue next to it.
    clues: Vec<Vec<(u64, u32)>>,
    layouts: Vec<u64>,
    /// What each cell shows in each layout, cell by cell.
    shown: Vec<u8>,
    /// The sets of layouts under consideration, one after another.
    sets: Vec<u16>,
    /// For a set's fingerprint, how many of its layouts can be won, and whether that is exact or only an upper bound.
    known: FxHashMap<u64, (usize, bool)>,
    allowance: usize,
}

/// Stands for a mine among the numbers that a cell can show.
const BLAST: usize = 9;

/// A run of [`Endgame::sets`].
type Set = std::ops::Range<usize>;

impl Endgame {
    /// Searches `spots`, which hold `mines` mines, include no safe cell and touch no other unknown cell.
    /// `None` if there are too many layouts, or the search runs out of its allowance.
    pub fn solve(&mut self, board: &Board, spots: &[Spot], mines: usize) -> Option<Solution> {
        self.allowance = ALLOWANCE;
        spots.clone_into(&mut self.spots);
        self.list_layouts(board, spots, mines).ok()?;
        let count = self.layouts.len();
        self.shown.clear();
        for (cell, around) in self.neighbours.iter().enumerate() {
            let shows =
                |layout: &u64| if layout >> cell & 1 == 1 { BLAST as u32 } else { (layout & around).count_ones() };
            self.shown.extend(self.layouts.iter().map(|layout| shows(layout) as u8));
        }
        self.known.clear();
        self.sets.clear();
        self.sets.extend(0..count as u16);
        let (cell, wins) = self.best_guess(0..count, u64::MAX >> (MAX_CELLS - spots.len()), 0).ok()?;
        Some(Solution { spot: spots[cell], win: wins as f64 / count as f64 })
    }

    /// After a [`Self::solve`] that succeeded: the chance of clearing its cells by opening `spot` first.
    pub fn win_by(&mut self, spot: Spot) -> Option<f64> {
        let (cell, count) = (self.spots.iter().position(|&other| other == spot)?, self.layouts.len());
        let others = u64::MAX >> (MAX_CELLS - self.spots.len()) & !(1 << cell);
        self.allowance = ALLOWANCE;
        self.sets.truncate(count);
        Some(self.open(0..count, cell, others, 0).ok()? as f64 / count as f64)
    }

    fn list_layouts(&mut self, board: &Board, spots: &[Spot], mines: usize) -> Result<(), Exhausted> {
        let cells_around = |centre| {
            let around = board.around(centre, board.ring(centre).mask(UNKNOWN));
            around.filter_map(|spot| spots.iter().position(|&other| other == spot)).map(|cell| 1 << cell).sum()
        };
        self.neighbours = spots.iter().map(|&spot| cells_around(spot)).collect();
        let clues_around = |&spot: &Spot| {
            let clues = board.around(spot, board.ring(spot).mask(CLUE));
            clues.map(|clue| (cells_around(clue), board.need(clue).into())).collect()
        };
        self.clues = spots.iter().map(clues_around).collect();
        self.layouts.clear();
        self.place(0, u64::MAX >> (MAX_CELLS - spots.len()), mines as u32, 0)
    }

    /// Extends `layout` over the `undecided` cells, finishing one clue before it starts on another.
    fn place(&mut self, layout: u64, undecided: u64, mines: u32, focus: u64) -> Result<(), Exhausted> {
        self.spend(4)?;
        if undecided == 0 {
            self.layouts.push(layout);
            return if self.layouts.len() > MAX_LAYOUTS { Err(Exhausted) } else { Ok(()) };
        }
        let cell = if focus & undecided == 0 { undecided } else { focus & undecided }.trailing_zeros() as usize;
        let undecided = undecided & !(1 << cell);
        let focus = self.clues[cell].iter().fold(focus, |focus, clue| focus | clue.0);
        for mine in 0..=mines.min(1) {
            let layout = layout | u64::from(mine) << cell;
            let fits = |&(cells, need): &(u64, u32)| {
                need.wrapping_sub((layout & cells).count_ones()) <= (undecided & cells).count_ones()
            };
            if mines - mine <= undecided.count_ones() && self.clues[cell].iter().all(fits) {
                self.place(layout, undecided, mines - mine, focus)?;
            }
        }
        Ok(())
    }

    fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        self.allowance = self.allowance.checked_sub(steps).ok_or(Exhausted)?;
        Ok(())
    }

    /// How many layouts of `set` the best play wins, if that is above `floor`, or else some number up to `floor`
    /// that is no less. Cells outside `closed` have nothing more to tell.
    fn wins(&mut self, set: Set, mut closed: u64, floor: usize) -> Result<usize, Exhausted> {
        if set.len() == 1 || set.len() <= floor {
            return Ok(set.len());
        }
        self.spend(set.len())?;
        let (mut somewhere, mut everywhere, mut fingerprint) = (0, u64::MAX, 0_u64);
        for &index in &self.sets[set.clone()] {
            let layout = self.layouts[usize::from(index)];
            somewhere |= layout;
            everywhere &= layout;
            fingerprint = (fingerprint.rotate_left(29) ^ (u64::from(index) + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        if let Some(&(wins, _)) = self.known.get(&fingerprint).filter(|&&(wins, exact)| exact || wins <= floor) {
            return Ok(wins);
        }
        let varying = somewhere & !everywhere;
        let mut telling = None;
        for cell in bits(closed & !somewhere) {
            closed &= !(1 << cell);
            if self.neighbours[cell] & varying != 0 && self.is_telling(set.clone(), cell) {
                telling = Some(cell);
                break;
            }
        }
        let wins = match telling {
            Some(cell) => self.open(set, cell, closed, floor)?,
            None if set.len() == 2 => 1,
            None => self.best_guess(set, varying, floor)?.1,
        };
        self.known.insert(fingerprint, (wins, wins > floor));
        Ok(wins)
    }

    /// The best of the `closed` cells, none of them safe, and its wins as [`Self::wins`] gives them.
    fn best_guess(&mut self, set: Set, closed: u64, floor: usize) -> Result<(usize, usize), Exhausted> {
        let (mut guesses, mut count) = ([(0, 0); MAX_CELLS], 0);
        let mut blasts = [0; MAX_CELLS];
        for &index in &self.sets[set.clone()] {
            bits(self.layouts[usize::from(index)] & closed).for_each(|cell| blasts[cell] += 1);
        }
        for cell in bits(closed) {
            guesses[count] = (set.len() as u16 - blasts[cell], cell as u8);
            count += 1;
        }
        self.spend(set.len() + count)?;
        guesses[..count].sort_unstable_by_key(|&(safe, cell)| (Reverse(safe), cell));
        // A cell that can show only one number is never worth its risk. If all are so, one layout can be won.
        let mut best = (usize::from(guesses[0].1), floor.max(1));
        for (safe, cell) in guesses[..count].iter().map(|&(safe, cell)| (usize::from(safe), usize::from(cell))) {
            if safe <= best.1 {
                break;
            }
            if self.is_telling(set.clone(), cell) {
                let wins = self.open(set.clone(), cell, closed & !(1 << cell), best.1)?;
                if wins > best.1 {
                    best = (cell, wins);
                }
            }
        }
        Ok(best)
    }

    /// Whether the cell can show more than one number.
    fn is_telling(&self, set: Set, cell: usize) -> bool {
        let shown = &self.shown[cell * self.layouts.len()..];
        let mut numbers = self.sets[set].iter().map(|&index| shown[usize::from(index)]).filter(|&n| n != BLAST as u8);
        numbers.next().is_some_and(|first| numbers.any(|number| number != first))
    }

    /// The wins after opening `cell`, as [`Self::wins`] gives them.
    fn open(&mut self, set: Set, cell: usize, closed: u64, floor: usize) -> Result<usize, Exhausted> {
        self.spend(set.len() + 8)?;
        let shown = &self.shown[cell * self.layouts.len()..];
        let mut sizes = [0; BLAST + 1];
        self.sets[set.clone()].iter().for_each(|&index| sizes[usize::from(shown[usize::from(index)])] += 1);
        let base = self.sets.len();
        let mut ends = [base; BLAST + 1];
        (0..BLAST).for_each(|number| ends[number + 1] = ends[number] + sizes[number]);
        self.sets.resize(base + set.len(), 0);
        for place in set.clone() {
            let index = self.sets[place];
            let end = &mut ends[usize::from(shown[usize::from(index)])];
            self.sets[*end] = index;
            *end += 1;
        }
        // Begin by hoping to win every layout that survives, and give up once the hope sinks to the floor.
        let mut hope = set.len() - sizes[BLAST];
        for (size, end) in sizes.into_iter().zip(ends).take(BLAST).filter(|&(size, _)| size > 1) {
            if hope <= floor {
                break;
            }
            let others = hope - size;
            hope = others + self.wins(end - size..end, closed, floor.saturating_sub(others))?;
        }
        self.sets.truncate(base);
        Ok(hope)
    }
}
