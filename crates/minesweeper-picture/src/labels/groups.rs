//! Symbols that look alike, and what each group of them might be.

use std::cell::LazyCell;

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::reading::Face;

use super::plain::Kinds;
use crate::cells::{Appearance, Figure, Shape, Surface, Symbol, figures};
use crate::pixels::Colour;

/// Symbols in one ink whose shapes differ by less than this are the same symbol.
const SAME_SHAPE: f32 = 0.012;
/// So are those that differ by less than this, if they are most like the same drawing. A 6 and an 8 can be as close.
const SIMILAR_SHAPE: f32 = 0.06;
const SAME_INK: f32 = 40.0;
/// More kinds of symbol than this are not a board's.
const MOST_GROUPS: usize = 150;

/// The faces that a symbol can stand for. A question mark or a revealed mine is a closed cell.
pub const FACES: [Face; 10] = {
    use Face::{Closed, Flag, Open};
    [Closed, Open(1), Open(2), Open(3), Open(4), Open(5), Open(6), Open(7), Open(8), Flag]
};

pub const CLOSED: usize = 0;
const FLAG: usize = FACES.len() - 1;

pub struct Group {
    pub cells: Vec<Cell>,
    pub shape: Shape,
    pub ink: Colour,
    pub contrast: f32,
    surface: Surface,
    /// How unlike the drawings of each of [`FACES`] the symbol is.
    pub unlikeness: [f32; FACES.len()],
}

impl Group {
    /// Counts against a digit on a closed cell's surface, and against a flag on an open cell's.
    pub fn weigh_surface(&mut self, kinds: Kinds, open: Surface) {
        const WEIGHT: f32 = 0.2;
        let Some(closed) = kinds.closed else { return };
        let (to_closed, to_open) = (self.surface.distance(&closed), self.surface.distance(&open));
        let closedness = (to_open - to_closed) / (to_open + to_closed).max(f32::EPSILON);
        for (face, unlikeness) in FACES.iter().zip(&mut self.unlikeness) {
            // Some programs colour the cell of each number, so an odd surface says less than a closed one.
            *unlikeness += WEIGHT
                * match face {
                    Face::Open(_) => closedness.max(0.0),
                    Face::Flag => -closedness / 2.0,
                    Face::Closed => 0.0,
                };
        }
    }

    /// Whether its shape alone shows it to be no flag. The classic flag has the outline of a 1.
    pub fn is_plainly_a_digit(&self) -> bool {
        let likeliest = self.likeliest();
        FACES[likeliest].clue().is_some() && 2.0 * self.unlikeness[likeliest] < self.unlikeness[FLAG]
    }

    /// The place in [`FACES`] of what it looks most like.
    pub fn likeliest(&self) -> usize {
        least(&self.unlikeness)
    }
}

fn least(unlikeness: &[f32; FACES.len()]) -> usize {
    (0..FACES.len()).min_by(|&a, &b| unlikeness[a].total_cmp(&unlikeness[b])).unwrap_or_default()
}

/// The groups, largest first, unless there are too many for a board.
pub fn of(cells: &[Appearance]) -> Option<Vec<Group>> {
    let mut gathered: Vec<(&Symbol, usize, Vec<Cell>)> = Vec::new();
    for (cell, symbol) in cells.iter().enumerate().filter_map(|(cell, it)| Some((cell, it.symbol.as_ref()?))) {
        let likeliest = LazyCell::new(|| least(&unlikeness(&symbol.shape)));
        let alike = gathered.iter_mut().find(|(example, its_likeliest, _)| {
            example.ink.distance(symbol.ink) < SAME_INK && {
                let difference = example.shape.difference(&symbol.shape);
                difference < SAME_SHAPE || (difference < SIMILAR_SHAPE && *likeliest == *its_likeliest)
            }
        });
        match alike {
            Some((.., members)) => members.push(cell),
            None => gathered.push((symbol, *likeliest, vec![cell])),
        }
        if gathered.len() > MOST_GROUPS {
            return None;
        }
    }
    tiny_sort::stable::sort_by_key(&mut gathered, |(.., members)| std::cmp::Reverse(members.len()));
    let group = |(example, _, members): (&Symbol, usize, Vec<Cell>)| {
        let shape = Shape::mean(members.iter().filter_map(|&cell| Some(&cells[cell].symbol.as_ref()?.shape)));
        let surface = Surface::mean(members.iter().map(|&cell| &cells[cell].surface)).unwrap_or_default();
        Group {
            unlikeness: unlikeness(&shape),
            shape,
            ink: example.ink,
            contrast: example.contrast,
            surface,
            cells: members,
        }
    };
    Some(gathered.into_iter().map(group).collect())
}

fn unlikeness(shape: &Shape) -> [f32; FACES.len()] {
    // Question marks and mines are rare in a game that someone asks about.
    const RARITY: f32 = 0.1;
    let mut least = [1.0_f32; FACES.len()];
    for (figure, drawn) in figures() {
        let (place, handicap) = match figure {
            Figure::Digit(digit) => (usize::from(*digit), 0.0),
            Figure::Flag => (FLAG, 0.0),
            Figure::QuestionMark | Figure::Mine => (CLOSED, RARITY),
        };
        least[place] = least[place].min(shape.difference(drawn) + handicap);
    }
    least
}
