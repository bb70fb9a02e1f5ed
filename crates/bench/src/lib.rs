//! Benchmarks of Oraksil beside its peers.

use std::{hint::black_box, ops::Div};

use cpu_time::{ProcessTime, ThreadTime};

pub const RUNS: usize = 5;

/// The least CPU time, in milliseconds, of [`RUNS`] runs of `work`. Making its input is not counted.
pub fn best_millis<I, O>(prepare: impl Fn() -> I, work: impl Fn(I) -> O) -> f64 {
    let run = |_| {
        let (input, start) = (prepare(), ProcessTime::now());
        black_box(work(input));
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}

/// What one call returns, and the milliseconds of processor time that it takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1e3)
}

/// How many records to print as a backup file for the page's benchmarks, if that is asked for. `--backup` asks for
/// `most`, and `--backup --usual` for a tenth of that.
pub fn backup_size<N: Div<Output = N> + From<u8>>(most: N) -> Option<N> {
    let is_given = |option: &str| std::env::args().any(|argument| argument == option);
    is_given("--backup").then(|| most / N::from(if is_given("--usual") { 10 } else { 1 }))
}
