//! Chooses how to guess: a forced guess first, then a search of the endgame, and else a look ahead.

use super::endgame::{Endgame, MAX_CELLS, Solution};
use super::forced;
use super::lookahead::{Effort, Lookahead};
use super::shortlist::Candidate;
use crate::odds::Counter;
use crate::odds::board::{Board, Spot, UNKNOWN};
use crate::odds::number::{Huge, Number};

/// A guess, by how it was found.
pub(super) enum Choice {
    /// It has to be made sooner or later, and this is the best way to make it.
    Forced(Spot),
    /// The rest of the game was searched, and is won with this chance.
    #[cfg_attr(not(any(test, feature = "training")), expect(dead_code, reason = "only training reads the chance"))]
    Perfect(Spot, f64),
    /// The candidates, best first.
    Weighed(Vec<Candidate>),
}

#[derive(Default)]
pub struct Guesser {
    pub(super) endgame: Endgame,
    pub(super) lookahead: Lookahead,
}

impl Guesser {
    /// Picks a cell on a counted board that has unknown cells, none of them certain.
    pub fn best(&mut self, board: &Board, counter: &Counter) -> Spot {
        match self.choose(board, counter, Effort::FULL) {
            Choice::Forced(spot) | Choice::Perfect(spot, _) => spot,
            Choice::Weighed(candidates) => candidates[0].spot,
        }
    }

    pub(super) fn choose(&mut self, board: &Board, counter: &Counter, effort: Effort) -> Choice {
        if let Some(spot) = forced::unavoidable(board, counter).or_else(|| self.play_pocket(board, counter)) {
            return Choice::Forced(spot);
        }
        match self.search(board, counter, effort) {
            Some(best) => Choice::Perfect(best.spot, best.win),
            None => Choice::Weighed(self.lookahead.rank(board, counter, effort)),
        }
    }

    /// Searches the rest of the game, if it is small enough.
    pub(super) fn search(&mut self, board: &Board, counter: &Counter, effort: Effort) -> Option<Solution> {
        let is_small =
            board.unknown_count() <= MAX_CELLS && counter.layouts().over(Huge::from(effort.endgame as f64)) <= 1.0;
        let frontier = counter.groups().flat_map(|(group, _)| group.spots(board));
        let spots: Vec<_> = is_small.then(|| frontier.chain(board.untouched()).collect())?;
        self.endgame.solve(board, &spots, board.mines_left() as usize)
    }

    /// The best move in a frontier that is walled off and has a known number of mines: a game of its own.
    fn play_pocket(&mut self, board: &Board, counter: &Counter) -> Option<Spot> {
        let (spots, mines) = counter.fixed_parts().find_map(|(groups, mines)| {
            let spots: Vec<_> = groups.flat_map(|group| group.spots(board)).take(MAX_CELLS + 1).collect();
            let is_inside =
                |&spot: &Spot| board.around(spot, board.ring(spot).mask(UNKNOWN)).all(|next| spots.contains(&next));
            (spots.len() <= MAX_CELLS && spots.iter().all(is_inside)).then_some((spots, mines))
        })?;
        Some(self.endgame.solve(board, &spots, mines)?.spot)
    }
}
