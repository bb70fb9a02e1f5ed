//! A counted board spread out cell by cell, for judging positions and picking guesses worth a look.

use crate::odds::Counter;
use crate::odds::board::{Board, MINE, Spot, UNKNOWN};

#[derive(Default)]
pub struct Chart {
    pub stride: usize,
    /// The chance of a mine where that is in doubt, and otherwise 0.
    pub doubt: Vec<f32>,
    /// The chance that a spot will never show a number: 1 on mines and on the border.
    pub mute: Vec<f32>,
    /// The cells in doubt that touch a clue.
    pub frontier: Vec<Spot>,
    /// The closed cells that are certainly safe.
    safe: Vec<Spot>,
    /// How many cells in doubt touch no clue, and the chance of a mine in each.
    pub untouched: usize,
    pub untouched_risk: f32,
    /// The chance that so many untouched cells are all safe.
    untouched_clear: [f32; 10],
}

/// What opening a cell may bring, as if its neighbours were independent.
pub struct Prospect {
    pub risk: f32,
    /// Its neighbours in doubt, and those of them that touch no clue.
    pub neighbours: f32,
    pub untouched: f32,
    /// The chance that it and all of them are safe.
    pub all_clear: f32,
    /// The chance that it shows the lowest number it can, and so frees its untouched neighbours.
    pub release: f32,
    /// The fraction in the number of mines expected on it and on its frontier neighbours.
    pub excess: f32,
    /// Whether its number seems known already. The mines expected on and around it are then a whole number, which
    /// is seldom so otherwise.
    pub dead: bool,
}

impl Chart {
    pub fn draw(&mut self, board: &Board, counter: &Counter) {
        let stride = board.stride();
        let risk = narrow(counter.untouched());
        let doubt = if risk < 1.0 { risk } else { 0.0 };
        self.stride = stride;
        self.untouched_risk = risk;
        self.untouched = if doubt > 0.0 { board.unknown_count() - counter.frontier().cells } else { 0 };

        let mut clear = 1.0;
        self.untouched_clear.fill_with(|| {
            let before = clear;
            clear *= 1.0 - risk;
            before
        });

        let lit = |flags: u8, flag: u8| f32::from(flags & flag) / f32::from(flag);
        self.doubt.clear();
        self.doubt.extend(board.spots().iter().map(|&flags| lit(flags, UNKNOWN) * doubt));
        self.mute.clear();
        self.mute.extend(board.spots().iter().map(|&flags| lit(flags, UNKNOWN) * risk + lit(flags, MINE)));
        let last_row = self.mute.len() - stride;
        self.mute[..stride].fill(1.0);
        self.mute[last_row..].fill(1.0);
        (stride..=last_row).step_by(stride).for_each(|start| self.mute[start - 1..=start].fill(1.0));

        self.frontier.clear();
        self.safe.clear();
        self.safe.extend_from_slice(board.safe());
        if risk == 0.0 && board.unknown_count() > counter.frontier().cells {
            self.safe.extend(board.untouched());
        }
        for (group, chance) in counter.groups() {
            let chance = narrow(chance);
            for spot in group.spots(board) {
                self.mute[spot] = chance;
                self.doubt[spot] = if chance < 1.0 { chance } else { 0.0 };
                if chance == 0.0 {
                    self.safe.push(spot);
                } else if chance < 1.0 {
                    self.frontier.push(spot);
                }
            }
        }
    }

    pub fn is_solved(&self) -> bool {
        self.frontier.is_empty() && self.untouched == 0
    }

    /// The risk of a guess away from the frontier, or of a coin flip if there is nowhere else.
    pub fn fallback_risk(&self) -> f32 {
        if self.untouched > 0 { self.untouched_risk } else { 0.5 }
    }

    /// The safe cells whose numbers are still unknown.
    pub fn telling(&self) -> impl Iterator<Item = (Spot, Prospect)> {
        self.safe.iter().map(|&spot| (spot, self.prospect(spot))).filter(|(_, prospect)| !prospect.dead)
    }

    #[inline]
    pub fn prospect(&self, spot: Spot) -> Prospect {
        let (mut mines, mut all_clear, mut neighbours, mut untouched) = (0.0, 1.0, 0, 0);
        for start in [spot - self.stride - 1, spot - 1, spot + self.stride - 1] {
            let &[left, middle, right] = &self.doubt[start..start + 3] else { unreachable!() };
            mines += left + middle + right;
            all_clear *= (1.0 - left) * (1.0 - middle) * (1.0 - right);
            for doubt in [left, middle, right] {
                neighbours += i32::from(doubt > 0.0);
                untouched += i32::from(doubt == self.untouched_risk);
            }
        }
        let risk = self.doubt[spot];
        let untouched = if self.untouched > 0 { untouched } else { 0 };
        // If the frontier cells hold one of two neighbouring totals, the fraction is the chance of the higher.
        let on_frontier = mines - untouched as f32 * self.untouched_risk + 1e-5;
        let excess = on_frontier - on_frontier as i32 as f32;
        let release = (1.0 - excess) * self.untouched_clear[untouched as usize];
        let untouched = untouched - i32::from(self.untouched > 0 && risk == self.untouched_risk);
        Prospect {
            risk,
            neighbours: (neighbours - i32::from(risk > 0.0)) as f32,
            untouched: untouched as f32,
            all_clear,
            release,
            excess,
            dead: untouched == 0 && (excess < 2e-5 || neighbours == 1 && risk > 0.0),
        }
    }
}

/// Single precision, in which a doubt stays a doubt.
fn narrow(chance: f64) -> f32 {
    if chance == 0.0 || chance == 1.0 { chance as f32 } else { (chance as f32).clamp(1e-4, 1.0 - 1e-4) }
}
