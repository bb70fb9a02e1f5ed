//! The fewest clicks of random boards, moves included, beside ZiNi's count and the times that DOMS publishes.

use oraksil_bench::timed;
use oraksil_minesweeper::measures::Survey;
use oraksil_minesweeper::{Layout, Size};
use oraksil_minesweeper_coach::fewest_clicks;
use rand::{SeedableRng, seq::index};
use rand_pcg::Pcg64;

/// Width, height, mines, and how many boards.
const BOARDS: [(usize, usize, usize, usize); 7] = [
    (9, 9, 10, 1000),
    (16, 16, 40, 1000),
    (30, 16, 99, 1000),
    (30, 20, 130, 200),
    (30, 30, 180, 10),
    (100, 100, 2000, 5),
    (255, 255, 13_000, 2),
];

fn main() {
    println!("The fewest clicks: ms of processor time. For 30x16, DOMS publishes a median of 36 and a 95th of 84.");
    let rng = &mut Pcg64::seed_from_u64(2027);
    for (width, height, mines, count) in BOARDS {
        let size = Size::new(width, height).expect("the boards are valid");
        let (mut times, mut proved, mut clicks, mut zini) = (Vec::new(), 0, 0, 0);
        for _ in 0..count {
            let layout = Layout::new(size, index::sample(rng, size.area(), mines)).expect("the mines fit");
            let (fewest, millis) = timed(|| fewest_clicks(&layout));
            times.push(millis);
            proved += usize::from(fewest.exact);
            clicks += fewest.moves.len();
            zini += Survey::of(&layout).zini();
        }
        times.sort_by(f64::total_cmp);
        let [median, high, worst] = [count / 2, count * 95 / 100, count - 1].map(|rank| times[rank]);
        let [clicks, zini] = [clicks, zini].map(|sum| sum as f64 / count as f64);
        println!(
            "  {:14} median {median:7.2}  95th {high:7.2}  worst {worst:7.1}  proved {proved}/{count}  \
             mean clicks {clicks:.1}, ZiNi {zini:.1}",
            format!("{width}x{height}/{mines}")
        );
    }
}
