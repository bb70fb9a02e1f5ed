//! The coach playing whole games by itself.

use oraksil_minesweeper::advice::OddsError;
use oraksil_minesweeper::{Cell, Deal, Layout, Setup};
use rustc_hash::FxHashMap;

use crate::guess::Guesser;
use crate::odds::Counter;
use crate::odds::board::{Board, Spot};

/// Positions with up to this many open cells come up in game after game, so the guess in each is remembered.
const OPENING_CELLS: usize = 6;
const MOST_OPENINGS: usize = 1 << 14;

/// Where the coach clicks first: a corner, or a few cells in from one if the deal promises an opening.
pub fn first_click(setup: Setup, deal: Deal) -> Cell {
    let size = setup.size();
    let inset = match deal {
        Deal::Classic => 0,
        _ if setup.mines() * 6 > size.area() => 3,
        _ => 2,
    };
    inset.min((size.height() - 1) / 2) * size.width() + inset.min((size.width() - 1) / 2)
}

/// A game under way. The layout only answers clicks: the guesser is handed the board alone.
pub(crate) struct SelfPlay<'a> {
    layout: &'a Layout,
    pub board: Board,
    /// The cells opened so far, with their numbers.
    shown: Vec<(Spot, u8)>,
}

impl<'a> SelfPlay<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self { layout, board: Board::closed(layout.size(), layout.mine_count()), shown: Vec::new() }
    }

    /// Opens a cell, and says whether it was safe.
    pub fn open(&mut self, spot: Spot) -> Result<bool, OddsError> {
        let number = self.layout.clue(self.board.cell(spot));
        self.shown.extend(number.map(|number| (spot, number)));
        number.map_or(Ok(false), |number| self.board.open(spot, number).map(|()| true))
    }

    /// Opens all that is certainly safe, and says whether that won. If not, `counter` is left with the odds.
    fn clear(&mut self, counter: &mut Counter) -> Result<bool, OddsError> {
        loop {
            while let Some(&spot) = self.board.safe().last() {
                assert!(self.open(spot)?, "a cell that is safe in every layout is safe in this one");
            }
            if self.board.unknown_count() == 0 {
                return Ok(true);
            }
            if !counter.deduce(&mut self.board)? {
                return Ok(false);
            }
        }
    }
}

/// Plays game after game with the moves of [`best_move`](crate::best_move), reusing its memory.
#[derive(Default)]
pub struct Autoplayer {
    counter: Counter,
    guesser: Guesser,
    openings: FxHashMap<(Setup, Vec<(Spot, u8)>), Spot>,
}

impl Autoplayer {
    /// Plays `layout` from a click on `first`, and says whether it won.
    ///
    /// # Errors
    /// A position arose that is too complex to count.
    pub fn play(&mut self, layout: &Layout, first: Cell) -> Result<bool, OddsError> {
        let mut game = SelfPlay::new(layout);
        let mut spot = game.board.spot(first);
        while game.open(spot)? {
            if game.clear(&mut self.counter)? {
                return Ok(true);
            }
            spot = self.guess(&game);
        }
        Ok(false)
    }

    fn guess(&mut self, game: &SelfPlay) -> Spot {
        let mut best = || self.guesser.best(&game.board, &self.counter);
        if game.shown.len() > OPENING_CELLS {
            return best();
        }
        if self.openings.len() >= MOST_OPENINGS {
            self.openings.clear();
        }
        *self.openings.entry((Setup::of(game.layout), game.shown.clone())).or_insert_with(best)
    }
}
