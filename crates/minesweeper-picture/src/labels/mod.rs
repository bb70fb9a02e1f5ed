//! Naming the cells: by their looks first, and by the rules of the game where looks leave a choice.

mod draft;
mod groups;
mod plain;
mod rules;

use std::collections::BTreeSet;

use oraksil_minesweeper::reading::{Face, standard_total, unflooded};
use oraksil_minesweeper::{Cell, Size};

use crate::cells::{Appearance, Surface};
use draft::{CLEAR, Draft, UNRECOGNISED};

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
    draft.dismiss_faint_flags();
    draft.dismiss_odd_flags();
    let mut doubtful = kinds.misfits(cells, &draft.faces, open);

    let numbers = draft.numbers().count();
    let clear_numbers = draft.cells_where(|face, unlikeness| face.clue().is_some() && unlikeness < CLEAR).count();
    let mut strangers: Vec<Cell> = draft.cells_where(|_, unlikeness| unlikeness > UNRECOGNISED).collect();
    strangers.extend(kinds.strangers(cells, open).chain(plain::outsiders(size, cells)));
    tiny_sort::stable::sort(&mut strangers);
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
    tiny_sort::stable::sort(&mut doubtful);
    doubtful.dedup();
    let looks = draft.looks(&doubtful);
    let questions: BTreeSet<u32> = doubtful.iter().map(|&cell| looks[cell]).collect();
    // Odd flags and the mines of a lost game can be many, but they are closed cells whatever they look like.
    let is_weighty = |&&cell: &&Cell| cells[cell].symbol.is_none() || draft.faces[cell].clue().is_some();
    let is_correctable = questions.len() <= MOST_QUESTIONS && doubtful.iter().filter(is_weighty).count() <= MOST_DOUBTS;
    let is_legible = is_correctable && 8 * broken.len() <= numbers.max(8) && (fits || !doubtful.is_empty());
    Some(Labels { faces: draft.faces, looks, doubtful, broken, strangers, clear_numbers, is_board, is_legible })
}
