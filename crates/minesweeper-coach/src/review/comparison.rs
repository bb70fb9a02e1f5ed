//! How a guess that had to be made compares with the coach's.

use oraksil_minesweeper::Cell;
use oraksil_minesweeper::advice::{Candidate, Guess, GuessComparison};

use crate::guess::Forecast;

/// A guess that keeps this share of the best one's chance of winning is as good: estimates are no finer.
const AS_GOOD: f64 = 0.99;
/// A poor guess keeps less than this share, while one of the coach's candidates is safer by more than five points.
const POOR: f64 = 0.9;
const CLEARLY_SAFER: f64 = 0.05;
/// Risks that differ by less read as one figure.
const SAME_RISK: f64 = 0.001;

/// Compares opening `cells`, at the `risk` that the player could see, with the candidates of `forecast`. That is of
/// the position after every safe move, which the player did not see if the guess was `early`.
pub(super) fn compare(forecast: &mut Forecast, cells: &[Cell], risk: f64, early: bool) -> (Guess, GuessComparison) {
    let candidates = forecast.candidates();
    let guess = |&Candidate { cell, risk, .. }: &Candidate| Guess { cell, risk };
    let best = guess(&candidates[0]);
    let wins = match *cells {
        [cell] if cell == best.cell || forecast.toss_ups().contains(&cell) => return (best, GuessComparison::Equal),
        [cell] => forecast.win(cell).zip(forecast.win(best.cell)),
        _ => None,
    };
    if wins.is_some_and(|(win, best_win)| win >= AS_GOOD * best_win) {
        return (best, GuessComparison::Equal);
    }
    let is_far_behind = |safer: &Guess| match wins {
        Some((win, best_win)) if !early => win < POOR * best_win,
        _ => 1.0 - risk < POOR * (1.0 - safer.risk),
    };
    let safer = candidates.iter().map(guess).find(|other| other.risk + CLEARLY_SAFER < risk);
    match (safer.filter(is_far_behind), wins) {
        (Some(safer), _) => (safer, GuessComparison::Poor),
        _ if best.risk + SAME_RISK < risk => (best, GuessComparison::Riskier),
        (_, Some((win, best_win))) => (best, GuessComparison::WinsLess { win, best_win }),
        (_, None) => (best, GuessComparison::Equal),
    }
}
