//! Changing a random board, as it is played, wherever logic runs out.
//!
//! The rules for one and two numbers settle every cell that they depend on, but for the cells that two numbers share,
//! and those count equally toward both. So a mine can be added to or taken from any unsettled cell without spoiling
//! an earlier step, and one pass over the board makes all of it solvable. Further passes only set the mine total right.

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::Finding;

use super::dice::Dice;
use super::draft::Draft;
use super::trial::Trial;

/// Cells played and mines moved before a request is refused: well under a second.
const WORK_LIMIT: usize = 5_000_000;
const PASS_LIMIT: usize = 1_000;
/// At first, one safe cell in 2^9 may be filled in for being out of reach.
const FUSS: usize = 9;

/// Leaves `draft` clearable by logic with the mines that were asked for, or returns `false`.
pub(super) fn repair(draft: &mut Draft, dice: &mut Dice) -> bool {
    let mut work = 0;
    draft.scatter(dice);
    for pass in 0..PASS_LIMIT {
        let mut trial = Trial::start(draft);
        work += draft.size().area();
        trial.play_simply(draft);
        while work < WORK_LIMIT
            && let Some(cell) = cell_to_flip(&mut trial, draft, dice)
        {
            work += 1;
            trial.knowledge.renumber_around(cell, draft.flip(cell));
            trial.play_simply(draft);
        }
        if work >= WORK_LIMIT {
            break;
        }

        // Any safe cells left are walled in by mines. Filling in many of them makes solid blocks, so the walls are
        // moved instead, with less fuss as time goes on: the densest boards cannot do without blocks.
        let walled_in: Vec<Cell> = trial.knowledge.unsettled_cells().filter(|&cell| !draft.is_mine(cell)).collect();
        let fuss = FUSS.saturating_sub(pass / 8 + work * 2 * FUSS / WORK_LIMIT);
        if walled_in.len() > draft.safe_count() >> fuss {
            move_walls(&walled_in, &trial, draft, dice);
            continue;
        }
        for cell in walled_in {
            draft.flip(cell);
        }
        if draft.surplus() == 0 {
            return true;
        }
        restore_mine_count(&trial, draft, dice);
    }
    false
}

/// Of two random cells on the frontier, the one that is more like its neighbours. Logic favours clumps of mines and
/// of safe cells, and this works against them. The edge of the board walls cells in as mines do, so it counts as mines.
fn cell_to_flip(trial: &mut Trial, draft: &Draft, dice: &mut Dice) -> Option<Cell> {
    let choices = [frontier_cell(trial, draft, dice)?, frontier_cell(trial, draft, dice)?];
    choices.into_iter().max_by_key(|&cell| {
        let safe_neighbours = trial.knowledge.neighbours(cell).filter(|&cell| !draft.is_mine(cell)).count();
        if draft.is_mine(cell) { 8 - safe_neighbours } else { safe_neighbours }
    })
}

/// An unsettled cell beside a random live number. Mostly, flipping it would bring the mine total nearer to what was
/// asked for; if it always did, a last pocket could be neither filled nor emptied.
fn frontier_cell(trial: &mut Trial, draft: &Draft, dice: &mut Dice) -> Option<Cell> {
    let clue = loop {
        if trial.frontier.is_empty() {
            return None;
        }
        let index = dice.below(trial.frontier.len());
        if trial.knowledge.is_live(trial.frontier[index]) {
            break trial.frontier[index];
        }
        trial.frontier.swap_remove(index);
    };
    let either = draft.surplus() == 0 || dice.below(4) == 0;
    // A number that settles nothing touches both a mine and a safe cell, so there is always a choice.
    let cells = trial.knowledge.unsettled_neighbours(clue);
    let mut choices = cells.filter(|&cell| either || draft.is_mine(cell) == (draft.surplus() > 0));
    choices.nth(dice.below(choices.clone().count()))
}

/// Swaps each of the cells that touches the wall with a mine of the wall.
fn move_walls(walled_in: &[Cell], trial: &Trial, draft: &mut Draft, dice: &mut Dice) {
    for &cell in walled_in {
        let in_wall = |&cell: &Cell| draft.is_mine(cell) && trial.knowledge.finding(cell) == Some(Finding::Mine);
        let mut wall: Vec<Cell> = trial.knowledge.neighbours(cell).filter(in_wall).collect();
        if let [mine] = *dice.draw(&mut wall, 1) {
            draft.flip(mine);
            draft.flip(cell);
        }
    }
}

/// Flips settled cells toward the mine total. This may spoil some steps, which the next pass mends.
fn restore_mine_count(trial: &Trial, draft: &mut Draft, dice: &mut Dice) {
    let too_many = draft.surplus() > 0;
    let mut choices = draft.sites().to_vec();
    choices.retain(|&cell| draft.is_mine(cell) == too_many && trial.knowledge.finding(cell).is_some());
    for &cell in dice.draw(&mut choices, draft.surplus().unsigned_abs()) {
        draft.flip(cell);
    }
}
