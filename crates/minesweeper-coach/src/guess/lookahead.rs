//! Weighs a guess by every number that it could show, and the position that each would leave.

use rustc_hash::FxHashMap;

use super::chart::Chart;
use super::endgame::MAX_LAYOUTS;
use super::features::{MAX_SIDE, MAX_SPOTS, features};
use super::network::Network;
use super::shortlist::{Candidate, shortlist};
use crate::odds::Counter;
use crate::odds::board::{Board, MINE, Spot, UNKNOWN};
use crate::odds::number::{Huge, Number};

/// No further guess is weighed after this much [`Counter::work`], which takes some tens of milliseconds.
const ALLOWANCE: usize = 600_000;
/// The guesses tried on each position that a rival could lead to.
const REPLIES: usize = 4;
/// A number less likely than this is not followed by another move.
const UNLIKELY: f64 = 0.05;
/// Once the numbers not yet tried are this unlikely, they count like the last one tried.
const NEGLIGIBLE: f64 = 0.004;
/// The estimate so far keeps this weight beside a deeper one, since the two err in different ways.
const EARLIER_WEIGHT: f64 = 0.3;

/// A closer look, one move deeper, at so many of the best guesses, if they have this share of the very best's worth.
#[derive(Clone, Copy)]
pub struct Runoff {
    pub rivals: usize,
    pub close: f64,
}

/// How hard the guesser looks.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many guesses are weighed one move ahead.
    pub candidates: usize,
    pub runoffs: &'static [Runoff],
    /// The most layouts for which the rest of the game is searched.
    pub endgame: usize,
}

impl Effort {
    pub const FULL: Self = Self {
        candidates: 28,
        runoffs: &[Runoff { rivals: 5, close: 0.95 }, Runoff { rivals: 3, close: 0.985 }],
        endgame: MAX_LAYOUTS,
    };
}

#[derive(Clone, Copy, PartialEq)]
enum Judge {
    /// By the chance of surviving the next move, on boards unlike those that the network has learned.
    NextSafety,
    /// By the network, after this many more moves.
    Network(usize),
}

/// A counted board on which guesses are weighed.
#[derive(Clone, Copy)]
struct Setting<'a> {
    board: &'a Board,
    layouts: Huge,
    /// Stands for the numbers shown since the real position, in whatever order.
    path: u64,
    judge: Judge,
    /// The best worth of a guess so far, and of any position that one led to.
    best_guess: f64,
    best_outcome: f64,
}

impl<'a> Setting<'a> {
    fn new(board: &'a Board, layouts: Huge, path: u64, judge: Judge) -> Self {
        Self { board, layouts, path, judge, best_guess: 0.0, best_outcome: 0.0 }
    }
}

#[derive(Default)]
pub struct Lookahead {
    pub network: Network,
    counter: Counter,
    chart: Chart,
    spare_boards: Vec<Board>,
    /// For each path that has been judged with no further move: its layouts and its worth, unless none fits.
    judged: FxHashMap<u64, Option<(Huge, f64)>>,
    work: usize,
}

impl Lookahead {
    /// The guesses worth a look on a counted board without safe cells, best first.
    pub fn rank(&mut self, board: &Board, counter: &Counter, effort: Effort) -> Vec<Candidate> {
        self.work = 0;
        self.judged.clear();
        self.chart.draw(board, counter);
        let mut candidates = shortlist(board, &self.chart, effort.candidates);
        if !is_affordable(counter) {
            return candidates;
        }
        let judged_by = |judge| Setting::new(board, counter.layouts(), 0, judge);
        if !is_familiar(board) {
            self.weigh_all(judged_by(Judge::NextSafety), &mut candidates);
            return candidates;
        }
        self.weigh_all(judged_by(Judge::Network(0)), &mut candidates);

        // Guesses of the same worth are mirror images, and need no second look each.
        candidates.dedup_by(|next, kept| kept.worth - next.worth < 1e-6 * kept.worth);
        let mut rivals = &mut candidates[..];
        for (runoff, moves) in effort.runoffs.iter().zip(1..) {
            let least = rivals[0].worth * runoff.close;
            let count = rivals.iter().take(runoff.rivals).take_while(|rival| rival.worth > least).count();
            if count < 2 || self.work > ALLOWANCE / 8 {
                break;
            }
            rivals = &mut rivals[..count];
            for rival in &mut *rivals {
                let deeper = self.weigh(&mut judged_by(Judge::Network(moves)), rival.spot, rival.risk);
                rival.worth = deeper + (rival.worth - deeper) * EARLIER_WEIGHT;
            }
            tiny_sort::stable::sort_by(rivals, |a, b| b.worth.total_cmp(&a.worth));
        }
        candidates
    }

