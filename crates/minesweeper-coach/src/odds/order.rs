//! The order in which to sweep a connected frontier. The fewer clues are half done at once, the fewer states arise.

use super::frontier::{Clue, Frontier};

/// How many starting clues a careful search tries, divided by the number of groups.
const SEARCH_EFFORT: usize = 40_000;

#[derive(Default)]
pub struct Order {
    /// The groups of the frontier last ordered.
    pub groups: Vec<u16>,
    placed: Vec<bool>,
    /// For each clue, its cells in groups not yet placed.
    left: Vec<u8>,
    half_done: Vec<usize>,
}

impl Order {
    pub fn reset(&mut self, frontier: &Frontier) {
        self.placed.clear();
        self.placed.resize(frontier.groups.len(), false);
        self.left.clear();
        self.left.extend(frontier.clues.iter().map(|clue| clue.cells));
        self.groups.reserve(64);
        self.half_done.reserve(16);
    }

    pub fn is_done(&self, clue: usize) -> bool {
        self.left[clue] == 0
    }

    /// Orders the frontier that holds `start` by always finishing the clue with the fewest cells left.
    /// That is as good as any order for the thin frontiers of real games.
    pub fn quick(&mut self, frontier: &Frontier, start: usize) {
        self.grow(frontier, start, |order, clue| order.left[clue].into());
    }

    /// Reorders the same frontier, trying sweeps across the board and greedy growth from many starts.
    pub fn careful(&mut self, frontier: &Frontier, stride: usize) {
        let mut clues: Vec<usize> =
            self.groups.iter().flat_map(|&group| frontier.groups[usize::from(group)].clues.iter()).collect();
        clues.sort_unstable();
        clues.dedup();
        let mut best = (self.cost(frontier), self.groups.clone());
        let mut consider = |order: &mut Self| {
            let cost = order.cost(frontier);
            if cost < best.0 {
                best = (cost, order.groups.clone());
            }
        };
        let starts = (SEARCH_EFFORT / self.groups.len()).clamp(1, 24);
        for &start in clues.iter().step_by(clues.len().div_ceil(starts)) {
            self.undo(frontier);
            self.grow(frontier, start, |order, clue| order.widening(frontier, clue));
            consider(self);
        }
        for (down, across) in [(256, 1), (1, 256), (-256, 1), (1, -256), (256, 257), (256, -257)] {
            clues.sort_by_key(|&clue| {
                let spot = frontier.clues[clue].spot;
                (spot / stride) as i32 * down + (spot % stride) as i32 * across
            });
            self.undo(frontier);
            clues.iter().for_each(|&clue| self.finish(frontier, clue));
            consider(self);
        }
        self.groups = best.1;
    }

    /// Finishes `start`, and then again and again the half-done clue with the lowest `price`, oldest first.
    fn grow(&mut self, frontier: &Frontier, start: usize, price: impl Fn(&Self, usize) -> i32) {
        self.groups.clear();
        self.half_done.clear();
        let mut next = Some(start);
        while let Some(clue) = next {
            self.finish(frontier, clue);
            self.half_done.retain(|&clue| self.left[clue] > 0);
            // A front wider than this cannot be counted, so there is no point in choosing well along it.
            next = self.half_done.iter().copied().take(64).min_by_key(|&clue| price(self, clue));
        }
    }

    fn finish(&mut self, frontier: &Frontier, clue: usize) {
        for index in frontier.clues[clue].groups.iter() {
            if std::mem::replace(&mut self.placed[index], true) {
                continue;
            }
            self.groups.push(index as u16);
            let group = &frontier.groups[index];
            for other in group.clues.iter() {
                if self.left[other] == frontier.clues[other].cells {
                    self.half_done.push(other);
                }
                self.left[other] -= group.size;
            }
        }
    }

    fn undo(&mut self, frontier: &Frontier) {
        self.half_done.clear();
        for index in self.groups.drain(..).map(usize::from) {
            self.placed[index] = false;
            frontier.groups[index].clues.iter().for_each(|clue| self.left[clue] = frontier.clues[clue].cells);
        }
    }

    /// How much finishing `clue` would add to the logarithm of the number of states.
    fn widening(&self, frontier: &Frontier, clue: usize) -> i32 {
        // A clue shares cells with at most the 24 others around it.
        let (mut touched, mut count) = ([(0, 0); 25], 0);
        for group in frontier.clues[clue].groups.iter().filter(|&group| !self.placed[group]) {
            for other in frontier.groups[group].clues.iter() {
                let place = touched[..count].iter().position(|&(seen, _)| seen == other).unwrap_or(count);
                count = count.max(place + 1);
                touched[place] = (other, touched[place].1 + frontier.groups[group].size);
            }
        }
        let change = |&(other, cells): &(usize, u8)| {
            spread(&frontier.clues[other], self.left[other] - cells) - spread(&frontier.clues[other], self.left[other])
        };
        touched[..count].iter().map(change).sum()
    }

    /// An estimate of the states that the present order goes through.
    fn cost(&mut self, frontier: &Frontier) -> f64 {
        let groups = || self.groups.iter().map(|&index| &frontier.groups[usize::from(index)]);
        for group in groups() {
            group.clues.iter().for_each(|clue| self.left[clue] += group.size);
        }
        let (mut width, mut cost) = (0, 0.0);
        for group in groups() {
            for clue in group.clues.iter() {
                width -= spread(&frontier.clues[clue], self.left[clue]);
                self.left[clue] -= group.size;
                width += spread(&frontier.clues[clue], self.left[clue]);
            }
            cost += 1.0718_f64.powi(width);
        }
        cost
    }
}

/// In tenths of a bit, how many different needs a clue can have when `left` of its cells remain.
fn spread(clue: &Clue, left: u8) -> i32 {
    let (least, most) = (clue.need.saturating_sub(clue.cells - left), clue.need.min(left));
    [0, 10, 16, 20, 23][usize::from(most - least)]
}
