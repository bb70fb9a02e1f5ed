//! Time budgets added up over many games, and the recent ones against earlier ones.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Expense, TimeBudget};
use crate::Setup;
use crate::learn::Theme;

/// One game's part in the insights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedGame {
    pub setup: Setup,
    /// Milliseconds since 1970, if known.
    pub started_at: Option<u64>,
    /// The share of the board's 3BV that was solved, from 0 to 1.
    pub cleared: f64,
    pub budget: TimeBudget,
}

/// The games on one board size.
#[derive(Clone, Debug, PartialEq)]
pub struct Insight {
    pub setup: Setup,
    /// The oldest first, if all have a date.
    pub games: Vec<TimedGame>,
}

/// The time that a whole board takes. A lost game counts for the share that it cleared, so that an early loss does not
/// pass for a quick game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rate {
    pub millis: f64,
    /// The square of the standard error.
    variance: f64,
}

/// The games that the insights speak of, and those that they are compared with, which may be none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison<'a> {
    pub recent: &'a [TimedGame],
    pub earlier: &'a [TimedGame],
}

impl Insight {
    /// The fewest whole boards' worth of play that says anything.
    pub const FEWEST_BOARDS: usize = 5;
    /// The most boards' worth of play that counts as recent.
    pub const RECENT_BOARDS: usize = 20;

    /// One for each board size, the most played first.
    pub fn of(games: impl IntoIterator<Item = TimedGame>) -> Vec<Self> {
        let mut insights: Vec<Self> = Vec::new();
        for game in games {
            match insights.iter_mut().find(|insight| insight.setup == game.setup) {
                Some(insight) => insight.games.push(game),
                None => insights.push(Self { setup: game.setup, games: vec![game] }),
            }
        }
        for insight in &mut insights {
            tiny_sort::stable::sort_by_key(&mut insight.games, |game| game.started_at);
        }
        tiny_sort::stable::sort_by_key(&mut insights, |insight| Reverse(insight.games.len()));
        insights
    }

    /// The later half of the play, up to [`Self::RECENT_BOARDS`], against the rest. Without dates, or with too little
    /// play for two halves, all games are recent.
    pub fn comparison(&self) -> Comparison<'_> {
        let wanted = (boards(&self.games) / 2.0).min(Self::RECENT_BOARDS as f64);
        let running = self.games.iter().rev().scan(0.0, |sum, game| Some(std::mem::replace(sum, *sum + game.cleared)));
        let (earlier, recent) = self.games.split_at(self.games.len() - running.take_while(|&sum| sum < wanted).count());
        if self.games.iter().all(|game| game.started_at.is_some()) && is_enough(earlier) && is_enough(recent) {
            Comparison { recent, earlier }
        } else {
            Comparison { recent: &self.games, earlier: &[] }
        }
    }

    pub fn spent_ms(&self, expense: Expense) -> u64 {
        self.games.iter().map(|game| u64::from(game.budget.millis(expense))).sum()
    }
}

impl Comparison<'_> {
    /// Whether the recent games are enough to say anything.
    pub fn is_telling(&self) -> bool {
        is_enough(self.recent)
    }

    /// What took time, the most first, with its recent rate and its earlier one.
    pub fn rates(&self) -> Vec<(Expense, Rate, Option<Rate>)> {
        let rates = Expense::all().filter_map(|expense| {
            let rate = |games| Rate::of(games, |budget| budget.millis(expense));
            Some((expense, rate(self.recent)?, rate(self.earlier)))
        });
        let took_time = |rate: &Rate| rate.millis > 0.0;
        let mut rates: Vec<_> = rates.filter(|(_, now, then)| took_time(now) || then.iter().any(took_time)).collect();
        tiny_sort::stable::sort_by(&mut rates, |a, b| b.1.millis.total_cmp(&a.1.millis));
        rates
    }

    /// The recent and the earlier time for a whole board.
    pub fn totals(&self) -> Option<(Rate, Option<Rate>)> {
        Some((Rate::of(self.recent, TimeBudget::total_ms)?, Rate::of(self.earlier, TimeBudget::total_ms)))
    }

    /// The pattern, chain or count that costs the most. Moves by one number are most of any game, and are left out.
    pub fn costliest_theme(&self) -> Option<(Theme, Rate)> {
        let themes = self.rates().into_iter().filter_map(|(expense, rate, _)| Some((expense.theme()?, rate)));
        let mut telling = themes.filter(|(_, rate)| rate.millis > 0.0 && self.is_telling());
        telling.find(|&(theme, _)| theme != Theme::OneNumber)
    }
}

