//! The candidates as steps on bit sets. Whatever is half decided holds one of 64 bits, and then gives it back.

use std::collections::hash_map::Entry;

use oraksil_minesweeper::Cell;
use rustc_hash::FxHashMap;

use super::candidates::Candidate;

/// Mines, lone cells, undecided candidates and groups of spreaders.
pub(super) type Bits = u64;

/// The decision on one candidate.
pub(super) struct Step {
    pub cell: Cell,
    pub own: Bits,
    pub mines: Bits,
    pub lones: Bits,
    /// The neighbours that are decided later.
    pub links: Bits,
    /// The groups of spreaders that first matter now, each with the candidates that it reaches.
    pub new_groups: Vec<Bits>,
    /// A group of spreaders that mattered before, and the candidates that it reaches and that first matter now.
    pub new_links: Vec<(Bits, Bits)>,
    /// What no later step speaks of.
    pub retired: Bits,
}

impl Step {
    /// Links each group of spreaders that holds a bit to the `waiting` candidates beside it, where either is `fresh`.
    fn link_groups(&mut self, waiting: &[(&Candidate, Bits)], fresh: Bits, bit_of: impl Fn(usize) -> Option<Bits>) {
        let mut groups: Vec<usize> = waiting.iter().flat_map(|(other, _)| other.groups.iter().copied()).collect();
        groups.sort_unstable();
        groups.dedup();
        for group in groups {
            let Some(bit) = bit_of(group) else { continue };
            let beside = waiting.iter().filter(|(other, _)| other.groups.contains(&group));
            let reached: Bits = beside.map(|&(_, bit)| bit).sum();
            if bit & fresh != 0 {
                self.new_groups.push(bit | reached);
            } else if reached & fresh != 0 {
                self.new_links.push((bit, reached & fresh));
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Thing {
    Cell(Cell),
    Group(usize),
}

/// The steps that decide `candidates` in order, or `None` if at some point the bits run out.
pub(super) fn steps(candidates: &[Candidate]) -> Option<Vec<Step>> {
    let place: FxHashMap<Cell, usize> = candidates.iter().map(|candidate| candidate.cell).zip(0..).collect();
    let later =
        |at: usize| candidates[at].neighbours.iter().copied().filter(|cell| place[cell] > at).collect::<Vec<_>>();
    let things = |at: usize| {
        let Candidate { cell, mines, lones, groups, .. } = &candidates[at];
        let cells = mines.iter().chain(lones).chain([cell]).copied().chain(later(at));
        cells.map(Thing::Cell).chain(groups.iter().map(|&group| Thing::Group(group)))
    };
    let last_use: FxHashMap<Thing, usize> =
        (0..candidates.len()).flat_map(|at| things(at).map(move |thing| (thing, at))).collect();

    let (mut held, mut free) = (FxHashMap::<Thing, Bits>::default(), Bits::MAX);
    // The undecided candidates that hold a bit.
    let mut waiting: Vec<(&Candidate, Bits)> = Vec::new();
    let mut steps = Vec::with_capacity(candidates.len());
    for (at, candidate) in candidates.iter().enumerate() {
        let (mut fresh, mut retired) = (0, 0);
        for thing in things(at) {
            if let Entry::Vacant(entry) = held.entry(thing) {
                let bit = Bits::checked_shl(1, free.trailing_zeros())?;
                entry.insert(bit);
                (free, fresh) = (free - bit, fresh | bit);
                if let Thing::Cell(cell) = thing {
                    waiting.extend(place.get(&cell).map(|&at| (&candidates[at], bit)));
                }
            }
            retired |= if last_use[&thing] == at { held[&thing] } else { 0 };
        }
        let bits = |cells: &[Cell]| cells.iter().map(|&cell| held[&Thing::Cell(cell)]).sum();
        let mut step = Step {
            cell: candidate.cell,
            own: bits(&[candidate.cell]),
            mines: bits(&candidate.mines),
            lones: bits(&candidate.lones),
            links: bits(&later(at)),
            new_groups: Vec::new(),
            new_links: Vec::new(),
            retired,
        };
        step.link_groups(&waiting, fresh, |group| held.get(&Thing::Group(group)).copied());
        waiting.retain(|(other, _)| other.cell != candidate.cell);
        free |= retired;
        steps.push(step);
    }
    Some(steps)
}
