//! No-guess dealing beside ms_toollib and Simon Tatham's Mines, each from a random first cell.

use std::process::Command;
use std::time::Duration;

use cpu_time::ThreadTime;
use oraksil_bench::timed;
use oraksil_minesweeper::measures::Survey;
use oraksil_minesweeper::{Cell, Grade, Size};
use oraksil_minesweeper_coach::{deal_graded, deal_no_guess};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const TATHAM: &str = "/usr/games/sgt-mines";
const TIME_EACH: Duration = Duration::from_secs(1);

/// Width, height, mines, and how many boards Tatham's Mines deals in a second or two.
const BOARDS: [(usize, usize, usize, usize); 6] = [
    (9, 9, 10, 5000),
    (16, 16, 40, 1000),
    (30, 16, 99, 500),
    (30, 20, 130, 300),
    (30, 16, 170, 50),
    (100, 100, 2000, 25),
];

fn main() {
    if !std::env::args().any(|argument| argument == "--graded") {
        ungraded();
    }
    println!("Graded boards: ms at the median, at the 95th percentile and at worst");
    for (width, height, mines, _) in BOARDS {
        let size = Size::new(width, height).expect("the boards are within limits");
        Grade::ALL.into_iter().for_each(|grade| graded(size, mines, grade));
    }
}

fn ungraded() {
    println!("No-guess boards: mean ms of processor time, with 95% confidence intervals");
    for (width, height, mines, tatham_count) in BOARDS {
        let size = Size::new(width, height).expect("the boards are within limits");
        let ours = ours(size, mines);
        let (peer, margin) = ms_toollib(size, mines);
        println!("    ms_toollib, its faster method {peer:.3} ± {margin:.3}: {:.1} times ours", peer / ours);
        match tatham(&format!("{width}x{height}n{mines}"), tatham_count) {
            Some(peer) => println!("    Tatham's Mines {peer:.3}: {:.1} times ours", peer / ours),
            None => println!("    Tatham's Mines is not at {TATHAM}; Debian has it in sgt-puzzles"),
        }
    }
    for mines in [13_000, 23_000] {
        ours(Size::new(255, 255).expect("the largest size"), mines);
    }
}

fn graded(size: Size, mines: usize, grade: Grade) {
    let refused = std::cell::Cell::new(0);
    let deal =
        |start, seed| deal_graded(size, mines, start, grade, seed).inspect_err(|_| refused.update(|count| count + 1));
    let mut times = time(size, deal);
    times.sort_by(f64::total_cmp);
    let [median, high, worst] = [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let (width, height, name, boards, refused) =
        (size.width(), size.height(), grade.name(), times.len(), refused.get());
    println!(
        "{width}x{height}/{mines}, {name}: {median:.2}, {high:.2}, {worst:.1} over {boards} boards, {refused} refused"
    );
}

/// Prints our time and 3BV, and returns the time.
fn ours(size: Size, mines: usize) -> f64 {
    let deal = |start, seed| deal_no_guess(size, mines, start, seed).expect("these densities can be dealt");
    let times = time(size, deal);
    let bbbv: Vec<f64> =
        requests(size).take(times.len()).map(|(start, seed)| Survey::of(&deal(start, seed)).bbbv() as f64).collect();
    let ((time, time_margin), (bbbv, bbbv_margin)) = (mean(&times), mean(&bbbv));
    println!(
        "{}x{}/{mines}: {time:.3} ± {time_margin:.3} over {} boards, worst {:.1}; 3BV {bbbv:.1} ± {bbbv_margin:.1}",
        size.width(),
        size.height(),
        times.len(),
        times.iter().copied().fold(0.0, f64::max),
    );
    time
}

/// The mean time of its faster method, and the margin. Dealing until a board passes is tried only where it can end.
fn ms_toollib(size: Size, mines: usize) -> (f64, f64) {
    let (rows, columns) = (size.height(), size.width());
    let repair = mean(&time(size, |start, _| {
        ms_toollib::laymine_solvable_adjust(rows, columns, mines, start / columns, start % columns)
    }));
    if mines > 130 {
        return repair;
    }
    let rejection = mean(&time(size, |start, _| {
        ms_toollib::laymine_solvable(rows, columns, mines, start / columns, start % columns, usize::MAX)
    }));
    if rejection.0 < repair.0 { rejection } else { repair }
}

fn requests(size: Size) -> impl Iterator<Item = (Cell, u64)> {
    let mut rng = Pcg64::seed_from_u64(0xdea1);
    std::iter::repeat_with(move || (rng.random_range(0..size.area()), rng.random()))
}

/// Milliseconds for each of as many boards as fit the time, and at least five.
fn time<T>(size: Size, deal: impl Fn(Cell, u64) -> T) -> Vec<f64> {
    let began = ThreadTime::now();
    let in_time = requests(size).enumerate().take_while(|&(dealt, _)| dealt < 5 || began.elapsed() < TIME_EACH);
    in_time.map(|(_, (start, seed))| timed(|| deal(start, seed)).1).collect()
}

/// The mean, and the half-width of its 95% confidence interval.
fn mean(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

/// Mean milliseconds of user time, which the shell's `times` prints on its second line as `0m1.250s`.
fn tatham(parameters: &str, count: usize) -> Option<f64> {
    let script = format!("{TATHAM} --generate {count} {parameters} > /dev/null && times");
    let printed = String::from_utf8(Command::new("sh").args(["-c", &script]).output().ok()?.stdout).ok()?;
    let (minutes, seconds) = printed.lines().nth(1)?.split_once('s')?.0.split_once('m')?;
    Some((minutes.parse::<f64>().ok()? * 60.0 + seconds.parse::<f64>().ok()?) * 1e3 / count as f64)
}