impl Rate {
    /// `None` if the games cleared nothing.
    pub fn of(games: &[TimedGame], part: impl Fn(&TimeBudget) -> u32) -> Option<Self> {
        let (boards, count) = (Some(boards(games)).filter(|&boards| boards > 0.0)?, games.len() as f64);
        let millis = games.iter().map(|game| f64::from(part(&game.budget))).sum::<f64>() / boards;
        let squares: f64 =
            games.iter().map(|game| (f64::from(part(&game.budget)) - millis * game.cleared).powi(2)).sum();
        Some(Self { millis, variance: squares * count / (count - 1.0) / boards.powi(2) })
    }

    /// How many milliseconds more this is than `earlier`, if the gap is over two standard errors and shows in tenths of
    /// a second. A smaller one may well be chance.
    pub fn change_since(self, earlier: Self) -> Option<f64> {
        let change = self.millis - earlier.millis;
        (change.powi(2) > 4.0 * (self.variance + earlier.variance) && change.abs() >= 100.0).then_some(change)
    }
}

fn boards(games: &[TimedGame]) -> f64 {
    games.iter().map(|game| game.cleared).sum()
}

fn is_enough(games: &[TimedGame]) -> bool {
    boards(games) >= Insight::FEWEST_BOARDS as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    const REDUCTION: Expense = Expense::Reasoning(Theme::Reduction);

    fn game(day: u64, cleared: f64, reduction_ms: u32, travel_ms: u32) -> TimedGame {
        let mut budget = TimeBudget::default();
        budget.spend(REDUCTION, reduction_ms);
        budget.spend(Expense::Travel, travel_ms);
        budget.spend(Expense::Reasoning(Theme::OneNumber), (cleared * 30_000.0) as u32);
        TimedGame { setup: Level::Expert.setup(), started_at: Some(day), cleared, budget }
    }

    #[test]
    fn an_early_loss_does_not_pass_for_a_quick_game() {
        let games = [game(1, 1.0, 4000, 0), game(2, 0.25, 1000, 0)];
        assert_eq!(Rate::of(&games, |budget| budget.millis(REDUCTION)).unwrap().millis, 4000.0);
        assert_eq!(Rate::of(&[game(1, 0.0, 0, 0)], TimeBudget::total_ms), None);
    }

    #[test]
    fn games_are_compared_only_when_there_are_enough_with_dates() {
        let sizes = |count: u64, is_dated: bool| {
            let games = (0..count).map(|day| TimedGame { started_at: is_dated.then_some(day), ..game(0, 1.0, 1, 1) });
            let insights = Insight::of(games);
            let comparison = insights[0].comparison();
            (comparison.recent.len(), comparison.earlier.len(), comparison.is_telling())
        };
        assert_eq!([sizes(4, true), sizes(9, true), sizes(10, true)], [(4, 0, false), (9, 0, true), (5, 5, true)]);
        assert_eq!([sizes(100, true), sizes(100, false)], [(20, 80, true), (100, 0, true)]);
    }

    #[test]
    fn a_steady_gain_is_a_change_and_noise_is_not() {
        let games = (0..20).rev().map(|day| {
            let (is_recent, noise) = (u32::from(day >= 10), day as u32 % 2);
            game(day, 1.0, 6000 - 2000 * is_recent + 200 * noise, 9000 + 300 * is_recent + 4000 * noise)
        });
        let insights = Insight::of(games);
        let comparison = insights[0].comparison();
        let changes: Vec<_> = comparison.rates().iter().map(|(_, now, then)| now.change_since(then.unwrap())).collect();
        assert_eq!(changes, [None, None, Some(-2000.0)]);
        assert_eq!(
            comparison.costliest_theme().map(|(theme, rate)| (theme, rate.millis)),
            Some((Theme::Reduction, 4100.0))
        );
    }
}
