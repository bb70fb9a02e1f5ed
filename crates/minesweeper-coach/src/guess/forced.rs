//! Guesses that no later number can spare. Taking one at once costs nothing, and what it shows may help elsewhere.

use crate::odds::Counter;
use crate::odds::board::{Board, CLUE, Spot, UNKNOWN};
use crate::odds::number::{Huge, Number};

pub fn unavoidable(board: &Board, counter: &Counter) -> Option<Spot> {
    twins(board, counter).or_else(|| chain(board, counter))
}

/// One of two cells that hold at most one mine, and that nothing can tell apart.
fn twins(board: &Board, counter: &Counter) -> Option<Spot> {
    let frontier = counter.frontier();
    let mut sparse = frontier
        .groups
        .iter()
        .filter(|group| group.size > 1 && group.clues.iter().any(|clue| frontier.clues[clue].need == 1));
    sparse.find_map(|group| {
        let has_twin = |&first: &Spot| {
            group.spots(board).any(|second| second > first && is_hidden(board, &[(first, 1), (second, -1)]))
        };
        group.spots(board).find(has_twin)
    })
}

/// A cell of a chain of either-or pairs whose two layouts nothing can tell apart.
fn chain(board: &Board, counter: &Counter) -> Option<Spot> {
    let halves = counter.groups().filter(|&(group, chance)| group.size == 1 && is_half(chance));
    halves.filter_map(|(group, _)| group.spots(board).next()).find(|&start| starts_hidden_chain(board, start))
}

/// The cells of the true 50/50s: those of such chains or, once only two layouts are left, all that are in doubt.
pub fn toss_ups(board: &Board, counter: &Counter) -> Vec<Spot> {
    if counter.layouts().over(Huge::from(2.5)) < 1.0 {
        return board.unknown().collect();
    }
    let halves = counter.groups().filter(|&(_, chance)| is_half(chance)).flat_map(|(group, _)| group.spots(board));
    halves.filter(|&start| starts_hidden_chain(board, start)).collect()
}

fn is_half(chance: f64) -> bool {
    (chance - 0.5).abs() < 1e-9
}

fn starts_hidden_chain(board: &Board, start: Spot) -> bool {
    let mut chain = vec![(start, 1)];
    let mut followed = 0;
    while let Some(&(spot, side)) = chain.get(followed) {
        followed += 1;
        let pairs = board.around(spot, board.ring(spot).mask(CLUE)).map(|clue| (clue, board.ring(clue).mask(UNKNOWN)));
        for other in
            pairs.filter(|(_, cells)| cells.count_ones() == 2).flat_map(|(clue, cells)| board.around(clue, cells))
        {
            if chain.iter().all(|&(linked, _)| linked != other) {
                chain.push((other, -side));
            }
        }
        if chain.len() > LONGEST_CHAIN {
            return false;
        }
    }
    is_hidden(board, &chain)
}

const LONGEST_CHAIN: usize = 16;

/// Whether adding and removing mines as `change` says alters neither the total nor any number outside it.
fn is_hidden(board: &Board, change: &[(Spot, i32)]) -> bool {
    let effect = |witness: Spot| -> i32 {
        let touches = |spot| board.around(witness, u8::MAX).any(|neighbour| neighbour == spot);
        change.iter().filter(|&&(spot, _)| touches(spot)).map(|&(_, mines)| mines).sum()
    };
    let mut witnesses = change.iter().flat_map(|&(spot, _)| {
        let ring = board.ring(spot);
        board.around(spot, ring.mask(UNKNOWN) | ring.mask(CLUE))
    });
    change.iter().map(|&(_, mines)| mines).sum::<i32>() == 0
        && witnesses.all(|witness| change.iter().any(|&(spot, _)| spot == witness) || effect(witness) == 0)
}
