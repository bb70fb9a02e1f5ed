//! The move most likely to win the game. `docs/minesweeper-odds.md` explains the method.

mod cells;
mod chart;
mod descent;
mod endgame;
mod features;
mod forced;
mod forecast;
mod lookahead;
mod network;
mod regions;
mod shortlist;
mod training;

use oraksil_minesweeper::Position;
use oraksil_minesweeper::advice::{Guess, OddsError};

use crate::odds::Counter;
use crate::odds::board::{Board, Spot, UNKNOWN};
use crate::odds::number::{Huge, Number};
use endgame::{Endgame, MAX_CELLS, MAX_LAYOUTS, Solution};
pub(crate) use forecast::Forecast;
pub use forecast::outlook;
use lookahead::{Lookahead, Runoff};
use shortlist::Candidate;
pub use training::Trainer;

/// The coach's move: a safe cell if there is one, or else the guess most likely to win the game.
/// `None` once only mines are closed.
///
/// Its effort is bounded by the work done, so a position always gets the same answer.
///
/// # Errors
/// As for [`odds`](crate::odds()).
pub fn best_move(position: &Position) -> Result<Option<Guess>, OddsError> {
    let mut board = Board::new(position)?;
    let mut counter = Counter::default();
    while counter.deduce(&mut board)? && board.safe().is_empty() {}
    if let Some(&spot) = board.safe().iter().min() {
        return Ok(Some(Guess { cell: board.cell(spot), risk: 0.0 }));
    }
    Ok((board.unknown_count() > 0).then(|| {
        let spot = Guesser::default().best(&board, &counter);
        Guess { cell: board.cell(spot), risk: counter.chance(&board, spot) }
    }))
}

/// A guess, by how it was found.
enum Choice {
    /// It has to be made sooner or later, and this is the best way to make it.
    Forced(Spot),
    /// The rest of the game was searched, and is won with this chance.
    Perfect(Spot, f64),
    /// The candidates, best first.
    Weighed(Vec<Candidate>),
}

/// How hard the guesser looks.
#[derive(Clone, Copy)]
struct Effort {
    /// How many guesses are weighed one move ahead.
    candidates: usize,
    runoffs: &'static [Runoff],
    /// The most layouts for which the rest of the game is searched.
    endgame: usize,
}

impl Effort {
    const FULL: Self = Self {
        candidates: 28,
        runoffs: &[Runoff { rivals: 5, close: 0.95 }, Runoff { rivals: 3, close: 0.985 }],
        endgame: MAX_LAYOUTS,
    };
    /// For training, which gains more from many games than from the best ones.
    const QUICK: Self = Self { candidates: 9, runoffs: &[], endgame: 1 << 10 };
}

#[derive(Default)]
pub(crate) struct Guesser {
    endgame: Endgame,
    lookahead: Lookahead,
}

impl Guesser {
    /// Picks a cell on a counted board that has unknown cells, none of them certain.
    pub fn best(&mut self, board: &Board, counter: &Counter) -> Spot {
        match self.choose(board, counter, Effort::FULL) {
            Choice::Forced(spot) | Choice::Perfect(spot, _) => spot,
            Choice::Weighed(candidates) => candidates[0].spot,
        }
    }

    fn choose(&mut self, board: &Board, counter: &Counter, effort: Effort) -> Choice {
        if let Some(spot) = forced::unavoidable(board, counter).or_else(|| self.play_pocket(board, counter)) {
            return Choice::Forced(spot);
        }
        match self.search(board, counter, effort) {
            Some(best) => Choice::Perfect(best.spot, best.win),
            None => Choice::Weighed(self.lookahead.rank(board, counter, effort)),
        }
    }

    /// Searches the rest of the game, if it is small enough.
    fn search(&mut self, board: &Board, counter: &Counter, effort: Effort) -> Option<Solution> {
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
