//! Every layout of a frontier as a path through layers of states.
//!
//! Each step decides how many mines one group holds. A state is what the half-done clues still need, so layouts that
//! differ only in the past share one state.

use std::ops::Range;

use oraksil_minesweeper::advice::OddsError;
use rustc_hash::FxHashMap;

use super::frontier::Frontier;
use super::order::Order;

/// More states than this would leave no memory for their counts.
const MAX_STATES: usize = 3_000_000;
/// A layer wider than this shows that the quick order is a poor one.
const QUICK_WIDTH: usize = 256;
const MAX_WIDTH: usize = 1 << 17;
/// Up to this many states, searching a list beats hashing.
const SHORT_LIST: usize = 12;

/// The needs of up to 32 half-done clues, four bits each. A need is at most 7, which leaves the top bit of each
/// place free to catch a borrow: one subtraction then checks every clue.
type Needs = u128;
const GUARDS: Needs = Needs::MAX / 15 * 8;

/// A run of counts, one for each number of mines from `least` on.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: u32,
    pub least: u16,
    pub len: u16,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.len)
    }
}

#[derive(Clone, Copy, Default)]
pub struct State {
    /// The mines that the groups still to come can hold. Empty where the state is a dead end.
    pub span: Span,
    first_edge: u32,
    fewest_mines: u8,
    edges: u8,
}

pub struct Step {
    pub group: usize,
    pub size: usize,
    /// The states that it leads from.
    pub states: Range<usize>,
}

/// A connected frontier. Its first state has every group to come, and its last state none.
pub struct Part {
    pub steps: Range<usize>,
    pub first: usize,
    pub last: usize,
}

#[derive(Default)]
pub struct Graph {
    pub parts: Vec<Part>,
    pub steps: Vec<Step>,
    pub states: Vec<State>,
    /// The length of all spans together.
    pub counts: usize,
    targets: Vec<u32>,
    order: Order,
    /// For each clue, its place in [`Needs`] and how many of its cells are still to come.
    progress: Vec<(u8, u8)>,
    layer: Vec<Needs>,
    next_layer: Vec<Needs>,
    index: FxHashMap<Needs, u32>,
}

/// What one step does to the needs.
#[derive(Default)]
struct Change {
    /// The needs of the clues that it starts.
    started: Needs,
    /// A one for each clue that it touches.
    touched: Needs,
    /// The cells that each clue has left afterwards.
    room: Needs,
}

impl Graph {
    pub fn build(&mut self, frontier: &Frontier, stride: usize) -> Result<(), OddsError> {
        self.parts.clear();
        self.steps.clear();
        self.states.clear();
        self.targets.clear();
        self.steps.reserve(frontier.groups.len());
        self.states.reserve(frontier.groups.len() * 6);
        self.targets.reserve(frontier.groups.len() * 8);
        self.counts = 0;
        self.progress.resize(frontier.clues.len(), (0, 0));
        self.order.reset(frontier);
        for clue in 0..frontier.clues.len() {
            if self.order.is_done(clue) {
                continue;
            }
            let (steps, first, targets) = (self.steps.len(), self.states.len(), self.targets.len());
            self.order.quick(frontier, clue);
            match self.sweep(frontier, QUICK_WIDTH) {
                Err(OddsError::TooComplex) => {
                    self.steps.truncate(steps);
                    self.states.truncate(first);
                    self.targets.truncate(targets);
                    self.order.careful(frontier, stride);
                    self.sweep(frontier, MAX_WIDTH)?;
                }
                other => other?,
            }
            self.parts.push(Part { steps: steps..self.steps.len(), first, last: self.states.len() - 1 });
            self.measure_spans(first);
        }
        Ok(())
    }

    /// The memory that the graph may take, as a growing list can be half empty.
    pub fn bytes(&self) -> usize {
        2 * (size_of_val(&self.states[..]) + size_of_val(&self.targets[..]))
    }

