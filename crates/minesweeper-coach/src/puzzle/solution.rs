//! All that is certain on a board and why, and from that how hard it is.

use oraksil_minesweeper::advice::{Finding, Proof, Reason};
use oraksil_minesweeper::learn::{Puzzle, PuzzleBoard, Task, Theme};
use oraksil_minesweeper::{Cell, Position};

use crate::hint::prove;
use crate::{Odds, odds};

/// What a rating gains for each cell to be marked, and for each number in the longest argument.
const POINTS_PER_ANSWER: usize = 25;
const POINTS_PER_NUMBER: usize = 45;

pub(super) const fn base_rating(theme: Theme) -> u16 {
    match theme {
        Theme::OneNumber => 300,
        Theme::OneOne => 550,
        Theme::OneTwoOne => 600,
        Theme::OneTwoTwoOne => 650,
        Theme::OneTwo => 800,
        Theme::Reduction => 950,
        Theme::Chain => 1200,
        Theme::Count => 1250,
    }
}

/// The simplest proof of each certain cell, easiest first. There is at least one.
pub(super) struct Solution(Vec<Proof>);

impl Solution {
    pub fn of(position: &Position) -> Option<Self> {
        let odds = odds(position).ok()?;
        Self::proving(certain(&odds), position, &odds, Theme::Count)
    }

    /// The solution, if the simplest way to a safe cell is a plain case of `theme`, and no cell needs more.
    pub fn teaching(theme: Theme, position: &Position, most_answers: usize) -> Option<Self> {
        let odds = odds(position).ok()?;
        if odds.safe_cells().next().is_none() || certain(&odds).count() > most_answers {
            return None;
        }
        let first = prove(position, Some(&odds), |_, finding| finding == Finding::Safe)?;
        is_plain_case(theme, &first, position).then(|| Self::proving(certain(&odds), position, &odds, theme))?
    }

    /// `None` if there are no cells, or one of them needs harder reasoning than `hardest`.
    pub fn proving(
        cells: impl Iterator<Item = Cell>,
        position: &Position,
        odds: &Odds,
        hardest: Theme,
    ) -> Option<Self> {
        let proof_of = |cell| prove(position, Some(odds), |other, _| other == cell);
        let proofs = cells.map(|cell| proof_of(cell).filter(|proof| Theme::of(proof.reason) <= hardest));
        let mut proofs: Vec<Proof> = proofs.collect::<Option<_>>()?;
        tiny_sort::stable::sort_by_key(&mut proofs, |proof| (Theme::of(proof.reason), numbers_in(proof)));
        (!proofs.is_empty()).then_some(Self(proofs))
    }

    pub fn into_puzzle(self, board: PuzzleBoard) -> Puzzle {
        let theme = self.0.last().map_or(Theme::OneNumber, |hardest| Theme::of(hardest.reason));
        let longest = self.0.iter().map(numbers_in).max().unwrap_or_default();
        let points = POINTS_PER_ANSWER * self.0.len() + POINTS_PER_NUMBER * longest;
        let rating = base_rating(theme).saturating_add(points.try_into().unwrap_or(u16::MAX));
        let asked: Vec<Cell> = self.0.iter().map(|proof| proof.cell).collect();
        let mut certain = asked.clone();
        tiny_sort::stable::sort(&mut certain);
        Puzzle { board, task: Task::Settle, theme, rating, certain, asked, flags: Vec::new(), clues: Vec::new() }
    }
}

pub(super) fn certain(odds: &Odds) -> impl Iterator<Item = Cell> {
    (0..odds.probabilities().len()).filter(|&cell| odds.finding(cell).is_some())
}

fn numbers_in(proof: &Proof) -> usize {
    proof.clues.len() + proof.support.len()
}

/// Whether a proof is of `theme` as its lesson shows it: a pattern's numbers stand in a line, and read as its name.
fn is_plain_case(theme: Theme, proof: &Proof, position: &Position) -> bool {
    let is_plain = match proof.reason {
        Reason::TwoClues { pattern: None, .. } => false,
        Reason::TwoClues { .. } if theme != Theme::Reduction => {
            let name = theme.name().split('-').map(|number| number.parse().ok());
            proof.clues.iter().zip(name).all(|(&clue, number)| position.clue(clue) == number)
        }
        _ => true,
    };
    is_plain && Theme::of(proof.reason) == theme
}
