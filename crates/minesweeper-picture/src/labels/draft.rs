//! A reading in the making: a face for each group of symbols, and the ways to improve on that choice.

use oraksil_minesweeper::reading::{Face, unflooded};
use oraksil_minesweeper::{Cell, Size};
use oraksil_minesweeper_coach::numbers_fit;

use super::groups::{self, CLOSED, FACES, Group};
use super::rules;
use crate::cells::Appearance;

/// How much less like its drawing a symbol may be, for each broken rule that this mends.
const BROKEN_RULE: f32 = 0.06;
/// A second reading of a symbol that is within this of the first, and also fits the rules, puts it in doubt.
const CLOSE_CALL: f32 = 0.02;
/// A symbol less unlike its drawing than this was easy to recognise.
pub const CLEAR: f32 = 0.15;
/// A symbol this unlike its drawing is in doubt whatever the rules say.
pub const UNRECOGNISED: f32 = 0.22;

pub struct Draft {
    size: Size,
    pub groups: Vec<Group>,
    /// For each group, its place in [`FACES`].
    choices: Vec<usize>,
    pub faces: Vec<Face>,
}

impl Draft {
    pub fn by_looks(size: Size, cells: &[Appearance]) -> Option<Self> {
        let groups = groups::of(cells)?;
        let mut draft =
            Self { size, choices: vec![CLOSED; groups.len()], groups, faces: vec![Face::Closed; cells.len()] };
        draft.choose_by_looks();
        Some(draft)
    }

    /// Closed cells with a gloss or an ornament, which can pass for any symbol. They show themselves by filling
    /// a whole area, or by standing where no flags could.
    pub fn decorated_cells(&self) -> Option<&[Cell]> {
        const FEWEST_INLAND: usize = 3;
        let is_inland = |group: &Group, cell: Cell| {
            self.size.neighbours(cell).all(|other| group.cells.binary_search(&other).is_ok())
        };
        let is_decoration = |group: &&Group| {
            let is_a_field = group.cells.iter().filter(|&&cell| is_inland(group, cell)).count() >= FEWEST_INLAND;
            let is_no_flag = || self.overflagged_by(&group.cells) > (group.cells.len() / 4).max(4);
            is_a_field || (FACES[group.likeliest()].clue().is_none() && is_no_flag())
        };
        self.groups.iter().find(is_decoration).map(|group| &group.cells[..])
    }

    /// How many numbers would have too many flags around them, with flags on these cells alone.
    fn overflagged_by(&self, cells: &[Cell]) -> usize {
        let flags_around = |cell| self.size.neighbours(cell).filter(|other| cells.binary_search(other).is_ok()).count();
        let is_exceeded = |&cell: &Cell| self.faces[cell].clue().is_some_and(|mines| flags_around(cell) > mines.into());
        self.numbers().filter(is_exceeded).count()
    }

    fn choose(&mut self, group: usize, choice: usize) {
        self.choices[group] = choice;
        self.groups[group].cells.iter().for_each(|&cell| self.faces[cell] = FACES[choice]);
    }

    pub fn choose_by_looks(&mut self) {
        (0..self.groups.len()).for_each(|group| self.choose(group, self.groups[group].likeliest()));
    }

    /// Runs `judge` with one group read otherwise.
    fn supposing<T>(&mut self, group: usize, choice: usize, judge: impl Fn(&Self) -> T) -> T {
        let before = self.choices[group];
        self.choose(group, choice);
        let verdict = judge(self);
        self.choose(group, before);
        verdict
    }

    /// The other readings of each group that are less than `limit` worse than the chosen, and by how much.
    fn alternatives(&self, limit: f32) -> Vec<(usize, usize, f32)> {
        let pairs = (0..self.groups.len()).flat_map(|group| (0..FACES.len()).map(move |choice| (group, choice)));
        let worse_by = |(group, choice): (usize, usize)| {
            let unlikeness = &self.groups[group].unlikeness;
            (group, choice, unlikeness[choice] - unlikeness[self.choices[group]])
        };
        pairs.map(worse_by).filter(|&(group, choice, worse)| choice != self.choices[group] && worse < limit).collect()
    }

    /// The largest group of each digit is a better example of it than any drawing, for its shape and for its ink.
    pub fn learn_the_font(&mut self) {
        const OTHER_INK: f32 = 45.0;
        let likeliest: Vec<usize> = self.groups.iter().map(Group::likeliest).collect();
        for choice in (0..FACES.len()).filter(|&choice| FACES[choice].clue().is_some()) {
            let claim = |&index: &usize| self.groups[index].unlikeness[choice] / self.groups[index].cells.len() as f32;
            let claimants = (0..self.groups.len()).filter(|&index| likeliest[index] == choice);
            let Some(example) = claimants.min_by(|a, b| claim(a).total_cmp(&claim(b))) else { continue };
            let Group { shape, ink, .. } = &self.groups[example];
            let (shape, ink) = (shape.clone(), *ink);
            for (_, group) in self.groups.iter_mut().enumerate().filter(|&(index, _)| index != example) {
                let unlikeness = shape.difference(&group.shape) + 0.05 * (ink.distance(group.ink) / OTHER_INK).powi(2);
                group.unlikeness[choice] += (unlikeness - 0.08).clamp(-0.04, 0.05);
            }
        }
    }