    /// The ways on from a state that reach the end: the mines put in the group, and the state that follows.
    #[inline]
    pub fn edges(&self, state: &State) -> impl Iterator<Item = (usize, &State)> {
        let targets = &self.targets[state.first_edge as usize..][..state.edges.into()];
        targets
            .iter()
            .enumerate()
            .map(|(extra, &target)| (usize::from(state.fewest_mines) + extra, &self.states[target as usize]))
            .filter(|(_, next)| next.span.len > 0)
    }

    fn sweep(&mut self, frontier: &Frontier, max_width: usize) -> Result<(), OddsError> {
        for &group in &self.order.groups {
            frontier.groups[usize::from(group)].clues.iter().for_each(|clue| self.progress[clue].1 = 0);
        }
        self.layer.clear();
        self.layer.push(0);
        let (mut free_places, mut room) = (u32::MAX, 0);
        for turn in 0..self.order.groups.len() {
            let index = usize::from(self.order.groups[turn]);
            let group = &frontier.groups[index];
            let (mut change, mut freed) = (Change::default(), 0);
            for clue in group.clues.iter() {
                let (place, left) = &mut self.progress[clue];
                if *left == 0 {
                    if free_places == 0 {
                        return Err(OddsError::TooComplex);
                    }
                    (*place, *left) = (free_places.trailing_zeros() as u8, frontier.clues[clue].cells);
                    free_places &= free_places - 1;
                    change.started += Needs::from(frontier.clues[clue].need) << (*place * 4);
                    room += Needs::from(*left) << (*place * 4);
                }
                change.touched += 1 << (*place * 4);
                *left -= group.size;
                freed |= u32::from(*left == 0) << *place;
            }
            free_places |= freed;
            room -= change.touched * Needs::from(group.size);
            change.room = room;

            let states = self.states.len()..self.states.len() + self.layer.len();
            if states.len() > max_width || states.end >= MAX_STATES {
                return Err(OddsError::TooComplex);
            }
            self.steps.push(Step { group: index, size: group.size.into(), states });
            self.advance(&change, group.size);
            if self.layer.is_empty() {
                return Err(OddsError::Impossible);
            }
        }
        self.states.push(State::default());
        Ok(())
    }

    /// Records the present layer with its edges, and moves on to the layer that they lead to.
    fn advance(&mut self, change: &Change, size: u8) {
        let next_start = (self.states.len() + self.layer.len()) as u32;
        let hashed = self.layer.len() > SHORT_LIST;
        if hashed {
            self.index.clear();
        }
        self.next_layer.clear();
        for &needs in &self.layer {
            let mut state = State { first_edge: self.targets.len() as u32, ..State::default() };
            let mut guarded = (needs + change.started) | GUARDS;
            for mines in 0..=size {
                let next = guarded ^ GUARDS;
                if ((change.room | GUARDS) - next) & GUARDS == GUARDS {
                    let fresh = self.next_layer.len();
                    let place = if hashed {
                        *self.index.entry(next).or_insert(fresh as u32) as usize
                    } else {
                        self.next_layer.iter().position(|&other| other == next).unwrap_or(fresh)
                    };
                    if place == fresh {
                        self.next_layer.push(next);
                    }
                    self.targets.push(next_start + place as u32);
                    state.edges += 1;
                } else {
                    state.fewest_mines = mines + 1;
                }
                guarded -= change.touched;
                if guarded & GUARDS != GUARDS {
                    break;
                }
            }
            self.states.push(state);
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
    }

    /// Works back from the last state to `first`, finding how few and how many mines can follow each.
    fn measure_spans(&mut self, first: usize) {
        let last = self.states.len() - 1;
        for index in (first..=last).rev() {
            let (mut least, mut end) = if index == last { (0, 1) } else { (u16::MAX, 0) };
            for (mines, next) in self.edges(&self.states[index]) {
                least = least.min(next.span.least + mines as u16);
                end = end.max(next.span.least + mines as u16 + next.span.len);
            }
            let len = end.saturating_sub(least);
            self.states[index].span = Span { start: self.counts as u32, least, len };
            self.counts = self.counts.saturating_add(len.into());
        }
    }
}
