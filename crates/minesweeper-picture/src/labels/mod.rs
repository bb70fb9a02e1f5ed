//! Naming the cells: by their looks first, and by the rules of the game where looks leave a choice.

mod groups;
mod plain;
mod rules;

use std::collections::BTreeSet;

use oraksil_minesweeper::reading::{Face, standard_total, unflooded};
use oraksil_minesweeper::{Cell, Size};
use oraksil_minesweeper_coach::numbers_fit;

use crate::cells::{Appearance, Surface};
use groups::{CLOSED, FACES, Group};

/// How much less like its drawing a symbol may be, for each broken rule that this mends.
const BROKEN_RULE: f32 = 0.06;
/// A second reading of a symbol that is within this of the first, and also fits the rules, puts it in doubt.
const CLOSE_CALL: f32 = 0.02;
/// A symbol less unlike its drawing than this was easy to recognise.
const CLEAR: f32 = 0.15;
/// A symbol this unlike its drawing is in doubt whatever the rules say.
const UNRECOGNISED: f32 = 0.22;
/// A reading with more looks or more cells in doubt than these is likely to be wrong elsewhere too.
const MOST_QUESTIONS: usize = 7;
const MOST_DOUBTS: usize = 20;

pub struct Labels {
    pub faces: Vec<Face>,
    pub looks: Vec<u32>,
    pub doubtful: Vec<Cell>,
    /// The numbers that cannot be right.
    pub broken: Vec<Cell>,
    /// The cells that look like nothing on a board.
    pub strangers: Vec<Cell>,
    /// How many digits were easy to recognise.
    pub clear_numbers: usize,
    pub is_board: bool,
    /// Whether few enough cells are wrong for a person to put them right.
    pub is_legible: bool,
}

impl Labels {
    /// Whether no other grid need be tried.
    pub fn is_convincing(&self) -> bool {
        self.is_legible && self.clear_numbers >= 6 + 2 * self.doubtful.len()
    }
}

/// A reading in the making.
struct Draft {
    size: Size,
    groups: Vec<Group>,
    /// For each group, its place in [`FACES`].
    choices: Vec<usize>,
    faces: Vec<Face>,
}

/// Gives up on cells that are too various to be a board's.
pub fn label(size: Size, mut cells: Vec<Appearance>) -> Option<Labels> {
    let mut draft = Draft::by_looks(size, &cells)?;
    while let Some(decorated) = draft.decorated_cells() {
        decorated.iter().for_each(|&cell| cells[cell].symbol = None);
        draft = Draft::by_looks(size, &cells)?;
    }
    let cells = &cells[..];
    let digits = draft.groups.iter().filter(|group| group.is_plainly_a_digit()).flat_map(|group| &group.cells);
    let open = Surface::mean(digits.map(|&cell| &cells[cell].surface));
    let kinds = plain::settle(size, cells, open, &mut draft.faces);
    if let Some(open) = open {
        draft.groups.iter_mut().for_each(|group| group.weigh_surface(kinds, open));
    }
    draft.learn_the_font();
    draft.choose_by_looks();
    let kinds = plain::settle(size, cells, open, &mut draft.faces);
    draft.mend();
    draft.dismiss_odd_flags();
    let mut doubtful = kinds.misfits(cells, &draft.faces, open);

    let numbers = draft.numbers().count();
    let clear_numbers = draft.cells_where(|face, unlikeness| face.clue().is_some() && unlikeness < CLEAR).count();
    let mut strangers: Vec<Cell> = draft.cells_where(|_, unlikeness| unlikeness > UNRECOGNISED).collect();
    strangers.extend(kinds.strangers(cells, open).chain(plain::outsiders(size, cells)));
    strangers.sort_unstable();
    strangers.dedup();
    // In a table or a Sudoku, the empty cells look like those with numbers.
    let looks_closed = kinds.closed.zip(open).is_none_or(|(closed, open)| closed.distance(&open) > 8.0);
    let is_untouched = draft.groups.is_empty() && strangers.is_empty() && standard_total(size).is_some();
    // A few squares with a digit or two can be found in almost any picture.
    let is_enough = size.area() >= 64 || clear_numbers >= 4;
    let is_board = looks_closed && is_enough && (is_untouched || 2 * clear_numbers > numbers + strangers.len());

    let broken = rules::broken(size, &draft.faces);
    let fits = broken.is_empty() && draft.fits();
    doubtful.extend(broken.iter().chain(&strangers).copied().chain(unflooded(size, &draft.faces)));
    if is_board {
        doubtful.extend(draft.close_calls(fits).into_iter().chain(draft.odd_digits()));
    }
    doubtful.sort_unstable();
    doubtful.dedup();
    let looks = draft.looks(&doubtful);
    let questions: BTreeSet<u32> = doubtful.iter().map(|&cell| looks[cell]).collect();
    // Odd flags and the mines of a lost game can be many, but they are closed cells whatever they look like.
    let is_weighty = |&&cell: &&Cell| cells[cell].symbol.is_none() || draft.faces[cell].clue().is_some();
    let is_correctable = questions.len() <= MOST_QUESTIONS && doubtful.iter().filter(is_weighty).count() <= MOST_DOUBTS;
    let is_legible = is_correctable && 8 * broken.len() <= numbers.max(8) && (fits || !doubtful.is_empty());
    Some(Labels { faces: draft.faces, looks, doubtful, broken, strangers, clear_numbers, is_board, is_legible })
}

