//! The verdict on one move.

use oraksil_minesweeper::advice::{Finding, Guess, OddsError, Verdict};
use oraksil_minesweeper::{Cell, ClickKind, Game, Position, Size, Tile};

use super::deadlock::unsettleable_region;
use crate::deduction::Knowledge;
use crate::hint::prove;
use crate::odds::Counter;
use crate::odds::board::{Board, SAFE, UNKNOWN};
use crate::odds::number::Number;
use crate::{Odds, best_move, odds};

/// The effort for a whole game, in cells examined: some seconds, and far more than any real game needs. Past it only
/// simple logic is used, but for the move that ends the game.
const EFFORT: usize = 40_000_000;
const EFFORT_OF_A_FAILED_COUNT: usize = EFFORT / 2;

const fn effort_of_a_guess(size: Size) -> usize {
    100_000 + 8 * size.area()
}

/// Follows a game. What it has proved stays proved, so most moves are judged without counting anything.
pub(super) struct Judge {
    knowledge: Knowledge,
    mine_count: usize,
    started: bool,
    effort_left: usize,
}

impl Judge {
    pub fn new(position: &Position) -> Self {
        let started = position.clues().iter().any(Option::is_some);
        Self { knowledge: Knowledge::of(position), mine_count: position.mine_count(), started, effort_left: EFFORT }
    }

    /// Judges the click that has just changed `game`, and only then looks at what it opened.
    pub fn follow(&mut self, game: &Game, kind: ClickKind, cell: Cell) -> Option<Verdict> {
        while let Some(step) = self.knowledge.next_step() {
            step.findings().for_each(|(cell, finding)| self.knowledge.settle(cell, finding));
        }
        if game.status().is_over() {
            self.effort_left = EFFORT;
        }
        let verdict = match kind {
            ClickKind::Flag => return self.judge_mark(game, cell),
            ClickKind::Open if !self.started => Some(Verdict::First),
            ClickKind::Open => self.judge_opening(&[cell], &[]),
            ClickKind::Chord => {
                let closed = self.knowledge.neighbours(cell).filter(|&cell| self.knowledge.number(cell).is_none());
                let (opened, flagged): (Vec<_>, Vec<_>) = closed.partition(|cell| game.just_opened().contains(cell));
                self.judge_opening(&opened, &flagged)
            }
        };
        self.started = true;
        for &cell in game.just_opened() {
            if let Some(number) = game.tile(cell).clue() {
                self.knowledge.open(cell, number);
            }
        }
        Some(verdict.unwrap_or(Verdict::Unknown))
    }

    fn judge_mark(&mut self, game: &Game, cell: Cell) -> Option<Verdict> {
        // A flag on a real mine cannot be proved wrong, which spares a count for nearly every flag.
        if game.tile(cell) != Tile::Flag || game.layout()?.is_mine(cell) {
            return None;
        }
        let (position, odds) = self.count()?;
        prove(&position, Some(&odds), |other, _| other == cell).map(Verdict::Mistake)
    }

    /// A move that opens `opened`, in a chord because `flagged` are taken for mines.
    fn judge_opening(&mut self, opened: &[Cell], flagged: &[Cell]) -> Option<Verdict> {
        if opened.iter().all(|&cell| self.knowledge.finding(cell) == Some(Finding::Safe)) {
            return Some(Verdict::Safe);
        }
        let (position, odds) = self.count()?;
        let doubtful: Vec<Cell> = opened.iter().copied().filter(|&cell| !odds.is_safe(cell)).collect();
        if doubtful.is_empty() {
            return Some(Verdict::Safe);
        }
        let refutes = |cell, finding| if finding == Finding::Mine { opened } else { flagged }.contains(&cell);
        if let Some(proof) = prove(&position, Some(&odds), refutes) {
            return Some(Verdict::Mistake(proof));
        }

        let risk = match doubtful[..] {
            [cell] => odds.probability(cell)?,
            _ => risk_of_any(&position, &doubtful).ok()?,
        };
        let Some(safe) = prove(&position, Some(&odds), |_, finding| finding == Finding::Safe) else {
            self.spend(effort_of_a_guess(position.size()));
            return Some(Verdict::ForcedGuess { risk, best: best_move(&position).ok()?? });
        };
        Some(match self.best_guess_if_unsettleable(&doubtful, &odds) {
            Some(best) => Verdict::ForcedGuess { risk, best },
            None => Verdict::NeedlessGuess { risk, safe },
        })
    }

    /// If nothing could ever settle any of `cells`, the safest way into the regions that hold them.
    fn best_guess_if_unsettleable(&self, cells: &[Cell], odds: &Odds) -> Option<Guess> {
        let mines_left = self.mine_count - self.knowledge.mines_found();
        let regions = cells.iter().map(|&cell| unsettleable_region(&self.knowledge, mines_left, cell));
        let ways_in = regions.collect::<Option<Vec<_>>>()?.into_iter().flatten();
        let guesses = ways_in.filter_map(|cell| Some(Guess { cell, risk: odds.probability(cell)? }));
        guesses.min_by(|a, b| a.risk.total_cmp(&b.risk))
    }

    /// The position and its odds, whose certainties are remembered.
    fn count(&mut self) -> Option<(Position, Odds)> {
        if self.effort_left == 0 {
            return None;
        }
        let position = self.knowledge.position(self.mine_count);
        self.spend(position.size().area());
        let odds = odds(&position).inspect_err(|_| self.spend(EFFORT_OF_A_FAILED_COUNT)).ok()?;
        for cell in 0..position.size().area() {
            if let Some(finding) = odds.finding(cell) {
                self.knowledge.settle(cell, finding);
            }
        }
        Some((position, odds))
    }

    fn spend(&mut self, effort: usize) {
        self.effort_left = self.effort_left.saturating_sub(effort);
    }
}

/// The chance that at least one of `cells` holds a mine. They are not independent, so the layouts are counted.
fn risk_of_any(position: &Position, cells: &[Cell]) -> Result<f64, OddsError> {
    let mut board = Board::new(position)?;
    let mut counter = Counter::default();
    counter.count(&board)?;
    let layouts = counter.layouts();
    for &cell in cells {
        let spot = board.spot(cell);
        if board.is(spot, UNKNOWN) {
            board.decide(spot, SAFE);
        }
    }
    match board.settle().and_then(|()| counter.count(&board)) {
        Err(OddsError::Impossible) => Ok(1.0),
        counted => counted.map(|()| 1.0 - counter.layouts().over(layouts)),
    }
}
