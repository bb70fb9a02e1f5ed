//! Exact odds beside ms_toollib, on positions from fresh games and on the reference positions in `ORAKSIL_DATA`, and
//! the speed of the coach's play. With `--positions` it prints the fresh positions instead, for the page's benchmark.

use std::hint::black_box;
use std::path::Path;

use oraksil_bench::timed;
use oraksil_minesweeper::{Cell, Deal, Layout, Level, Position, Setup, Size};
use oraksil_minesweeper_coach::{Autoplayer, best_move, first_click, odds};
use rand::SeedableRng;
use rand_pcg::Pcg64;

/// Width, height, mines, the games played, and how many of their positions ms_toollib has time for.
const BOARDS: [[usize; 5]; 5] = [
    [9, 9, 10, 400, 500],
    [30, 16, 99, 150, 1000],
    [30, 20, 130, 50, 200],
    [100, 100, 2000, 3, 31],
    [255, 255, 13_005, 1, 0],
];

fn main() {
    let mut rng = Pcg64::seed_from_u64(2027);
    let print_only = std::env::args().any(|argument| argument == "--positions");
    for [width, height, mines, games, shared] in BOARDS {
        let setup = Setup::new(Size::new(width, height).expect("the sides fit"), mines).expect("the mines fit");
        let first = first_click(setup, Deal::Opening);
        let mut deal = || setup.scatter(Deal::Opening, first, &mut rng).expect("an opening fits");
        let positions: Vec<_> = (0..games).flat_map(|_| stuck_positions(&deal(), first)).collect();
        let name = format!("{width}x{height}/{mines}");
        if print_only {
            let some: Vec<_> = spread(&positions, 2_000_000 / (width * height)).map(Position::clues).collect();
            println!("{}", serde_json::json!({ "width": width, "height": height, "mines": mines, "positions": some }));
        } else {
            compare(&name, &positions, shared);
            time_guesses(&positions);
        }
    }
    if print_only {
        return;
    }
    time_games(&mut rng);
    if let Some(data) = std::env::var_os("ORAKSIL_DATA") {
        let folder = Path::new(&data).join("positions");
        for name in ["expert", "evil", "large50", "large100"] {
            compare(&format!("{name}.jsonl"), &read(&folder.join(name).with_extension("jsonl")), usize::MAX);
        }
        let hard = read(&folder.join("hard.jsonl"));
        let millis: Vec<_> = hard.iter().map(|position| format!("{:.1}", ours(position) / 1e3)).collect();
        println!("hard.jsonl, ms each: {}", millis.join(" "));
    }
}

/// Times ours on all the positions, and both on at most `shared` of them, spread evenly.
fn compare(name: &str, positions: &[Position], shared: usize) {
    let all = sorted(positions.iter().map(ours));
    print!("{name:<22} {:>5} positions  median {}  worst {:.0} µs", all.len(), summary(&all), all[all.len() - 1]);
    if shared > 0 {
        let some = || spread(positions, shared);
        let (ours, theirs) = (sorted(some().map(ours)), sorted(some().map(ms_toollib)));
        print!(
            "  on {}: ms_toollib {}, {:.0} times ours",
            ours.len(),
            summary(&theirs),
            median(&theirs) / median(&ours)
        );
    }
    println!();
}

fn spread(positions: &[Position], most: usize) -> impl Iterator<Item = &Position> {
    positions.iter().step_by(positions.len().div_ceil(most))
}

fn time_guesses(positions: &[Position]) {
    let needs_guess = |position: &&Position| odds(position).is_ok_and(|odds| odds.safe_cells().next().is_none());
    let times = sorted(positions.iter().filter(needs_guess).take(200).map(|position| micros(|| best_move(position))));
    if let Some(worst) = times.last() {
        println!(
            "  best guess {:>15} positions  median {:>8.1} µs  worst {worst:>9.1} µs",
            times.len(),
            median(&times)
        );
    }
}

