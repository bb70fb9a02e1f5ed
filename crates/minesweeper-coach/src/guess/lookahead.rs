//! Weighs a guess by every number that it could show, and the position that each would leave.

use super::Effort;
use super::chart::Chart;
use super::features::{Features, features};
use super::network::Network;
use super::regions::{MAX_SIDE, MAX_SPOTS};
use super::shortlist::{Candidate, shortlist};
use crate::odds::Counter;
use crate::odds::board::{Board, MINE, Spot, UNKNOWN};
use crate::odds::number::{Huge, Number};

/// No further guess is weighed after this much [`Counter::work`], which takes some tens of milliseconds.
const ALLOWANCE: usize = 600_000;
/// A guess is a rival to the best if it has this share of its worth.
const CLOSE: f64 = 0.95;
/// The guesses tried on each position that a rival could lead to.
const REPLIES: usize = 4;
/// A number less likely than this is not followed by a second move.
const UNLIKELY: f64 = 0.03;
/// Once the numbers not yet tried are this unlikely, they count like the last one tried.
const NEGLIGIBLE: f64 = 0.004;
/// The first estimate keeps this weight, since the second errs in other ways.
const FIRST_WEIGHT: f64 = 0.3;

#[derive(Clone, Copy, PartialEq)]
enum Judge {
    /// By the chance of surviving the next move, on boards unlike those that the network has learned.
    NextSafety,
    Network,
    /// By the network, after one more move.
    OneMoveOn,
}

/// A counted board on which guesses are weighed.
struct Setting<'a> {
    board: &'a Board,
    layouts: Huge,
    judge: Judge,
    /// The best worth of a guess so far, and of any position that one led to.
    best_guess: f64,
    best_outcome: f64,
}

impl<'a> Setting<'a> {
    fn new(board: &'a Board, layouts: Huge, judge: Judge) -> Self {
        Self { board, layouts, judge, best_guess: 0.0, best_outcome: 0.0 }
    }
}

#[derive(Default)]
pub struct Lookahead {
    pub network: Network,
    counter: Counter,
    chart: Chart,
    spare_boards: Vec<Board>,
    work: usize,
}

impl Lookahead {
    /// The guesses worth a look on a counted board without safe cells, best first.
    pub fn rank(&mut self, board: &Board, counter: &Counter, effort: Effort) -> Vec<Candidate> {
        self.work = 0;
        self.chart.draw(board, counter);
        let mut candidates = shortlist(board, &self.chart, effort.candidates);
        // Weighing even one guess counts the board several times over.
        if counter.work() > ALLOWANCE / 8 {
            return candidates;
        }
        let (layouts, judge) = (counter.layouts(), if is_familiar(board) { Judge::Network } else { Judge::NextSafety });
        self.weigh_all(Setting::new(board, layouts, judge), &mut candidates);

        // Guesses of the same worth are mirror images, and need no second look each.
        candidates.dedup_by(|next, kept| kept.worth - next.worth < 1e-6 * kept.worth);
        let is_close = |rival: &&Candidate| rival.worth > candidates[0].worth * CLOSE;
        let rivals = candidates.iter().take(effort.rivals).filter(is_close).count();
        if judge == Judge::Network && rivals > 1 && self.work < ALLOWANCE / 8 {
            for rival in &mut candidates[..rivals] {
                let second = self.weigh(&mut Setting::new(board, layouts, Judge::OneMoveOn), rival.spot, rival.risk);
                rival.worth = second + (rival.worth - second) * FIRST_WEIGHT;
            }
            candidates[..rivals].sort_by(|a, b| b.worth.total_cmp(&a.worth));
        }
        candidates
    }

    /// The network's view of one guess on a counted board.
    pub fn worth(&mut self, board: &Board, counter: &Counter, spot: Spot) -> f64 {
        self.weigh(&mut Setting::new(board, counter.layouts(), Judge::Network), spot, counter.chance(board, spot))
    }

