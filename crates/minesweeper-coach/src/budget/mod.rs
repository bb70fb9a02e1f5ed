//! Dividing a game's time among what it was spent on. `docs/internals/minesweeper-speed.md` has the rules.

mod reasoner;
mod travel;

use std::cmp::Reverse;

use oraksil_minesweeper::advice::{Expense, Hesitation, Moment, TimeBudget, TimedGame};
use oraksil_minesweeper::measures::Survey;
use oraksil_minesweeper::{ClickKind, Game, Replay};

use reasoner::Reasoner;

const HESITATIONS: usize = 3;

/// The time from one click to the next.
struct Interval {
    travel_ms: u32,
    /// The rest: looking, thinking and pressing.
    still_ms: u32,
    /// What the click itself was, if it was a flag or wasted.
    chore: Option<Expense>,
    /// What it took to find the move, if the click was one.
    needed: Option<Expense>,
}

/// Puts each millisecond of a game under one expense.
pub fn time_budget(replay: &Replay) -> TimeBudget {
    budget_and_game(replay).0
}

/// A game's budget, with what the insights need to weigh it.
pub fn timed_game(replay: &Replay, started_at: Option<u64>) -> TimedGame {
    let ((budget, game), survey) = (budget_and_game(replay), Survey::of(replay.layout()));
    let cleared = survey.solved_bbbv(|cell| game.tile(cell).clue().is_some()) as f64 / survey.bbbv() as f64;
    TimedGame { setup: game.setup(), started_at, cleared, budget }
}

fn budget_and_game(replay: &Replay) -> (TimeBudget, Game) {
    let (intervals, game) = intervals(replay);
    let usual_ms = median(intervals.iter().map(|interval| interval.still_ms).collect());
    let (mut budget, mut thinking_ms) = (TimeBudget::default(), 0);
    for Interval { travel_ms, still_ms, chore, needed } in intervals {
        budget.spend(Expense::Travel, travel_ms);
        thinking_ms += still_ms;
        // A flag or a wasted click takes no longer than a usual click. Any more went on finding a move.
        if let Some(chore) = chore {
            budget.spend(chore, still_ms.min(usual_ms));
            thinking_ms -= still_ms.min(usual_ms);
        }
        if let Some(needed) = needed {
            budget.spend(needed, std::mem::take(&mut thinking_ms));
        }
    }
    // What is left of an unfinished game led to no move.
    budget.spend(Expense::Wasted, game.time_ms() - budget.total_ms());
    (budget, game)
}

fn intervals(replay: &Replay) -> (Vec<Interval>, Game) {
    let (mut playback, mut reasoner) = (replay.playback(), Reasoner::new(replay.layout()));
    let (mut intervals, mut last_click) = (Vec::new(), None);
    while let Some(step) = playback.next() {
        let Some(click) = step.click else { continue };
        let needed = reasoner.follow(playback.game(), click);
        if let Some(events) = last_click.map(|last| &replay.events()[last..=step.index]) {
            let travel_ms = travel::millis(events);
            let chore = match click.kind {
                _ if !click.effective => Some(Expense::Wasted),
                ClickKind::Flag => Some(Expense::Flags),
                ClickKind::Open | ClickKind::Chord => None,
            };
            let still_ms = step.event.time_ms - events[0].time_ms - travel_ms;
            intervals.push(Interval { travel_ms, still_ms, chore, needed });
        }
        last_click = playback.game().first_opened().and(Some(step.index));
    }
    (intervals, playback.game().clone())
}

/// The few longest waits between clicks that changed the board, if they are over twice the usual one. Longest first.
pub(crate) fn hesitations(replay: &Replay) -> Vec<Hesitation> {
    let mut waits = waits(replay);
    let usual_ms = median(waits.iter().map(|(from, to)| to.time_ms - from.time_ms).collect());
    waits.retain(|(from, to)| to.time_ms - from.time_ms > usual_ms.saturating_mul(2));
    tiny_sort::stable::sort_by_key(&mut waits, |(from, to)| Reverse(to.time_ms - from.time_ms));
    waits.truncate(HESITATIONS);

    let (mut playback, mut reasoner) = (replay.playback(), Reasoner::new(replay.layout()));
    let mut hesitations = Vec::new();
    while let Some(step) = playback.next() {
        let Some(click) = step.click else { continue };
        let wait = waits.iter().find(|(_, to)| to.event == step.index);
        let nearest = wait.and_then(|(from, _)| reasoner.nearest_safe_cell(from.cell));
        let needed = reasoner.follow(playback.game(), click).unwrap_or(Expense::Flags);
        hesitations.extend(wait.map(|&(from, at)| Hesitation {
            at,
            waited_ms: at.time_ms - from.time_ms,
            needed,
            nearest,
        }));
    }
    tiny_sort::stable::sort_by_key(&mut hesitations, |hesitation| Reverse(hesitation.waited_ms));
    hesitations
}

/// Each click that changed the board while the clock ran, with the one before it.
fn waits(replay: &Replay) -> Vec<(Moment, Moment)> {
    let moves = replay.playback().filter_map(|step| {
        let click = step.click.filter(|click| click.effective)?;
        Some((Moment { event: step.index, time_ms: step.event.time_ms, cell: click.cell? }, click.opened))
    });
    let moves: Vec<Moment> = moves.skip_while(|&(_, opened)| opened == 0).map(|(at, _)| at).collect();
    moves.windows(2).map(|pair| (pair[0], pair[1])).collect()
}

/// The lower middle value, or 0 of none.
fn median(mut values: Vec<u32>) -> u32 {
    tiny_sort::stable::sort(&mut values);
    values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
