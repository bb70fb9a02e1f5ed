//! What the rest of the sweep needs to know of the decisions so far.

use super::plan::Bits;

#[derive(Clone, Copy)]
pub(super) struct State {
    /// The clicks so far, with one for each group. A chord that joins groups earns theirs back.
    pub cost: i32,
    /// The mines that are flagged, and the cells that are opened. Each can save a later click, and never costs one.
    pub assets: Bits,
    /// The latest entry in the sweep's list of chords.
    pub last_chord: u32,
    first_group: u32,
    groups: u32,
}

/// The states after one step.
#[derive(Default)]
pub(super) struct Layer {
    pub states: Vec<State>,
    /// The groups of all states, end to end. A group is the set of undecided candidates that could join it.
    groups: Vec<Bits>,
}

impl Layer {
    pub fn clear(&mut self) {
        self.states.clear();
        self.groups.clear();
    }

    /// Adds a state. A group that nothing can join any more is forgotten.
    pub fn push(&mut self, cost: i32, assets: Bits, last_chord: u32, groups: impl Iterator<Item = Bits>) {
        let first_group = self.groups.len() as u32;
        groups.filter(|&group| group != 0).for_each(|group| self.groups.push(group));
        self.states.push(State {
            cost,
            assets,
            last_chord,
            first_group,
            groups: self.groups.len() as u32 - first_group,
        });
    }

    pub fn groups(&self, state: &State) -> &[Bits] {
        &self.groups[state.first_group as usize..][..state.groups as usize]
    }

    /// Whether `state` ends with no more clicks than `rival`, whatever is decided later.
    ///
    /// Its lead must pay for each asset that it lacks, and for each link that its groups need in order to stand in for
    /// the rival's. Several of its groups may stand in for one, since it has paid a click for each of them.
    pub fn beats(&self, state: &State, rival: &State) -> bool {
        let lacking = rival.assets & !state.assets;
        let mut lead = rival.cost - state.cost - lacking.count_ones() as i32;
        let own = self.groups(state);
        let (mut taken, mut paid) = (0_u128, 0);
        for &group in self.groups(rival) {
            if lead < 0 {
                return false;
            }
            // A lacking asset pays for one link to its cell, and not for a second.
            if group & paid != 0 {
                lead -= (group & paid).count_ones() as i32;
            }
            paid |= group & lacking;
            let mut needed = group & !lacking;
            if needed == 0 {
                continue;
            }
            if let Some(whole) = (0..own.len()).find(|&index| needed & !own[index] == 0 && taken >> index & 1 == 0) {
                taken |= 1 << whole;
                continue;
            }
            let taken_before = taken;
            for (index, &part) in own.iter().enumerate() {
                if needed & part != 0 && taken >> index & 1 == 0 {
                    (needed, taken) = (needed & !part, taken | 1 << index);
                }
            }
            for (index, &part) in own.iter().enumerate() {
                if needed & part != 0 && taken_before >> index & 1 == 1 {
                    (needed, lead) = (needed & !part, lead - 1);
                }
            }
        }
        lead >= 0
    }
}
