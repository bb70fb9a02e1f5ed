//! No-guess boards that need a given kind of reasoning, and nothing harder.

use oraksil_minesweeper::advice::NoGuessError;
use oraksil_minesweeper::{Cell, Grade, Layout, Size};

use super::deal::is_sparse;
use super::dice::Dice;
use super::draft::Draft;
use super::repair::repair;
use super::trial::Trial;

/// The cells played in each of the two searches before it gives up: well under a second.
const WORK_LIMIT: usize = 3_000_000;
/// Even the smallest board costs about this much to set up and count.
const LEAST_WORK: usize = 100;
/// How often a board that has shown a chain is mended before it is given up.
const MENDS: usize = 16;
/// The walk moves one more mine at a time for every so many, since each move costs a whole game.
const MINES_FOR_A_MOVE: usize = 400;

/// Deals a board as [`deal_no_guess`](crate::deal_no_guess) does, on which the hardest reasoning needed is `grade`.
///
/// # Errors
/// As for `deal_no_guess`, or no board of that grade was found within a fixed effort.
pub fn deal_graded(size: Size, mines: usize, start: Cell, grade: Grade, seed: u64) -> Result<Layout, NoGuessError> {
    let mut draft = Draft::new(size, mines, start)?;
    let mut dice = Dice::new(seed);
    let tries = WORK_LIMIT / size.area().max(LEAST_WORK);
    let mut is_dealt = || {
        draft.scatter(&mut dice);
        !draft.has_toss_up() && fits_once_mended(&mut draft, grade, &mut dice)
    };
    if !(is_sparse(size, mines) && (0..tries).any(|_| is_dealt())) {
        repair(&mut draft, &mut dice).then_some(()).ok_or(NoGuessError::TooDense)?;
        walk(&mut draft, grade, tries, &mut dice).then_some(()).ok_or(NoGuessError::NoSuchGrade)?;
    }
    Ok(draft.into_layout())
}

/// How a board stands to a grade. One that needs a guess is too hard for any.
enum Fit {
    TooEasy,
    Right,
    TooHard,
    /// The grade's reasoning was needed and helped, but the game then stuck here.
    StuckLater(Trial),
}

fn fit(draft: &Draft, grade: Grade) -> Fit {
    let easier = Grade::ALL.into_iter().rfind(|&other| other < grade);
    let mut trial = Trial::start(draft);
    if trial.clears_with(draft, easier) {
        return Fit::TooEasy;
    }
    let left = trial.safe_cells_left(draft);
    if trial.clears_with(draft, Some(grade)) {
        Fit::Right
    } else if trial.safe_cells_left(draft) < left {
        Fit::StuckLater(trial)
    } else {
        Fit::TooHard
    }
}

/// Chains are too rare to throw away, so a board that sticks after one has a mine moved away from where it stuck.
fn fits_once_mended(draft: &mut Draft, grade: Grade, dice: &mut Dice) -> bool {
    for _ in 0..MENDS {
        let Trial { knowledge, .. } = match fit(draft, grade) {
            Fit::Right => return true,
            Fit::StuckLater(trial) if grade == Grade::Chain => trial,
            _ => return false,
        };
        let frontier = knowledge.live_clues().flat_map(|clue| knowledge.unsettled_neighbours(clue));
        let mut mined: Vec<Cell> = frontier.filter(|&cell| draft.is_mine(cell)).collect();
        let mut clear: Vec<Cell> = draft.sites().iter().copied().filter(|&cell| !draft.is_mine(cell)).collect();
        let (&[from], &[to]) = (dice.draw(&mut mined, 1), dice.draw(&mut clear, 1)) else { return false };
        draft.flip(from);
        draft.flip(to);
    }
    false
}

/// Moves random mines of a board that is too easy, takes back each move that makes it too hard, and says whether it
/// came to `grade`.
fn walk(draft: &mut Draft, grade: Grade, tries: usize, dice: &mut Dice) -> bool {
    let (mut mined, mut clear): (Vec<Cell>, Vec<Cell>) = draft.sites().iter().partition(|&&cell| draft.is_mine(cell));
    let moves = (1 + mined.len() / MINES_FOR_A_MOVE).min(mined.len()).min(clear.len());
    for _ in 0..tries {
        let flipped = [dice.draw(&mut mined, moves), dice.draw(&mut clear, moves)].concat();
        flipped.iter().for_each(|&cell| _ = draft.flip(cell));
        match fit(draft, grade) {
            Fit::Right => return true,
            Fit::TooEasy => mined[..moves].swap_with_slice(&mut clear[..moves]),
            Fit::TooHard | Fit::StuckLater(_) => flipped.iter().for_each(|&cell| _ = draft.flip(cell)),
        }
    }
    false
}
