//! Puzzles by theme, by rating, or from a given board.

use std::iter;
use std::ops::RangeInclusive;

use oraksil_minesweeper::learn::{InvalidPuzzle, Puzzle, PuzzleBoard, Theme, Turn};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::candidate;
use super::solution::{self, Solution};

/// More cells than this are a chore to mark.
const MOST_ANSWERS: usize = 10;
/// A puzzle this close to the wanted rating ends the search, which otherwise keeps the closest of `CHOICES`.
const NEAR_ENOUGH: u16 = 60;
const CHOICES: usize = 6;
/// A theme is offered to players this far beyond its usual ratings, so that nobody gets one theme alone.
const REACH: u16 = 100;

/// A puzzle that needs `theme` and nothing harder. The same arguments give the same puzzle on every platform.
///
/// ```
/// use oraksil_minesweeper::learn::Theme;
///
/// let puzzle = oraksil_minesweeper_coach::puzzle(Theme::OneTwoOne, 2027);
/// assert!(puzzle.safe().count() >= 1 && puzzle.mines().count() >= 2);
/// ```
pub fn puzzle(theme: Theme, seed: u64) -> Puzzle {
    let mut rng = Pcg32::seed_from_u64(seed);
    loop {
        let Some(board) = candidate::deal(theme, &mut rng) else { continue };
        let board = board.turned(Turn::numbered(rng.random()));
        if let Some(solution) = Solution::teaching(theme, &board.position(), MOST_ANSWERS) {
            return solution.into_puzzle(board);
        }
    }
}

/// One of the puzzles of [`puzzle`] whose rating is near `rating`. Without a theme, it takes one that suits the rating.
pub fn puzzle_near(rating: u16, theme: Option<Theme>, seed: u64) -> Puzzle {
    let mut rng = Pcg32::seed_from_u64(seed);
    let theme = theme.unwrap_or_else(|| theme_for(rating, &mut rng));
    closest(rating, iter::repeat_with(|| puzzle(theme, rng.random())).take(CHOICES))
}

/// The puzzle that asks for everything certain on a board, such as one from a link.
///
/// # Errors
/// No cell is certainly safe.
pub fn pose(board: PuzzleBoard) -> Result<Puzzle, InvalidPuzzle> {
    let solution = Solution::of(&board.position()).ok_or(InvalidPuzzle::NothingSafe)?;
    Some(solution.into_puzzle(board)).filter(|puzzle| puzzle.safe().next().is_some()).ok_or(InvalidPuzzle::NothingSafe)
}

fn closest(rating: u16, puzzles: impl Iterator<Item = Puzzle>) -> Puzzle {
    let distance = |puzzle: &Puzzle| puzzle.rating.abs_diff(rating);
    let mut seen = Vec::new();
    for puzzle in puzzles {
        if distance(&puzzle) <= NEAR_ENOUGH {
            return puzzle;
        }
        seen.push(puzzle);
    }
    seen.into_iter().min_by_key(distance).expect("there is a choice")
}

fn theme_for(rating: u16, rng: &mut Pcg32) -> Theme {
    let rating = rating.clamp(*usual_ratings(Theme::OneNumber).start(), *usual_ratings(Theme::Count).end());
    let suits = |&theme: &Theme| {
        let usual = usual_ratings(theme);
        (usual.start() - REACH..=usual.end() + REACH).contains(&rating)
    };
    Theme::ALL.into_iter().filter(suits).choose(rng).expect("the themes cover every rating between them")
}

/// Where most of a theme's puzzles are rated.
fn usual_ratings(theme: Theme) -> RangeInclusive<u16> {
    let base = solution::base_rating(theme);
    match theme {
        Theme::OneOne | Theme::OneTwo | Theme::Chain => base + 120..=base + 250,
        Theme::Count => base + 350..=base + 700,
        _ => base + 200..=base + 400,
    }
}
