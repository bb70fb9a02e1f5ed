//! Showing that a call is wrong: a layout that fits everything in view, and says otherwise.

use oraksil_minesweeper::advice::{Finding, OddsError};
use oraksil_minesweeper::{Cell, Layout, Position};

use crate::odds::Counter;
use crate::odds::board::{Board, MINE, SAFE, Spot, UNKNOWN};

/// A layout that fits every number and the mine total, and in which `cell` is not what it was `called`.
///
/// There is none if the call is certainly right, or the cell is not a closed one.
///
/// ```
/// use oraksil_minesweeper::advice::Finding;
/// use oraksil_minesweeper::{Position, Size};
/// use oraksil_minesweeper_coach::refute;
///
/// // . 1 . .
/// let position = Position::new(Size::new(4, 1)?, 1, vec![None, Some(1), None, None])?;
/// assert!(refute(&position, 2, Finding::Safe)?.is_some_and(|layout| layout.is_mine(2)));
/// assert_eq!(refute(&position, 3, Finding::Safe)?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The position is too complex to count.
pub fn refute(position: &Position, cell: Cell, called: Finding) -> Result<Option<Layout>, OddsError> {
    if position.clues().get(cell) != Some(&None) {
        return Ok(None);
    }
    match layout_with(position, cell, if called == Finding::Safe { MINE } else { SAFE }) {
        Err(OddsError::Impossible) => Ok(None),
        found => found.map(Some),
    }
}

fn layout_with(position: &Position, cell: Cell, content: u8) -> Result<Layout, OddsError> {
    let mut board = Board::new(position)?;
    let spot = board.spot(cell);
    if !board.is(spot, UNKNOWN | content) {
        return Err(OddsError::Impossible);
    }
    let mut counter = Counter::default();
    assume(&mut board, &[(spot, content)], &mut counter)?;
    fill_frontier(&mut board, &mut counter)?;

    // The cells that touch no number take the remaining mines, evenly spread.
    let rest: Vec<Spot> = board.unknown().collect();
    let left = board.mines_left().cast_unsigned();
    let spread = (0..left).map(|mine| board.cell(rest[mine * rest.len() / left]));
    let placed = (0..position.size().area()).filter(|&cell| board.is(board.spot(cell), MINE));
    Layout::new(position.size(), placed.chain(spread)).or(Err(OddsError::Impossible))
}

/// Gives frontier cells their likelier content until none is left. One such choice always leaves a layout, and many
/// at once usually do, so a batch doubles while they do and halves when they do not.
fn fill_frontier(board: &mut Board, counter: &mut Counter) -> Result<(), OddsError> {
    let mut batch = 1;
    loop {
        let likelier = |chance| if chance > 0.5 { MINE } else { SAFE };
        let groups =
            counter.groups().filter_map(|(group, chance)| Some((group.spots(board).next()?, likelier(chance))));
        let choices: Vec<(Spot, u8)> = groups.collect();
        if choices.is_empty() {
            return Ok(());
        }
        *board = loop {
            let mut trial = board.clone();
            batch = batch.min(choices.len());
            match assume(&mut trial, &choices[..batch], counter) {
                Err(OddsError::Impossible) if batch > 1 => batch /= 2,
                fitted => break fitted.map(|()| trial)?,
            }
        };
        batch *= 2;
    }
}

/// Makes each choice that the ones before it leave open, and counts the layouts that remain.
fn assume(board: &mut Board, choices: &[(Spot, u8)], counter: &mut Counter) -> Result<(), OddsError> {
    for &(spot, content) in choices {
        if board.is(spot, UNKNOWN) {
            board.decide(spot, content);
            board.settle()?;
        }
    }
    board.tidy();
    counter.count(board)
}
