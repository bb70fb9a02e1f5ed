use std::collections::BTreeMap;

use oraksil_minesweeper::advice::NoGuessError;
use oraksil_minesweeper::measures::Survey;
use oraksil_minesweeper::{Cell, Grade, Layout, Level, Size};
use oraksil_minesweeper_coach::{daily, deal_graded, deal_no_guess};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::reference::{clears, grade};

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).unwrap()
}

#[track_caller]
fn assert_keeps_its_promise(layout: &Layout, mines: usize, start: Cell) {
    assert_eq!((layout.mine_count(), layout.clue(start)), (mines, Some(0)));
    assert!(clears(layout, start), "a guess is needed from {start} on {layout:?}");
}

#[test]
fn every_board_is_cleared_by_the_reference_solver() {
    let boards = [(9, 9, 10, 100), (16, 16, 40, 30), (30, 16, 99, 10), (30, 20, 130, 3), (30, 16, 170, 10)];
    let unusual = [(50, 40, 500, 1), (30, 16, 300, 3), (9, 9, 60, 10), (9, 9, 72, 10), (60, 3, 40, 3), (9, 9, 0, 1)];
    for (width, height, mines, count) in boards.into_iter().chain(unusual) {
        for seed in 0..count {
            let start = seed * 37 % (width * height);
            let layout = deal_no_guess(size(width, height), mines, start, seed as u64).unwrap();
            assert_keeps_its_promise(&layout, mines, start);
        }
    }
}

#[test]
fn a_graded_board_needs_its_grade_and_nothing_harder() {
    for (width, height, mines, count) in
        [(9, 9, 10, 40), (16, 16, 40, 10), (30, 20, 130, 2), (12, 12, 45, 5), (40, 20, 90, 1)]
    {
        for (wanted, seed) in Grade::ALL.into_iter().flat_map(|wanted| (0..count).map(move |seed| (wanted, seed))) {
            let start = seed * 37 % (width * height);
            let layout = deal_graded(size(width, height), mines, start, wanted, seed as u64).unwrap();
            assert_eq!((layout.mine_count(), layout.clue(start)), (mines, Some(0)));
            assert_eq!(grade(&layout, start), Some(wanted), "from {start} on {layout:?}");
        }
    }
}

#[test]
fn a_grade_that_the_board_cannot_have_is_refused() {
    assert_eq!(deal_graded(size(9, 9), 0, 0, Grade::Pairs, 0), Err(NoGuessError::NoSuchGrade));
    assert_eq!(deal_graded(size(9, 1), 1, 0, Grade::Chain, 0), Err(NoGuessError::NoSuchGrade));
}

#[test]
fn any_small_request_gets_a_sound_board_or_a_refusal() {
    let mut rng = Pcg64Mcg::seed_from_u64(3);
    let mut dealt = 0;
    for seed in 0..600 {
        let size = size(rng.random_range(1..=9), rng.random_range(1..=9));
        let (mines, start) = (rng.random_range(0..size.area()), rng.random_range(0..size.area()));
        if let Ok(layout) = deal_no_guess(size, mines, start, seed) {
            assert_keeps_its_promise(&layout, mines, start);
            dealt += 1;
        }
    }
    assert!(dealt > 300, "only {dealt} requests were met");
}

#[test]
fn all_clearable_boards_of_a_sparse_size_are_equally_likely() {
    const DEALS_EACH: usize = 20;
    let (size, mines) = (size(5, 4), 4);
    let layouts = (0..1_u32 << size.area())
        .filter(|bits| bits.count_ones() as usize == mines)
        .map(|bits| Layout::new(size, (0..size.area()).filter(|cell| bits >> cell & 1 == 1)).unwrap());
    let clearable = layouts.filter(|layout| layout.clue(0) == Some(0) && clears(layout, 0));
    let mut counts: BTreeMap<Vec<Cell>, usize> = clearable.map(|layout| (layout.mines().collect(), 0)).collect();

    for seed in 0..counts.len() * DEALS_EACH {
        let dealt: Vec<Cell> = deal_no_guess(size, mines, 0, seed as u64).unwrap().mines().collect();
        *counts.get_mut(&dealt).expect("the board is clearable") += 1;
    }
    assert!(counts.values().all(|&count| count > 0), "a clearable board is never dealt");
    let chi_squared = counts.values().map(|count| count.abs_diff(DEALS_EACH).pow(2)).sum::<usize>() / DEALS_EACH;
    let four_deviations = 4 * (2 * counts.len()).isqrt();
    assert!(chi_squared.abs_diff(counts.len()) < four_deviations, "{chi_squared} over {} boards", counts.len());
}