    /// The network's view of one move on a counted board.
    pub fn worth(&mut self, board: &Board, counter: &Counter, spot: Spot) -> f64 {
        let risk = if board.is(spot, UNKNOWN) { counter.chance(board, spot) } else { 0.0 };
        self.judged.clear();
        self.weigh(&mut Setting::new(board, counter.layouts(), 0, Judge::Network(0)), spot, risk)
    }

    /// What the network is told about a counted board, unless nothing on it is in doubt.
    #[cfg(any(test, feature = "training"))]
    pub fn describe(&mut self, board: &Board, counter: &Counter) -> Option<super::features::Features> {
        self.chart.draw(board, counter);
        (!self.chart.is_solved()).then(|| features(board, &self.chart, counter.layouts()))
    }

    /// The safe cells that have something to tell, on the board last described.
    #[cfg(any(test, feature = "training"))]
    pub fn telling(&self) -> impl Iterator<Item = Spot> {
        self.chart.telling().map(|(spot, _)| spot)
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
        tiny_sort::stable::sort_by(candidates, |a, b| b.worth.total_cmp(&a.worth));
    }

    /// The chance of winning by opening `spot`. The estimate turns rough once it is clear that another guess is better.
    fn weigh(&mut self, setting: &mut Setting, spot: Spot, risk: f64) -> f64 {
        let ring = setting.board.ring(spot);
        let (mut untried, mut worth, mut outcome) = (1.0 - risk, 0.0, 0.0);
        for number in ring.count(MINE)..=ring.count(MINE) + ring.count(UNKNOWN) {
            let Some((layouts, judged)) = self.outcome(setting, spot, number) else { continue };
            let chance = layouts.over(setting.layouts);
            outcome = judged;
            worth += chance * outcome;
            untried -= chance;
            setting.best_outcome = setting.best_outcome.max(outcome);
            if untried < NEGLIGIBLE || worth + untried * setting.best_outcome < setting.best_guess {
                break;
            }
        }
        worth += untried * outcome;
        setting.best_guess = setting.best_guess.max(worth);
        worth
    }

    /// The layouts in which `spot` shows `number`, if there are any, and the chance of winning then.
    fn outcome(&mut self, setting: &Setting, spot: Spot, number: u8) -> Option<(Huge, f64)> {
        let path = setting.path ^ scramble(spot, number);
        let is_last_move = !matches!(setting.judge, Judge::Network(1..));
        if is_last_move && let Some(&known) = self.judged.get(&path) {
            return known;
        }
        let mut next = self.spare_boards.pop().unwrap_or_default();
        next.copy_from(setting.board);
        let counted = next.open(spot, number).and_then(|()| {
            let counted = self.counter.count(&next);
            self.work += self.counter.work() + next.spots().len() / 16;
            counted
        });
        let outcome = counted.ok().map(|()| {
            let layouts = self.counter.layouts();
            let skims = !is_last_move && layouts.over(setting.layouts) < UNLIKELY;
            let judge = if skims { Judge::Network(0) } else { setting.judge };
            (layouts, self.judge(Setting::new(&next, layouts, path, judge)))
        });
        self.spare_boards.push(next);
        self.judged.extend(is_last_move.then_some((path, outcome)));
        outcome
    }

    /// The chance of winning on the board just counted.
    fn judge(&mut self, setting: Setting) -> f64 {
        self.chart.draw(setting.board, &self.counter);
        let moves = match setting.judge {
            _ if self.chart.is_solved() => return 1.0,
            Judge::NextSafety => return next_safety(&self.chart),
            Judge::Network(0) => {
                return self.network.run(&features(setting.board, &self.chart, setting.layouts)).win.into();
            }
            Judge::Network(moves) => moves,
        };
        let mut onward = Setting { judge: Judge::Network(moves - 1), ..setting };
        if let Some((spot, _)) = self.chart.telling().min_by(|a, b| a.1.untouched.total_cmp(&b.1.untouched)) {
            return self.weigh(&mut onward, spot, 0.0);
        }
        let mut replies = shortlist(setting.board, &self.chart, REPLIES);
        self.weigh_all(Setting { judge: Judge::Network(0), ..setting }, &mut replies);
        if moves == 1 { replies[0].worth } else { self.weigh(&mut onward, replies[0].spot, replies[0].risk) }
    }
}

/// Bits that look random, for a number shown on a spot.
fn scramble(spot: Spot, number: u8) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(spot as u64 * 9 + u64::from(number))))
}

/// Whether there is time to weigh a guess, which counts the board several times over.
pub fn is_affordable(counter: &Counter) -> bool {
    counter.work() <= ALLOWANCE / 8
}

/// Whether the board is no larger, and not much denser, than those that the network was trained on.
pub fn is_familiar(board: &Board) -> bool {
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
