//! The verdict on one move.

use oraksil_minesweeper::advice::{Finding, OddsError, Verdict};
use oraksil_minesweeper::{Cell, ClickKind, Game, Layout, Position, Size, Tile};

use super::comparison::compare;
use super::safe_play::SafePlay;
use crate::deduction::Knowledge;
use crate::guess::Forecast;
use crate::hint::prove;
use crate::odds::Counter;
use crate::odds::board::{Board, SAFE, UNKNOWN};
use crate::odds::number::Number;
use crate::{Odds, odds};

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
    ahead: SafePlay,
    mine_count: usize,
    started: bool,
    effort: Effort,
}

impl Judge {
    pub fn new(position: &Position) -> Self {
        let started = position.clues().iter().any(Option::is_some);
        Self {
            knowledge: Knowledge::of(position),
            ahead: SafePlay::new(position),
            mine_count: position.mine_count(),
            started,
            effort: Effort(EFFORT),
        }
    }

    /// Judges the click that has just changed `game`, and only then looks at what it opened.
    pub fn follow(&mut self, game: &Game, kind: ClickKind, cell: Cell) -> Option<Verdict> {
        while let Some(step) = self.knowledge.next_step() {
            step.findings().for_each(|(cell, finding)| self.knowledge.settle(cell, finding));
        }
        if game.status().is_over() {
            self.effort = Effort(EFFORT);
        }
        let layout = game.layout()?;
        let verdict = match kind {
            ClickKind::Flag => return self.judge_mark(game, cell),
            ClickKind::Open if !self.started => Some(Verdict::First),
            ClickKind::Open => self.judge_opening(&[cell], &[], layout),
            ClickKind::Chord => {
                let closed = self.knowledge.neighbours(cell).filter(|&cell| self.knowledge.number(cell).is_none());
                let (opened, flagged): (Vec<_>, Vec<_>) = closed.partition(|cell| game.just_opened().contains(cell));
                self.judge_opening(&opened, &flagged, layout)
            }
        };
        self.started = true;
        for &cell in game.just_opened() {
            if let Some(number) = game.tile(cell).clue() {
                self.knowledge.open(cell, number);
                self.ahead.open(cell, number);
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
    fn judge_opening(&mut self, opened: &[Cell], flagged: &[Cell], layout: &Layout) -> Option<Verdict> {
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
        let early = odds.safe_cells().next().is_some();
        if early && self.ahead.settles(&doubtful, layout, |position| self.effort.count(position))? {
            let safe = prove(&position, Some(&odds), |_, finding| finding == Finding::Safe)?;
            return Some(Verdict::NeedlessGuess { risk, safe });
        }
        self.effort.spend(effort_of_a_guess(position.size()));
        let stuck = if early { self.ahead.position(layout) } else { position };
        let (best, comparison) = compare(&mut Forecast::of(&stuck).ok()??, &doubtful, risk, early);
        Some(Verdict::ForcedGuess { risk, best, comparison, early })
    }

    /// The position and its odds, whose certainties are remembered.
    fn count(&mut self) -> Option<(Position, Odds)> {
        let position = (self.effort.0 > 0).then(|| self.knowledge.position(self.mine_count))?;
        let odds = self.effort.count(&position)?;
        for cell in 0..position.size().area() {
            if let Some(finding) = odds.finding(cell) {
                self.knowledge.settle(cell, finding);
            }
        }
        Some((position, odds))
    }
}

/// The effort that is left.
struct Effort(usize);

impl Effort {
    fn count(&mut self, position: &Position) -> Option<Odds> {
        if self.0 == 0 {
            return None;
        }
        self.spend(position.size().area());
        odds(position).inspect_err(|_| self.spend(EFFORT_OF_A_FAILED_COUNT)).ok()
    }

    fn spend(&mut self, effort: usize) {
        self.0 = self.0.saturating_sub(effort);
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