#[test]
fn repaired_boards_stay_hard_and_even() {
    const DEALS: usize = 400;
    let size = size(30, 16);
    for start in [0, size.cell(8, 15).unwrap()] {
        let (mut bbbv, mut blocks) = (0, [0; 10]);
        for seed in 0..DEALS {
            let layout = deal_no_guess(size, 170, start, seed as u64).unwrap();
            bbbv += Survey::of(&layout).bbbv() as usize;
            layout.mines().map(|mine| size.row_and_column(mine)).for_each(|(y, x)| blocks[y / 8 * 5 + x / 6] += 1);
        }
        assert!(bbbv > 215 * DEALS, "mean 3BV is {}", bbbv / DEALS);
        // An even share is 17 mines; the opening takes a few from its own block.
        assert!(blocks.iter().all(|mines| (14 * DEALS..19 * DEALS).contains(mines)), "{blocks:?}");
    }
}

#[test]
fn impossible_requests_are_refused() {
    assert_eq!(deal_no_guess(size(9, 9), 10, 81, 0), Err(NoGuessError::StartOffBoard));
    assert_eq!(deal_no_guess(size(9, 9), 73, 40, 0), Err(NoGuessError::NoRoom));
    // Two rows mirror each other, so an odd mine is always a toss-up.
    assert_eq!(deal_no_guess(size(12, 2), 5, 0, 0), Err(NoGuessError::TooDense));
}

#[test]
fn the_largest_board_is_dealt() {
    let layout = deal_no_guess(size(255, 255), 20_000, 0, 1).unwrap();
    assert_eq!((layout.mine_count(), layout.clue(0)), (20_000, Some(0)));
}

/// Every cell that holds a mine, folded into one number.
fn fingerprint(layout: &Layout) -> u64 {
    layout.mines().fold(0, |sum, mine| (sum * 65_537 + mine as u64) % 1_000_000_007)
}

/// Players compare daily puzzles across devices and releases, so these values must never change.
#[test]
fn daily_puzzles_are_pinned() {
    const NEW_YEAR_2027: i32 = 20_819;
    let (beginner, start) = daily(Level::Beginner, NEW_YEAR_2027);
    assert_eq!((beginner.mines().collect::<Vec<_>>(), start), (vec![3, 11, 22, 52, 55, 59, 66, 69, 70, 71], 33));

    let month = |level| {
        let puzzles = (NEW_YEAR_2027..NEW_YEAR_2027 + 31).map(|day| daily(level, day));
        puzzles.map(|(layout, start)| fingerprint(&layout) + start as u64).sum::<u64>()
    };
    assert_eq!(Level::ALL.map(month), [14_375_039_145, 17_414_444_765, 15_130_502_736]);
}

#[test]
fn daily_puzzles_need_no_guess_on_any_date() {
    for (level, day) in Level::ALL.into_iter().flat_map(|level| [i32::MIN, -1, 0, i32::MAX].map(|day| (level, day))) {
        let (layout, start) = daily(level, day);
        assert_keeps_its_promise(&layout, level.setup().mines(), start);
    }
}

#[test]
fn a_seed_pins_a_repaired_board() {
    assert_eq!(fingerprint(&deal_no_guess(size(30, 16), 170, 0, 2027).unwrap()), 450_595_369);
}
