//! Hints and the judging of whole games, beside the exact odds that they build on. No peer gives either.

use oraksil_bench::timed;
use oraksil_minesweeper::advice::Hint;
use oraksil_minesweeper::{Action, Deal, Game, Rules, Setup, Size};
use oraksil_minesweeper_coach::{hint, odds, review};
use rand::SeedableRng;
use rand_pcg::Pcg64;

fn main() {
    println!("Hints and reviews: ms of processor time");
    let mut rng = Pcg64::seed_from_u64(0xad71ce);
    for (width, height, mines, games, hints_each) in
        [(30, 16, 99, 300, 100), (100, 100, 2000, 3, 200), (255, 255, 13_000, 1, 150)]
    {
        let setup = Setup::new(Size::new(width, height).expect("within limits"), mines).expect("within limits");
        let mut times = Times::default();
        for _ in 0..games {
            let layout = setup.scatter(Deal::Opening, 0, &mut rng).expect("there is room");
            let replay = play(Game::on(layout, Rules::default()), hints_each, &mut times).replay().expect("it is laid");
            times.reviews.push(timed(|| review(&replay)).1);
        }
        println!("{width}x{height}/{mines}");
        report("odds", times.odds);
        report("hint, a safe move", times.safe_hints);
        report("hint, a guess", times.guess_hints);
        report("review of a won game", times.reviews);
    }
}

#[derive(Default)]
struct Times {
    odds: Vec<f64>,
    safe_hints: Vec<f64>,
    guess_hints: Vec<f64>,
    reviews: Vec<f64>,
}

/// Wins a game by opening each safe cell in turn, and peeking when there is none. About `hints` positions are timed.
fn play(mut game: Game, hints: usize, times: &mut Times) -> Game {
    let layout = game.layout().expect("it is laid").clone();
    let moves_between_hints = game.size().area().div_ceil(hints);
    let mut safe = vec![0];
    while !game.status().is_over() {
        let Some(cell) = safe.pop() else {
            let odds = odds(&game.position()).expect("the position comes from a real layout");
            safe.extend(odds.safe_cells());
            if safe.is_empty() {
                let closed = (0..game.size().area()).filter(|&cell| !layout.is_mine(cell));
                let risks = closed.filter_map(|cell| Some((odds.probability(cell)?, cell)));
                safe.extend(risks.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell));
            }
            continue;
        };
        if !game.tile(cell).can_open() {
            continue;
        }
        game.act(Action::Open, cell, 0).expect("it is laid");
        if game.events().len().is_multiple_of(moves_between_hints) {
            let position = game.position();
            times.odds.push(timed(|| odds(&position)).1);
            match timed(|| hint(&position, &[])) {
                (Ok(Some(Hint::Guess(_))), time) => times.guess_hints.push(time),
                (_, time) => times.safe_hints.push(time),
            }
        }
    }
    game
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    if let Some(worst) = times.last() {
        let (median, p95) = (times[times.len() / 2], times[times.len() * 95 / 100]);
        println!("    {name:<22} {:>6} timed  median {median:>8.3}  95th {p95:>8.3}  worst {worst:>8.3}", times.len());
    }
}