    /// What the network is told about a counted board, unless nothing on it is in doubt.
    pub fn describe(&mut self, board: &Board, counter: &Counter) -> Option<Features> {
        self.chart.draw(board, counter);
        (!self.chart.is_solved()).then(|| features(board, &self.chart, counter.layouts()))
    }

    /// Weighs the candidates while the allowance lasts, drops the others, and sorts them.
    fn weigh_all(&mut self, mut setting: Setting, candidates: &mut Vec<Candidate>) {
        let mut first = true;
        candidates.retain_mut(|candidate| {
            let affordable = std::mem::take(&mut first) || self.work < ALLOWANCE;
            if affordable {
                candidate.worth = self.weigh(&mut setting, candidate.spot, candidate.risk);
            }
            affordable
        });
        candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    }

    /// The chance of winning by opening `spot`. The estimate turns rough once it is clear that another guess is better.
    fn weigh(&mut self, setting: &mut Setting, spot: Spot, risk: f64) -> f64 {
        let ring = setting.board.ring(spot);
        let mut next = self.spare_boards.pop().unwrap_or_default();
        let (mut untried, mut worth, mut outcome) = (1.0 - risk, 0.0, 0.0);
        for number in ring.count(MINE)..=ring.count(MINE) + ring.count(UNKNOWN) {
            next.copy_from(setting.board);
            if next.open(spot, number).is_err() {
                continue;
            }
            let counted = self.counter.count(&next);
            self.work += self.counter.work() + next.spots().len() / 16;
            if counted.is_err() {
                continue;
            }
            let layouts = self.counter.layouts();
            let chance = layouts.over(setting.layouts);
            let skim = setting.judge == Judge::OneMoveOn && chance < UNLIKELY;
            outcome = self.judge(&next, layouts, if skim { Judge::Network } else { setting.judge });
            worth += chance * outcome;
            untried -= chance;
            setting.best_outcome = setting.best_outcome.max(outcome);
            if untried < NEGLIGIBLE || worth + untried * setting.best_outcome < setting.best_guess {
                break;
            }
        }
        self.spare_boards.push(next);
        worth += untried * outcome;
        setting.best_guess = setting.best_guess.max(worth);
        worth
    }

    /// The chance of winning on the board just counted.
    fn judge(&mut self, board: &Board, layouts: Huge, judge: Judge) -> f64 {
        self.chart.draw(board, &self.counter);
        match judge {
            _ if self.chart.is_solved() => 1.0,
            Judge::NextSafety => next_safety(&self.chart),
            Judge::Network => self.network.run(&features(board, &self.chart, layouts)).win.into(),
            Judge::OneMoveOn => {
                let mut setting = Setting::new(board, layouts, Judge::Network);
                if let Some((spot, _)) = self.chart.telling().min_by(|a, b| a.1.untouched.total_cmp(&b.1.untouched)) {
                    return self.weigh(&mut setting, spot, 0.0);
                }
                let mut replies = shortlist(board, &self.chart, REPLIES);
                self.weigh_all(setting, &mut replies);
                replies[0].worth
            }
        }
    }
}

/// Whether the board is no larger, and not much denser, than those that the network was trained on.
fn is_familiar(board: &Board) -> bool {
    let spots = board.spots().len();
    spots <= MAX_SPOTS
        && board.stride().max(spots / board.stride()) <= MAX_SIDE
        && board.mines_left() <= board.unknown_count() as isize * 3 / 10 + 20
}

/// The chance of surviving the next move, with a little weight on the second best.
fn next_safety(chart: &Chart) -> f64 {
    if chart.telling().next().is_some() {
        return 1.0;
    }
    let risks = chart.frontier.iter().map(|&spot| chart.doubt[spot]);
    let two_least = |[least, second]: [f32; 2], risk: f32| [least.min(risk), risk.clamp(least, second)];
    let [least, second] = risks.fold([chart.fallback_risk(); 2], two_least);
    f64::from(1.0 - 0.8 * least - 0.2 * second)
}
