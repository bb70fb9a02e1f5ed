//! Dealing a board that needs no guess.

use oraksil_minesweeper::advice::NoGuessError;
use oraksil_minesweeper::{Cell, Layout, Size};

use super::dice::Dice;
use super::draft::Draft;
use super::repair::repair;
use super::trial::Trial;

/// Up to this area and share of mines, enough random boards need no guess that it pays to deal until one turns up.
const UNIFORM_AREA: usize = 600;
const UNIFORM_PERCENT: usize = 22;
/// Even from a corner, an expert board fails this many times in a row less than once in 10^40 deals.
const UNIFORM_TRIES: usize = 1_000;

/// Deals a board on which `start` is an opening, and from there every safe cell can be proved safe.
///
/// On the three levels, and other boards of up to 600 cells and 22% mines, every such board is equally likely.
/// Larger and denser ones are random boards, repaired. The same arguments give the same board on every platform.
///
/// ```
/// use oraksil_minesweeper::Size;
/// use oraksil_minesweeper_coach::deal_no_guess;
///
/// let layout = deal_no_guess(Size::new(30, 16)?, 99, 0, 2027)?;
/// assert_eq!((layout.mine_count(), layout.clue(0)), (99, Some(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// `start` is off the board, the mines leave no room for its opening, or no board was found within a fixed effort.
pub fn deal_no_guess(size: Size, mines: usize, start: Cell, seed: u64) -> Result<Layout, NoGuessError> {
    let mut draft = Draft::new(size, mines, start)?;
    let mut dice = Dice::new(seed);
    let found =
        (is_sparse(size, mines) && deal_until_clearable(&mut draft, &mut dice)) || repair(&mut draft, &mut dice);
    found.then(|| draft.into_layout()).ok_or(NoGuessError::TooDense)
}

pub(super) fn is_sparse(size: Size, mines: usize) -> bool {
    size.area() <= UNIFORM_AREA && mines * 100 <= size.area() * UNIFORM_PERCENT
}

fn deal_until_clearable(draft: &mut Draft, dice: &mut Dice) -> bool {
    (0..UNIFORM_TRIES).any(|_| {
        draft.scatter(dice);
        !draft.has_toss_up() && Trial::start(draft).clears(draft)
    })
}
