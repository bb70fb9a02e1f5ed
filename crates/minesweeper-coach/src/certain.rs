//! Advice that holds whatever the mine total, for a position that came without one.

use oraksil_minesweeper::advice::{Certainties, Finding, OddsError, Reason};
use oraksil_minesweeper::reading::{Reading, standard_total};
use oraksil_minesweeper::{Cell, Position};

use crate::hint::prove;
use crate::odds::{
    any_total::{numbers_fit, odds_for_any_total},
    odds,
};

/// The total that boards of this size usually have, unless the numbers or the flags rule it out.
pub fn usual_total(reading: &Reading) -> Option<usize> {
    let mines = standard_total(reading.size)?;
    let diagram = reading.diagram(mines).ok().filter(|diagram| diagram.flags.len() <= mines)?;
    let is_impossible = matches!(odds(&diagram.position), Err(OddsError::Impossible));
    // Numbers that fit no total at all were misread, and say nothing against this one.
    (!is_impossible || !numbers_fit(reading.size, reading.clues())).then_some(mines)
}

/// What the numbers of `position` settle by themselves, with a proof for the cell `asked` about or else for a safe
/// one. The position's own total is ignored.
///
/// # Errors
/// No layout of any total fits, or the position is too complex to count.
pub fn certainties(position: &Position, asked: Option<Cell>) -> Result<Certainties, OddsError> {
    let size = position.size();
    let unlimited = Position::new(size, size.area(), position.clues().to_vec()).expect("the cells are a position's");
    let odds = odds_for_any_total(&unlimited)?;
    let wanted = |cell, finding| asked.map_or(finding == Finding::Safe, |asked| cell == asked);
    let proof =
        prove(&unlimited, Some(&odds), wanted).filter(|proof| !matches!(proof.reason, Reason::MineCount { .. }));
    Ok(Certainties { findings: (0..size.area()).map(|cell| odds.finding(cell)).collect(), proof })
}
