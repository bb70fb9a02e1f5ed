//! The search for the best set of chords: decide the candidates one by one, and keep only the ways that may yet win.

use std::iter;

use oraksil_minesweeper::Cell;

use super::plan::{Bits, Step};
use super::sieve::Sieve;
use super::state::Layer;

/// How many states are followed once the work has run out.
const FOLLOWED_WITHOUT_WORK: usize = 48;
/// Making a state takes about as long as searching this many blocks of the sieve.
const WORK_PER_STATE: usize = 4;
const NO_CHORD: u32 = u32::MAX;

pub(super) struct Chords {
    pub cells: Vec<Cell>,
    /// Whether no other set costs less.
    pub exact: bool,
}

/// The best chords that `work_left` is enough to find.
pub(super) fn best_chords(steps: &[Step], work_left: &mut usize) -> Chords {
    let (mut layer, mut next, mut sieve) = (Layer::default(), Layer::default(), Sieve::default());
    // Each chord that some state took, with the entry of the chord before it.
    let mut chords: Vec<(Cell, u32)> = Vec::new();
    let (mut held_lones, mut exact) = (0, true);
    layer.push(0, 0, NO_CHORD, iter::empty());
    for step in steps {
        held_lones |= step.lones;
        decide(step, held_lones & step.retired, &layer, &mut next, &mut chords);
        held_lones &= !step.retired;
        std::mem::swap(&mut layer, &mut next);
        *work_left = work_left.saturating_sub(WORK_PER_STATE * layer.states.len() + sieve.sift(&mut layer));
        if *work_left == 0 && layer.states.len() > FOLLOWED_WITHOUT_WORK {
            // An asset saves a click about half of the time.
            layer.states.sort_by_key(|state| 2 * state.cost - count(state.assets));
            layer.states.truncate(FOLLOWED_WITHOUT_WORK);
            exact = false;
        }
    }
    let best = layer.states.iter().min_by_key(|state| state.cost).map_or(NO_CHORD, |state| state.last_chord);
    let taken = iter::successors(chords.get(best as usize), |&&(_, before)| chords.get(before as usize));
    Chords { cells: taken.map(|&(cell, _)| cell).collect(), exact }
}

/// Fills `next` with each state's two ways on: without the step's chord, and with it. This is the last chance to open
/// `last_lones` for free.
fn decide(step: &Step, last_lones: Bits, layer: &Layer, next: &mut Layer, chords: &mut Vec<(Cell, u32)>) {
    let reached = step.new_groups.iter().chain(step.new_links.iter().map(|(_, links)| links)).fold(0, |a, b| a | b);
    let (kept, joinable) = (!step.retired, !step.retired & !step.own);
    let mut groups = Vec::new();
    next.clear();
    for state in &layer.states {
        groups.clear();
        groups.extend(layer.groups(state).iter().map(|&group| with_new_links(group, step)));
        groups.extend(&step.new_groups);
        let assets = state.assets | reached;
        let cost = state.cost + count(last_lones & !assets);
        next.push(cost, assets & kept, state.last_chord, groups.iter().map(|group| group & joinable));

        // The chord costs a click, and so does the one group that replaces all those it joins.
        let (mut cost, mut joined) = (state.cost + 2 + count(step.mines & !assets), step.links);
        for group in groups.extract_if(.., |group| *group & step.own != 0) {
            (cost, joined) = (cost - 1, joined | group);
        }
        groups.push(joined);
        let assets = assets | step.mines | step.lones | step.links;
        cost += count(last_lones & !assets);
        next.push(cost, assets & kept, chords.len() as u32, groups.iter().map(|group| group & joinable));
        chords.push((step.cell, state.last_chord));
    }
}

fn with_new_links(group: Bits, step: &Step) -> Bits {
    step.new_links.iter().filter(|(spreaders, _)| group & spreaders != 0).fold(group, |group, (_, links)| group | links)
}

fn count(bits: Bits) -> i32 {
    bits.count_ones() as i32
}
