//! Hints that teach: a move, and the simplest argument for it.

mod chain;
mod deductions;
mod pattern;
mod prover;

use oraksil_minesweeper::advice::{Finding, Guess, Hint, HintSteps, OddsError, Proof, Reasons};
use oraksil_minesweeper::{Cell, Position};
use rustc_hash::FxHashSet;

use crate::{Odds, best_move, odds, outlook};
pub use deductions::deductions;
pub(crate) use prover::{prove, prove_from};

/// Advice on a position: a flag that is provably wrong, or else a safe cell, or else the best guess.
///
/// The flags are only checked, never believed. There is no hint once only mines are closed.
///
/// ```
/// use oraksil_minesweeper::advice::Hint;
/// use oraksil_minesweeper::{Position, Size};
///
/// // 1 . . .
/// let position = Position::new(Size::new(4, 1)?, 1, vec![Some(1), None, None, None])?;
/// let Some(Hint::WrongFlag(proof)) = oraksil_minesweeper_coach::hint(&position, &[1, 3])? else { unreachable!() };
/// assert_eq!(proof.cell, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// No layout fits the position, or it is too complex to count and simple reasoning finds no safe cell.
pub fn hint(position: &Position, flags: &[Cell]) -> Result<Option<Hint>, OddsError> {
    match certain_move(position, flags)? {
        None => Ok(best_move(position)?.map(Hint::Guess)),
        certain => Ok(certain),
    }
}

/// The advice of [`hint`], ready to be given away a step at a time.
///
/// # Errors
/// As for [`hint`].
pub fn hint_steps(position: &Position, flags: &[Cell]) -> Result<Option<HintSteps>, OddsError> {
    if let Some(hint) = certain_move(position, flags)? {
        let steps = hint.proof().map(|proof| deductions(position, proof, flags)).unwrap_or_default();
        return Ok(Some(HintSteps::new(hint, Reasons::Deductions(steps))));
    }
    Ok(outlook(position)?.map(|outlook| {
        let best = outlook.candidates[0];
        HintSteps::new(Hint::Guess(Guess { cell: best.cell, risk: best.risk }), Reasons::Outlook(outlook))
    }))
}

/// A wrong flag or a safe cell. `None` means that there is neither.
fn certain_move(position: &Position, flags: &[Cell]) -> Result<Option<Hint>, OddsError> {
    let odds = odds_if_countable(position)?;
    let closed = flags.iter().filter(|&&flag| position.clues().get(flag) == Some(&None));
    let suspect: FxHashSet<Cell> =
        closed.copied().filter(|&flag| odds.as_ref().is_none_or(|odds| odds.is_safe(flag))).collect();
    let prove_safe = |among: &dyn Fn(Cell) -> bool| {
        prove(position, odds.as_ref(), |cell, finding| finding == Finding::Safe && among(cell))
    };
    if !suspect.is_empty()
        && let Some(proof) = prove_safe(&|cell| suspect.contains(&cell))
    {
        Ok(Some(Hint::WrongFlag(proof)))
    } else if let Some(proof) = prove_safe(&|_| true) {
        Ok(Some(Hint::Safe(proof)))
    } else if odds.is_none() {
        Err(OddsError::TooComplex)
    } else {
        Ok(None)
    }
}

/// The simplest proof that a closed cell is safe, or that it is a mine; `None` if there is none to be found.
///
/// # Errors
/// No layout fits the position.
pub fn explain(position: &Position, cell: Cell) -> Result<Option<Proof>, OddsError> {
    Ok(prove(position, odds_if_countable(position)?.as_ref(), |other, _| other == cell))
}

fn odds_if_countable(position: &Position) -> Result<Option<Odds>, OddsError> {
    match odds(position) {
        Err(OddsError::TooComplex) => Ok(None),
        counted => counted.map(Some),
    }
}