fn time_games(rng: &mut Pcg64) {
    const GAMES: usize = 1000;
    let (setup, mut player) = (Level::Expert.setup(), Autoplayer::default());
    for deal in [Deal::Classic, Deal::Opening] {
        let first = first_click(setup, deal);
        let mut play = || player.play(&setup.scatter(deal, first, rng).expect("an opening fits"), first);
        let time = micros(|| (0..GAMES).filter(|_| play() == Ok(true)).count());
        let pace = GAMES as f64 / time * 1e6;
        println!("expert, {}: {pace:.0} games a CPU-second (David Hill's solver, as recorded: 73)", deal.name());
    }
}

/// Each position of a game that single clues cannot settle. Where it takes a guess, the guess is a lucky one.
fn stuck_positions(layout: &Layout, first: Cell) -> Vec<Position> {
    let size = layout.size();
    let (mut clues, mut marked) = (vec![None; size.area()], vec![false; size.area()]);
    let (mut changed, mut positions) = (vec![first], Vec::new());
    while !changed.is_empty() {
        changed.iter().for_each(|&cell| clues[cell] = layout.clue(cell));
        while let Some(cell) = changed.pop() {
            for centre in
                size.neighbours(cell).chain([cell]).filter(|&centre| clues[centre].is_some()).collect::<Vec<_>>()
            {
                let unknown: Vec<_> =
                    size.neighbours(centre).filter(|&next| clues[next].is_none() && !marked[next]).collect();
                let mines = unknown.iter().filter(|&&next| layout.is_mine(next)).count();
                if mines == 0 || mines == unknown.len() {
                    unknown.iter().for_each(|&next| (clues[next], marked[next]) = (layout.clue(next), mines > 0));
                    changed.extend(unknown);
                }
            }
        }
        let position = Position::new(size, layout.mine_count(), clues.clone()).expect("the clues are the layout's");
        let odds = odds(&position).expect("the position comes from a real layout");
        changed.extend(odds.safe_cells());
        if changed.is_empty() {
            let lucky = (0..size.area()).filter(|&cell| clues[cell].is_none() && !layout.is_mine(cell));
            changed.extend(lucky.min_by_key(|&cell| odds.probability(cell).map(f64::to_bits)));
        }
        positions.extend((!changed.is_empty()).then_some(position));
    }
    positions
}

fn ours(position: &Position) -> f64 {
    micros(|| odds(black_box(position)).expect("the position comes from a real layout"))
}

fn ms_toollib(position: &Position) -> f64 {
    let rows = position.clues().chunks(position.size().width());
    let mut board: Vec<Vec<i32>> =
        rows.map(|row| row.iter().map(|clue| clue.map_or(10, i32::from)).collect()).collect();
    micros(|| {
        ms_toollib::mark_board(&mut board, false).expect("the position comes from a real layout");
        ms_toollib::cal_probability_onboard(&board, position.mine_count() as f64)
    })
}

/// The processor time of one call. Repeating it would teach the branch predictor the position.
fn micros<T>(work: impl FnOnce() -> T) -> f64 {
    timed(work).1 * 1e3
}

fn sorted(times: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut times: Vec<_> = times.collect();
    times.sort_by(f64::total_cmp);
    times
}

fn median(sorted: &[f64]) -> f64 {
    sorted[sorted.len() / 2]
}

/// The median, and the two times between which it lies with 95% confidence.
fn summary(sorted: &[f64]) -> String {
    let low = (sorted.len() as f64 / 2.0 - 0.98 * (sorted.len() as f64).sqrt() - 1.0).round() as usize;
    format!("{:.1} µs ({:.1} to {:.1})", median(sorted), sorted[low], sorted[sorted.len() - 1 - low])
}

fn read(path: &Path) -> Vec<Position> {
    let parse = |line| {
        let json: serde_json::Value = serde_json::from_str(line).ok()?;
        let number = |key: &str| Some(json[key].as_u64()? as usize);
        let rows = json["rows"].as_array()?.iter().filter_map(|row| row.as_str());
        let clues = rows.flat_map(str::bytes).map(|cell| cell.checked_sub(b'0')).collect();
        Position::new(Size::new(number("width")?, number("height")?).ok()?, number("mines")?, clues).ok()
    };
    let text = std::fs::read_to_string(path).expect("ORAKSIL_DATA holds the reference positions");
    text.lines().map(|line| parse(line).expect("each line is a position")).collect()
}
