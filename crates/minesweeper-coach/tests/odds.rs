//! The odds against brute force, closed forms and answers from outside the project.

use oraksil_minesweeper::advice::OddsError;
use oraksil_minesweeper::{Layout, Position, Size};
use oraksil_minesweeper_coach::odds;
use rand::seq::index::sample;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn position(size: Size, mines: usize, clue: impl FnMut(usize) -> Option<u8>) -> Position {
    Position::new(size, mines, (0..size.area()).map(clue).collect()).unwrap()
}

/// Tries every layout of the closed cells. `None` if none fits.
fn brute_force(position: &Position) -> Option<Vec<Option<f64>>> {
    let size = position.size();
    let closed: Vec<_> = (0..size.area()).filter(|&cell| position.clue(cell).is_none()).collect();
    let bit = |cell| closed.iter().position(|&other| other == cell).map_or(0, |place| 1_u32 << place);
    let clues: Vec<(u32, u8)> = (0..size.area())
        .filter_map(|cell| Some((size.neighbours(cell).map(bit).sum(), position.clue(cell)?)))
        .collect();
    let fitting: Vec<u32> = (0..1_u32 << closed.len())
        .filter(|layout| layout.count_ones() as usize == position.mine_count())
        .filter(|layout| clues.iter().all(|&(around, number)| (layout & around).count_ones() == u32::from(number)))
        .collect();
    let chance = |mask| fitting.iter().filter(|&layout| layout & mask != 0).count() as f64 / fitting.len() as f64;
    let chances = (0..size.area()).map(|cell| position.clue(cell).is_none().then(|| chance(bit(cell))));
    (!fitting.is_empty()).then(|| chances.collect())
}

fn assert_close(position: &Position, expected: &[Option<f64>]) {
    let odds = odds(position).unwrap();
    assert_eq!(odds.probabilities().len(), expected.len());
    for (cell, (found, expected)) in odds.probabilities().zip(expected).enumerate() {
        assert_eq!(found.is_some(), expected.is_some());
        let error = (found.unwrap_or(0.0) - expected.unwrap_or(0.0)).abs();
        assert!(error < 1e-11, "cell {cell}: {found:?} is not {expected:?} in {position:?}");
        assert_eq!((odds.is_safe(cell), odds.is_mine(cell)), (*expected == Some(0.0), *expected == Some(1.0)));
    }
}

#[test]
fn small_boards_agree_with_brute_force() {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let (mut possible, mut impossible) = (0, 0);
    while possible < 3000 {
        let size = Size::new(rng.random_range(1..=8), rng.random_range(1..=5)).unwrap();
        let mines = rng.random_range(0..=size.area() / 2);
        let layout = Layout::new(size, sample(&mut rng, size.area(), mines)).unwrap();
        let (shown, lies) = (rng.random_range(0.1..0.9), rng.random_bool(0.3));
        let total = if lies { rng.random_range(0..=size.area().min(mines + 3)) } else { mines };
        let position = position(size, total, |cell| {
            let number = layout.clue(cell).filter(|_| rng.random_bool(shown))?;
            Some(if lies && rng.random_bool(0.05) { rng.random_range(0..=8) } else { number })
        });
        if position.clues().iter().filter(|clue| clue.is_none()).count() > 16 {
            continue;
        }
        if let Some(expected) = brute_force(&position) {
            assert_close(&position, &expected);
            possible += 1;
        } else {
            assert_eq!(odds(&position).err(), Some(OddsError::Impossible), "{position:?}");
            impossible += 1;
        }
    }
    assert!(impossible > 300);
}

#[test]
fn the_largest_board_with_thousands_of_frontiers_has_the_odds_of_each_alone() {
    let size = Size::new(255, 255).unwrap();
    let is_clue = |cell| matches!(size.row_and_column(cell), (row, column) if row % 3 == 1 && column % 3 == 1);
    let position = position(size, 85 * 85 * 3, |cell| is_clue(cell).then_some(3));
    let expected: Vec<_> = (0..size.area()).map(|cell| (!is_clue(cell)).then_some(3.0 / 8.0)).collect();
    assert_close(&position, &expected);
}

/// Each pair of ones has one mine between them or two outside, and the total allows just `extra` of the second kind.
#[test]
fn the_mine_total_is_shared_exactly_among_thousands_of_frontiers() {
    let size = Size::new(255, 255).unwrap();
    let pairs = 85 * 51;
    for extra in [0, 1, 2000, pairs] {
        let is_clue = |cell| matches!(size.row_and_column(cell), (row, column) if row % 3 == 1 && column % 5 % 2 == 1);
        let position = position(size, pairs + extra, |cell| is_clue(cell).then_some(1));
        let outside = extra as f64 / pairs as f64;
        let chance = |cell| if cell % 5 == 2 { (1.0 - outside) / 3.0 } else { outside / 5.0 };
        let expected: Vec<_> = (0..size.area()).map(|cell| (!is_clue(cell)).then(|| chance(cell))).collect();
        assert_close(&position, &expected);
    }
}

#[test]
fn a_frontier_too_wide_to_count_is_refused() {
    let size = Size::new(61, 61).unwrap();
    let layout = Layout::new(size, (0..size.area()).filter(|cell| cell / 61 % 2 == 0 && cell * 7 % 11 < 5)).unwrap();
    let shown = |cell| layout.clue(cell).filter(|_| cell / 61 % 2 == 1 && cell % 61 % 2 == 1);
    assert_eq!(odds(&position(size, layout.mine_count(), shown)).err(), Some(OddsError::TooComplex));
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn reference_positions_agree() {
    let folder = std::path::Path::new(&std::env::var_os("ORAKSIL_DATA").unwrap()).join("positions");
    for name in ["expert", "evil", "large50", "large100", "hard"] {
        let text = std::fs::read_to_string(folder.join(name).with_extension("jsonl")).unwrap();
        assert!(!text.is_empty());
        for line in text.lines() {
            let json: serde_json::Value = serde_json::from_str(line).unwrap();
            let [width, height, mines] = ["width", "height", "mines"].map(|key| json[key].as_u64().unwrap() as usize);
            let rows: Vec<String> = serde_json::from_value(json["rows"].clone()).unwrap();
            let expected: Vec<Vec<Option<f64>>> = serde_json::from_value(json["probabilities"].clone()).unwrap();
            let clue = |cell: usize| rows[cell / width].as_bytes()[cell % width].checked_sub(b'0');
            assert_close(&position(Size::new(width, height).unwrap(), mines, clue), &expected.concat());
        }
    }
}
