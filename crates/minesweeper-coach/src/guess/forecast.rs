//! The guesser's reasons, put into figures for a player. Nothing here changes which guess it makes.

use oraksil_minesweeper::advice::{Candidate, OddsError, Outlook};
use oraksil_minesweeper::{Cell, Position};

use super::forced;
use super::guesser::{Choice, Guesser};
use super::lookahead::{Effort, is_affordable, is_familiar};
use crate::odds::Counter;
use crate::odds::board::{Board, CLUE, MINE, Spot, UNKNOWN};

/// How many guesses are shown, and how many of the safest are searched to find them in an endgame.
const SHOWN: usize = 3;
const SEARCHED: usize = 8;
/// No further cell is tested for silence after this much [`Counter::work`], which takes some milliseconds.
const ALLOWANCE: usize = 100_000;
/// With more unknown cells than this, one that touches no number is never settled by the mine total alone.
const FEW_CELLS: usize = 64;

/// The leading guesses of a position, its true 50/50s, and its cells that can tell nothing.
/// `None` if a cell is safe, or only mines are closed.
///
/// # Errors
/// As for [`odds`](crate::odds()).
pub fn outlook(position: &Position) -> Result<Option<Outlook>, OddsError> {
    Ok(Forecast::of(position)?.map(|mut forecast| {
        let toss_ups = forecast.toss_ups();
        let mut silent = forecast.silent_cells();
        silent.retain(|cell| !toss_ups.contains(cell));
        Outlook { candidates: forecast.candidates(), is_exact: forecast.is_exact, toss_ups, silent }
    }))
}

/// A position that calls for a guess, once the guesser has made its choice.
pub(crate) struct Forecast {
    board: Board,
    counter: Counter,
    guesser: Guesser,
    /// The choice, and then its rivals.
    leaders: Vec<Spot>,
    /// The guesser's own estimates, where it made them. They look further ahead than [`Self::win`].
    estimates: Vec<(Spot, f64)>,
    is_exact: bool,
}

impl Forecast {
    pub fn of(position: &Position) -> Result<Option<Self>, OddsError> {
        let (mut board, mut counter, mut guesser) = (Board::new(position)?, Counter::default(), Guesser::default());
        while counter.deduce(&mut board)? && board.safe().is_empty() {}
        if !board.safe().is_empty() || board.unknown_count() == 0 {
            return Ok(None);
        }
        let (best, is_exact, ranked) = match guesser.choose(&board, &counter, Effort::FULL) {
            Choice::Perfect(spot, _) => (spot, true, Vec::new()),
            Choice::Weighed(ranked) => (ranked[0].spot, false, ranked),
            Choice::Forced(spot) if guesser.search(&board, &counter, Effort::FULL).is_some() => {
                (spot, true, Vec::new())
            }
            Choice::Forced(spot) => (spot, false, guesser.lookahead.rank(&board, &counter, Effort::FULL)),
        };
        let mut rivals: Vec<Spot> = ranked.iter().map(|candidate| candidate.spot).collect();
        if is_exact {
            rivals.extend(board.unknown());
            tiny_sort::stable::sort_by(&mut rivals, |&a, &b| {
                counter.chance(&board, a).total_cmp(&counter.chance(&board, b))
            });
        }
        let others = rivals.into_iter().filter(|&spot| spot != best);
        let leaders = [best].into_iter().chain(others).take(if is_exact { SEARCHED } else { SHOWN }).collect();
        let estimates = ranked.iter().map(|candidate| (candidate.spot, candidate.worth)).collect();
        Ok(Some(Self { board, counter, guesser, leaders, estimates, is_exact }))
    }

    /// The guesser's choice, and then its nearest rivals.
    pub fn candidates(&mut self) -> Vec<Candidate> {
        let mut candidates = Vec::new();
        for spot in self.leaders.clone() {
            let cell = self.board.cell(spot);
            let estimate = self.estimates.iter().find(|&&(other, _)| other == spot).filter(|_| self.can_estimate());
            let win = estimate.map(|&(_, win)| win).or_else(|| self.win(cell));
            candidates.push(Candidate { cell, risk: self.risk(cell), win });
        }
        tiny_sort::stable::sort_by(&mut candidates[1..], |a, b| b.win.unwrap_or(0.0).total_cmp(&a.win.unwrap_or(0.0)));
        candidates.truncate(SHOWN);
        // A rival has lost to the choice by a closer look or by a proof, so an estimate above the choice's is too high.
        if let Some(most) = candidates[0].win {
            candidates.iter_mut().for_each(|rival| rival.win = rival.win.map(|win| win.min(most)));
        }
        candidates
    }

    pub fn risk(&self, cell: Cell) -> f64 {
        self.counter.chance(&self.board, self.board.spot(cell))
    }

    /// The chance of winning by opening a cell in doubt, found in the same way for every cell.
    pub fn win(&mut self, cell: Cell) -> Option<f64> {
        let spot = self.board.spot(cell);
        if self.is_exact {
            self.guesser.endgame.win_by(spot)
        } else {
            self.can_estimate().then(|| self.guesser.lookahead.worth(&self.board, &self.counter, spot))
        }
    }

    fn can_estimate(&self) -> bool {
        is_familiar(&self.board) && is_affordable(&self.counter)
    }

    pub fn toss_ups(&self) -> Vec<Cell> {
        forced::toss_ups(&self.board, &self.counter).into_iter().map(|spot| self.board.cell(spot)).collect()
    }

    /// The cells for which only one number leaves any layout.
    fn silent_cells(&self) -> Vec<Cell> {
        let board = &self.board;
        let (mut opened, mut counter, mut work) = (Board::default(), Counter::default(), 0);
        let is_hemmed_in = |spot| {
            let mut neighbours = board.around(spot, board.ring(spot).mask(UNKNOWN));
            board.unknown_count() <= FEW_CELLS || neighbours.all(|next| board.ring(next).mask(CLUE) != 0)
        };
        let is_silent = |&spot: &Spot| {
            if work > ALLOWANCE || !is_hemmed_in(spot) {
                return false;
            }
            let ring = board.ring(spot);
            let possible = (ring.count(MINE)..=ring.count(MINE) + ring.count(UNKNOWN)).filter(|&number| {
                opened.copy_from(board);
                let counted = opened.open(spot, number).and_then(|()| counter.count(&opened));
                work += counter.work() + board.spots().len() / 16;
                counted != Err(OddsError::Impossible)
            });
            possible.take(2).count() == 1
        };
        board.unknown().filter(is_silent).map(|spot| board.cell(spot)).collect()
    }
}