impl Draft {
    fn by_looks(size: Size, cells: &[Appearance]) -> Option<Self> {
        let groups = groups::of(cells)?;
        let mut draft =
            Self { size, choices: vec![CLOSED; groups.len()], groups, faces: vec![Face::Closed; cells.len()] };
        draft.choose_by_looks();
        Some(draft)
    }

    /// Closed cells with a gloss or an ornament, which can pass for any symbol. They show themselves by filling
    /// a whole area, or by standing where no flags could.
    fn decorated_cells(&self) -> Option<&[Cell]> {
        const FEWEST_INLAND: usize = 3;
        let is_inland = |group: &Group, cell: Cell| {
            self.size.neighbours(cell).all(|other| group.cells.binary_search(&other).is_ok())
        };
        let is_decoration = |group: &&Group| {
            let is_a_field = group.cells.iter().filter(|&&cell| is_inland(group, cell)).count() >= FEWEST_INLAND;
            is_a_field || (FACES[group.likeliest()].clue().is_none() && self.overflags(&group.cells))
        };
        self.groups.iter().find(is_decoration).map(|group| &group.cells[..])
    }

    /// Whether flags on these cells alone would be wrong more often than any player's are.
    fn overflags(&self, cells: &[Cell]) -> bool {
        let flags_around = |cell| self.size.neighbours(cell).filter(|other| cells.binary_search(other).is_ok()).count();
        let is_exceeded = |&cell: &Cell| self.faces[cell].clue().is_some_and(|mines| flags_around(cell) > mines.into());
        self.numbers().filter(is_exceeded).count() > (cells.len() / 4).max(4)
    }

    fn choose(&mut self, group: usize, choice: usize) {
        self.choices[group] = choice;
        self.groups[group].cells.iter().for_each(|&cell| self.faces[cell] = FACES[choice]);
    }

    fn choose_by_looks(&mut self) {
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
    fn learn_the_font(&mut self) {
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
    fn mend(&mut self) {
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

    /// Once the program's flag is known, anything else that lies on a closed cell is most likely the mouse pointer.
    fn dismiss_odd_flags(&mut self) {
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

    fn fits(&self) -> bool {
        numbers_fit(self.size, self.faces.iter().map(|face| face.clue()).collect())
    }

    fn numbers(&self) -> impl Iterator<Item = Cell> {
        (0..self.faces.len()).filter(|&cell| matches!(self.faces[cell], Face::Open(1..)))
    }

    /// The symbols that pass a test of their face, and of how unlike it they look.
    fn cells_where(&self, test: impl Fn(Face, f32) -> bool) -> impl Iterator<Item = Cell> {
        let chosen = self.groups.iter().zip(&self.choices);
        let passing = chosen.filter(move |(group, choice)| test(FACES[**choice], group.unlikeness[**choice]));
        passing.flat_map(|(group, _)| group.cells.iter().copied())
    }

    /// The digits that are much less like their drawings than most on this board are.
    fn odd_digits(&self) -> impl Iterator<Item = Cell> {
        let digits = self.groups.iter().zip(&self.choices).filter(|(_, choice)| FACES[**choice].clue().is_some());
        let usual = digits.take(3).map(|(group, &choice)| group.unlikeness[choice]).fold(0.0, f32::max);
        self.cells_where(move |face, unlikeness| face.clue().is_some() && unlikeness > usual + 0.08)
    }

    /// The cells that could as well be read otherwise. Where the reading does not fit, any change that fits counts.
    fn close_calls(&mut self, fits: bool) -> Vec<Cell> {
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
    fn looks(&self, doubtful: &[Cell]) -> Vec<u32> {
        let mut looks: Vec<u32> = self.faces.iter().map(|face| face.symbol().into()).collect();
        let mut group_of = vec![0; looks.len()];
        for (group, number) in self.groups.iter().zip(1..) {
            group.cells.iter().for_each(|&cell| group_of[cell] = number);
        }
        doubtful.iter().for_each(|&cell| looks[cell] += (group_of[cell] + 1) << 8);
        looks
    }
}
