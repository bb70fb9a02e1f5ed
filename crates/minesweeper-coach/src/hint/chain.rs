//! A few numbers that together rule out the opposite of a finding.

use std::collections::VecDeque;

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::Finding;

use crate::deduction::Knowledge;

/// Branches tried for one cell. Running out makes a chain longer than it need be, never wrong.
const BRANCH_LIMIT: usize = 20_000;

/// A set of the cells near the one in question, which is the lowest bit.
type Cells = u128;

#[derive(Clone, Copy)]
struct Clue {
    at: Cell,
    cells: Cells,
    missing: i32,
}

/// Live numbers near `cell` that prove `finding` without the mine total, none of which can be spared.
pub(super) fn clues_that_prove(knowledge: &Knowledge, cell: Cell, finding: Finding) -> Option<Vec<Cell>> {
    let mut clues = nearest_clues(knowledge, cell);
    let (mines, safe) = if finding == Finding::Safe { (1, 0) } else { (0, 1) };
    let mut branches = BRANCH_LIMIT;
    let mut prove = |clues: &[Clue]| !may_fit(clues, mines, safe, &mut branches);

    let mut doubling = [4, 8, 16, 32, usize::MAX].into_iter().map(|count| count.min(clues.len()));
    let enough = doubling.find(|&count| prove(&clues[..count]))?;
    clues.truncate(enough);
    for index in (0..clues.len()).rev() {
        let spared = clues.remove(index);
        if !prove(&clues) {
            clues.insert(index, spared);
        }
    }
    Some(clues.iter().map(|clue| clue.at).collect())
}

/// The live numbers linked to `cell` through unsettled cells, nearest first, for as long as [`Cells`] has room.
fn nearest_clues(knowledge: &Knowledge, cell: Cell) -> Vec<Clue> {
    let mut cells = vec![cell];
    let mut clues: Vec<Clue> = Vec::new();
    let mut pending: VecDeque<Cell> = knowledge.neighbours(cell).collect();
    while let Some(at) = pending.pop_front()
        && cells.len() + 8 <= Cells::BITS as usize
    {
        if !knowledge.is_live(at) || clues.iter().any(|clue| clue.at == at) {
            continue;
        }
        let bits = knowledge.unsettled_neighbours(at).map(|neighbour| {
            1 << cells.iter().position(|&known| known == neighbour).unwrap_or_else(|| {
                cells.push(neighbour);
                pending.extend(knowledge.neighbours(neighbour));
                cells.len() - 1
            })
        });
        clues.push(Clue { at, cells: bits.sum(), missing: knowledge.missing(at).into() });
    }
    clues
}

/// `false` only if no way of filling in the other cells satisfies every clue.
fn may_fit(clues: &[Clue], mut mines: Cells, mut safe: Cells, branches: &mut usize) -> bool {
    loop {
        let before = mines | safe;
        for clue in clues {
            let free = clue.cells & !(mines | safe);
            match clue.missing - (clue.cells & mines).count_ones() as i32 {
                0 => safe |= free,
                missing if missing == free.count_ones() as i32 => mines |= free,
                missing if missing < 0 || missing > free.count_ones() as i32 => return false,
                _ => {}
            }
        }
        if mines | safe == before {
            break;
        }
    }
    let free = clues.iter().fold(0, |cells, clue| cells | clue.cells) & !(mines | safe);
    if free == 0 || *branches == 0 {
        return true;
    }
    *branches -= 1;
    let nearest = 1 << free.trailing_zeros();
    may_fit(clues, mines, safe | nearest, branches) || may_fit(clues, mines | nearest, safe, branches)
}
