//! Reading, playing and measuring a replay file, beside ms_toollib's `parse` and `analyse`, which do the same.

use std::hint::black_box;
use std::path::PathBuf;
use std::time::Duration;

use cpu_time::ThreadTime;
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, RmvVideo};
use oraksil_minesweeper::files::{Contents, Format, Mode, Recording};
use oraksil_minesweeper::measures::Summary;
use oraksil_minesweeper::{Action, Deal, Game, Rules, Setup, Size};
use oraksil_minesweeper_formats::{evf, read};
use rand::{SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

const TIME_EACH: Duration = Duration::from_millis(300);
/// ms_toollib copies the board at every click, which on a larger one takes gigabytes.
const LARGEST_FOR_PEER: usize = 10_000;
const REAL_FILES: [&str; 7] = [
    "avf52_beg.avf",
    "avf52_exp_hiscore.avf",
    "rmv2_beg_24px.rmv",
    "rmv1_exp.rmv",
    "evf3_beg_noguess.evf",
    "evf4_custom_60x36.evf",
    "rawvf_rev3_nested_opening.rawvf",
];

fn main() {
    println!("A replay read, played and measured: ms of processor time");
    if let Some(data) = std::env::var_os("ORAKSIL_DATA").map(PathBuf::from) {
        for name in REAL_FILES {
            compare(name, &std::fs::read(data.join("replays").join(name)).expect("ORAKSIL_DATA holds the replays"));
        }
    }
    for (width, height, mines) in [(9, 9, 10), (30, 16, 99), (80, 80, 1300), (255, 255, 13_000)] {
        let setup = Size::new(width, height).ok().and_then(|size| Setup::new(size, mines).ok());
        compare(&format!("made-{width}x{height}.evf"), &evf::write(&win(setup.expect("the boards are valid"))));
    }
}

fn compare(name: &str, file: &[u8]) {
    let measure = || match read(name, file) {
        Ok(Contents::Game(recording)) => Summary::of(&recording.replay),
        other => panic!("{name} is no replay: {other:?}"),
    };
    let (game, ours) = (measure(), time(measure));
    print!("  {name:32} {:7} bytes  ours {ours:8.3}", file.len());
    if game.setup.size().area() > LARGEST_FOR_PEER {
        return println!();
    }
    match peer(name, file) {
        Some(bbbv) => {
            assert_eq!(bbbv, game.board.bbbv, "ms_toollib read another board");
            let theirs = time(|| peer(name, file));
            println!("  ms_toollib {theirs:9.3}: {:.1} times ours", theirs / ours);
        }
        None => println!("  ms_toollib does not read this format"),
    }
}

/// The 3BV, from a full analysis.
fn peer(name: &str, file: &[u8]) -> Option<usize> {
    macro_rules! analysed {
        ($video:ident) => {{
            let mut video = $video::new(file.to_vec(), name);
            video.parse().ok()?;
            video.data.analyse();
            Some(video.data.static_params.bbbv)
        }};
    }
    match Format::of_name(name) {
        Ok(Format::Avf) => analysed!(AvfVideo),
        Ok(Format::Evf) => analysed!(EvfVideo),
        Ok(Format::Rmv) => analysed!(RmvVideo),
        _ => None,
    }
}

/// A game won by opening the safe cells in random order.
fn win(setup: Setup) -> Recording {
    let rng = &mut Pcg64::seed_from_u64(1);
    let layout = setup.scatter(Deal::Classic, 0, rng).expect("a cell is safe");
    let mut safe: Vec<_> = (0..setup.size().area()).filter(|&cell| !layout.is_mine(cell)).collect();
    safe.shuffle(rng);
    let mut game = Game::on(layout, Rules::default());
    for (cell, time_ms) in safe.into_iter().zip((0..).step_by(200)) {
        if game.tile(cell).can_open() {
            game.act(Action::Open, cell, time_ms).expect("the mines are laid");
        }
    }
    let replay = game.replay().expect("the mines are laid");
    Recording { replay, mode: Mode::STANDARD, player: String::new(), started_at: None }
}

fn time<T>(work: impl Fn() -> T) -> f64 {
    let (start, mut runs) = (ThreadTime::now(), 0);
    while start.elapsed() < TIME_EACH {
        black_box(work());
        runs += 1;
    }
    start.elapsed().as_secs_f64() * 1000.0 / f64::from(runs)
}