    /// Rereads one group after another, for as long as that mends enough broken rules to be worth it.
    pub fn mend(&mut self) {
        const MOST_CHANGES: usize = 8;
        let faults =
            |draft: &Self| rules::broken(draft.size, &draft.faces).len() + unflooded(draft.size, &draft.faces).count();
        for _ in 0..MOST_CHANGES {
            let before = faults(self) as f32;
            let mut best = None;
            let mut best_gain = 0.0;
            for (group, choice, worse) in self.alternatives((before * BROKEN_RULE).min(0.15)) {
                let gain = (before - self.supposing(group, choice, faults) as f32) * BROKEN_RULE - worse;
                if gain > best_gain {
                    (best, best_gain) = (Some((group, choice)), gain);
                }
            }
            let Some((group, choice)) = best else { return };
            self.choose(group, choice);
        }
    }

    /// A faint mark is a closed cell's gloss if the program's flags are much bolder, or if a flag there makes no sense.
    pub fn dismiss_faint_flags(&mut self) {
        const FAINT: f32 = 50.0;
        let flags: Vec<usize> =
            (0..self.groups.len()).filter(|&group| FACES[self.choices[group]] == Face::Flag).collect();
        let boldest = flags.iter().map(|&group| self.groups[group].contrast).fold(0.0, f32::max);
        for group in flags {
            let (contrast, cells) = (self.groups[group].contrast, &self.groups[group].cells);
            let is_far_from_numbers =
                |&cell: &Cell| self.size.neighbours(cell).all(|other| self.faces[other].clue().is_none());
            if contrast < FAINT
                && (2.0 * contrast < boldest || cells.iter().any(is_far_from_numbers) || self.overflagged_by(cells) > 0)
            {
                self.choose(group, CLOSED);
            }
        }
    }

    /// Once the program's flag is known, anything else that lies on a closed cell is most likely the mouse pointer.
    pub fn dismiss_odd_flags(&mut self) {
        if self.cells_where(|face, unlikeness| face == Face::Flag && unlikeness < CLEAR / 2.0).next().is_none() {
            return;
        }
        for group in 0..self.groups.len() {
            let choice = self.choices[group];
            if FACES[choice] == Face::Flag && self.groups[group].unlikeness[choice] > UNRECOGNISED {
                self.choose(group, CLOSED);
            }
        }
    }

    pub fn fits(&self) -> bool {
        numbers_fit(self.size, self.faces.iter().map(|face| face.clue()).collect())
    }

    pub fn numbers(&self) -> impl Iterator<Item = Cell> {
        (0..self.faces.len()).filter(|&cell| matches!(self.faces[cell], Face::Open(1..)))
    }

    /// The symbols that pass a test of their face, and of how unlike it they look.
    pub fn cells_where(&self, test: impl Fn(Face, f32) -> bool) -> impl Iterator<Item = Cell> {
        let chosen = self.groups.iter().zip(&self.choices);
        let passing = chosen.filter(move |(group, choice)| test(FACES[**choice], group.unlikeness[**choice]));
        passing.flat_map(|(group, _)| group.cells.iter().copied())
    }

    /// The digits that are much less like their drawings than most on this board are.
    pub fn odd_digits(&self) -> impl Iterator<Item = Cell> {
        let digits = self.groups.iter().zip(&self.choices).filter(|(_, choice)| FACES[**choice].clue().is_some());
        let usual = digits.take(3).map(|(group, &choice)| group.unlikeness[choice]).fold(0.0, f32::max);
        self.cells_where(move |face, unlikeness| face.clue().is_some() && unlikeness > usual + 0.08)
    }

    /// The cells that could as well be read otherwise. Where the reading does not fit, any change that fits counts.
    pub fn close_calls(&mut self, fits: bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (group, choice, worse) in self.alternatives(if fits { CLOSE_CALL } else { BROKEN_RULE }) {
            let is_possible = |draft: &Self| unflooded(draft.size, &draft.faces).next().is_none() && draft.fits();
            let was_overruled = worse < -CLOSE_CALL;
            if was_overruled || self.supposing(group, choice, is_possible) {
                cells.extend(&self.groups[group].cells);
            }
        }
        cells
    }

    /// Sure cells with one face look alike. Doubtful ones look only like the doubtful of their own group.
    pub fn looks(&self, doubtful: &[Cell]) -> Vec<u32> {
        let mut looks: Vec<u32> = self.faces.iter().map(|face| face.symbol().into()).collect();
        let mut group_of = vec![0; looks.len()];
        for (group, number) in self.groups.iter().zip(1..) {
            group.cells.iter().for_each(|&cell| group_of[cell] = number);
        }
        doubtful.iter().for_each(|&cell| looks[cell] += (group_of[cell] + 1) << 8);
        looks
    }
}
