//! One player's fast and slow expert wins: how long their time budgets take, where the slow games lose their time, and
//! whether random halves of one group agree.

use oraksil_bench::timed;
use oraksil_minesweeper::advice::{Expense, Rate, TimedGame};
use oraksil_minesweeper::files::Recording;
use oraksil_minesweeper_coach::{lost_clicks, timed_game};
use oraksil_minesweeper_formats::Archive;
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

const REPLAYS: usize = 1000;
const SPLITS: usize = 1000;

fn main() {
    let Ok(data) = std::env::var("ORAKSIL_DATA") else { return println!("Needs ORAKSIL_DATA.") };
    let bytes = std::fs::read(data + "/replays/season.zip").expect("ORAKSIL_DATA holds the season");
    let archive = Archive::open(bytes).expect("the season is a ZIP");
    let count = archive.file_count();
    let recording = |number: usize| -> Recording { archive.game(number).1.expect("the season holds only replays") };
    let game = |number: usize| timed_game(&recording(number).replay, None);

    let (_, millis) = timed(|| (0..REPLAYS).map(|number| game(number % count)).collect::<Vec<_>>());
    println!("{REPLAYS} expert replays ({count} different) unpacked, read and timed on one thread: {millis:.0} ms");
    let weigh = |replay| timed(|| lost_clicks(&replay).expect("an expert game can be weighed")).1;
    let mut times: Vec<f64> = (0..count).step_by(4).map(|number| weigh(recording(number).replay)).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "Each click of a game weighed: median {:.0} ms, worst {:.0}",
        times[times.len() / 2],
        times[times.len() - 1]
    );

    let group = |folder: &str| -> Vec<TimedGame> {
        (0..count).filter(|&number| archive.game(number).0.starts_with(folder)).map(game).collect()
    };
    let (fast, slow) = (group("fast/"), group("slow/"));
    println!("Seconds a game. Of {SPLITS} random splits of each group: the mean gap between the halves, and how often");
    println!("it would be shown as a change.");
    for expense in Expense::all() {
        let [quick, late] = [&fast, &slow].map(|games| rate(games, expense));
        let [(fast_gap, fast_shown), (slow_gap, slow_shown)] =
            [&fast, &slow].map(|games| halves(games.clone(), expense));
        println!(
            "  {:11} fast {:5.2}  slow {:5.2}  gap {:+5.2} {:6}  halves: fast {fast_gap:.2} {fast_shown:4.1}%  slow {slow_gap:.2} {slow_shown:4.1}%",
            expense.name(),
            quick.millis / 1e3,
            late.millis / 1e3,
            (late.millis - quick.millis) / 1e3,
            late.change_since(quick).map_or("", |_| "shown"),
        );
    }
}

fn rate(games: &[TimedGame], expense: Expense) -> Rate {
    Rate::of(games, |budget| budget.millis(expense)).expect("the games were won")
}

/// The mean gap in seconds between two random halves, and the percentage of splits in which it counts as a change.
fn halves(mut games: Vec<TimedGame>, expense: Expense) -> (f64, f64) {
    let (rng, mut gaps, mut shown) = (&mut Pcg64::seed_from_u64(1), 0.0, 0.0);
    for _ in 0..SPLITS {
        games.shuffle(rng);
        let (one, other) = games.split_at(games.len() / 2);
        let (one, other) = (rate(one, expense), rate(other, expense));
        gaps += (one.millis - other.millis).abs() / 1e3;
        shown += one.change_since(other).map_or(0.0, |_| 100.0);
    }
    (gaps / SPLITS as f64, shown / SPLITS as f64)
}
