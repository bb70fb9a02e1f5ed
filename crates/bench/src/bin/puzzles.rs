//! Making puzzles, and refuting wrong answers. No peer does either.

use oraksil_bench::timed;
use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::learn::{FatalMove, PuzzleBoard, Theme, Turn};
use oraksil_minesweeper::{Deal, Setup, Size};
use oraksil_minesweeper_coach::{drill, odds, puzzle, puzzle_near, refute};
use rand::SeedableRng;
use rand_pcg::Pcg64;

const SEEDS: std::ops::Range<u64> = 1_000_000..1_000_500;

fn main() {
    println!("Puzzles: ms of processor time");
    for theme in Theme::ALL {
        let (mut ratings, times): (Vec<u16>, _) = SEEDS.map(|seed| timed(|| puzzle(theme, seed).rating)).unzip();
        ratings.sort_unstable();
        let [low, high] = [5, 95].map(|percent| ratings[ratings.len() * percent / 100]);
        report(&format!("{}, rated {low}-{high}", theme.name()), times);
        // No puzzle is rated 0, so this search always runs to its end.
        report("  the longest search", SEEDS.map(|seed| timed(|| puzzle_near(0, Some(theme), seed)).1).collect());
    }
    for (width, height, mines, games) in [(30, 16, 99, 200), (100, 100, 2000, 10), (255, 255, 13_000, 3)] {
        let setup = Setup::new(Size::new(width, height).expect("within limits"), mines).expect("within limits");
        let (refutations, drills) = (0..games).filter_map(|seed| time_a_loss(setup, seed)).unzip();
        report(&format!("{width}x{height}, a layout"), refutations);
        report(&format!("{width}x{height}, a drill"), drills);
    }
}

/// The times to refute and to drill a lost guess. Every opening of the board is open, for a long frontier.
fn time_a_loss(setup: Setup, seed: u64) -> Option<(f64, f64)> {
    let layout = setup.scatter(Deal::Classic, 0, &mut Pcg64::seed_from_u64(seed)).ok()?;
    let is_zero = |cell| layout.clue(cell) == Some(0);
    let board = PuzzleBoard::new(layout.clone(), |cell| is_zero(cell) || setup.size().neighbours(cell).any(is_zero));
    let position = board.position();
    let odds = odds(&position).ok()?;
    let mine = layout.mines().filter(|&mine| !odds.is_mine(mine)).nth(setup.mines() / 10)?;
    let loss = FatalMove { board, misjudged: vec![mine] };
    Some((timed(|| refute(&position, mine, Finding::Safe)).1, timed(|| drill(&loss, Turn::numbered(1))).1))
}

fn report(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    if let Some(worst) = times.last() {
        let (median, p95) = (times[times.len() / 2], times[times.len() * 95 / 100]);
        println!("    {name:<30} {:>4} timed  median {median:>8.3}  95th {p95:>8.3}  worst {worst:>8.3}", times.len());
    }
}
