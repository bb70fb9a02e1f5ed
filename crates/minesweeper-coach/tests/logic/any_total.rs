//! What is certain when the mine total is not known.

use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::reading::Reading;
use oraksil_minesweeper::{Deal, Position, Setup, Size, files::Diagram};
use oraksil_minesweeper_coach::{certainties, numbers_fit, usual_total};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::reference::{self, consequences, open_cells};

#[test]
fn exactly_what_the_numbers_alone_settle_is_certain() {
    let mut random = Pcg64::seed_from_u64(16);
    for _ in 0..150 {
        let layout = Setup::new(Size::new(6, 4).unwrap(), 6).unwrap().scatter(Deal::Classic, 0, &mut random).unwrap();
        let is_open: Vec<bool> = (0..24).map(|_| random.random_bool(0.5)).collect();
        let position = reference::position(&layout, |cell| is_open[cell]);
        let expected = consequences(&position, &open_cells(&position), None);
        let found = certainties(&position, None).unwrap();
        for (cell, finding) in found.findings.iter().enumerate() {
            assert_eq!(finding.map(|finding| finding == Finding::Mine), expected.get(&cell).copied());
        }
        let proved = found.proof.map(|proof| expected.get(&proof.cell));
        assert_eq!(proved, expected.values().any(|&is_mine| !is_mine).then_some(Some(&false)));
    }
}

#[test]
fn numbers_that_contradict_each_other_fit_no_total() {
    let fit = |top: [u8; 2]| numbers_fit(Size::new(2, 2).unwrap(), vec![Some(top[0]), Some(top[1]), None, None]);
    assert_eq!([fit([1, 1]), fit([2, 2]), fit([1, 2])], [true, true, false]);
}

#[test]
fn a_standard_total_is_assumed_only_if_it_is_possible() {
    let with_eights = |cells: &[usize]| {
        let clues = (0..81).map(|cell| cells.contains(&cell).then_some(8)).collect();
        let position = Position::new(Size::new(9, 9).unwrap(), 0, clues).unwrap();
        usual_total(&Reading::from(&Diagram { position, flags: Vec::new() }))
    };
    assert_eq!([with_eights(&[10]), with_eights(&[10, 70]), with_eights(&[0])], [Some(10), None, Some(10)]);
}
