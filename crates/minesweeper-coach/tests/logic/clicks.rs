//! The fewest clicks, against a search of every sequence of clicks.

use oraksil_minesweeper::measures::Survey;
use oraksil_minesweeper::{Action, Cell, Game, Layout, Rules, Size, Status, Tile};
use oraksil_minesweeper_coach::{fewest_clicks, lost_clicks};
use rand::{RngExt, SeedableRng, seq::index};
use rand_pcg::Pcg64;
use rustc_hash::FxHashMap;

fn random_layout(width: usize, height: usize, mines: usize, rng: &mut Pcg64) -> Layout {
    Layout::new(Size::new(width, height).unwrap(), index::sample(rng, width * height, mines)).unwrap()
}

/// Plays the moves, each of which must change the board, and gives their number and whether it is proved.
fn checked(layout: &Layout) -> (usize, bool) {
    let (fewest, mut game) = (fewest_clicks(layout), Game::on(layout.clone(), Rules::default()));
    assert!(fewest.moves.iter().all(|&(kind, cell)| game.act(kind.into(), cell, 0).unwrap().unwrap().effective));
    assert_eq!(game.status(), Status::Won);
    (fewest.moves.len(), fewest.exact)
}

/// A position is the set of cells that are open or flagged.
struct BruteForce {
    mines: u32,
    around: Vec<u32>,
    fewest: FxHashMap<u32, usize>,
}

impl BruteForce {
    fn new(layout: &Layout) -> Self {
        let around = (0..layout.size().area()).map(|cell| layout.size().neighbours(cell).map(|it| 1 << it).sum());
        Self { mines: layout.mines().map(|mine| 1 << mine).sum(), around: around.collect(), fewest: Default::default() }
    }

    fn flooded(&self, done: u32) -> u32 {
        let zeros = (0..self.around.len()).filter(|cell| (done & !self.mines) >> cell & 1 == 1);
        let more =
            zeros.map(|cell| self.around[cell]).filter(|around| around & self.mines == 0).fold(done, |a, b| a | b);
        if more == done { done } else { self.flooded(more) }
    }

    fn fewest(&mut self, done: u32) -> usize {
        if (done | self.mines).count_ones() as usize == self.around.len() {
            return 0;
        }
        if let Some(&known) = self.fewest.get(&done) {
            return known;
        }
        let clicked = |cell: Cell| match (done >> cell & 1, self.mines >> cell & 1) {
            (0, _) => done | 1 << cell,
            (_, 0) if self.around[cell] & self.mines & !done == 0 => done | self.around[cell],
            _ => done,
        };
        let next: Vec<u32> =
            (0..self.around.len()).map(clicked).filter(|&it| it != done).map(|it| self.flooded(it)).collect();
        let fewest = 1 + next.into_iter().map(|next| self.fewest(next)).min().unwrap();
        self.fewest.insert(done, fewest);
        fewest
    }
}

#[test]
fn small_boards_agree_with_brute_force() {
    let rng = &mut Pcg64::seed_from_u64(1);
    for (width, height, most_mines) in [(1, 1, 0), (12, 1, 5), (3, 3, 8), (7, 2, 5), (3, 5, 6), (4, 4, 4), (6, 3, 3)] {
        for _ in 0..20 {
            let layout = random_layout(width, height, rng.random_range(0..=most_mines), rng);
            assert_eq!(checked(&layout), (BruteForce::new(&layout).fewest(0), true), "{layout:?}");
        }
    }
}

#[test]
fn each_lost_click_agrees_with_brute_force() {
    let rng = &mut Pcg64::seed_from_u64(2);
    for _ in 0..40 {
        let layout = random_layout(5, 3, rng.random_range(1..5), rng);
        let (mut brute, mut game) = (BruteForce::new(&layout), Game::on(layout.clone(), Rules::default()));
        let (mut expected, mut needed) = (Vec::new(), brute.fewest(0));
        while game.status() != Status::Won {
            let cell = rng.random_range(0..15);
            let on_safe_cell = if game.tile(cell) == Tile::Closed { Action::Open } else { Action::Chord };
            game.act(if layout.is_mine(cell) { Action::Flag } else { on_safe_cell }, cell, 0).unwrap();
            let after = brute.fewest((0..15).filter(|&it| game.tile(it) != Tile::Closed).map(|it| 1 << it).sum());
            expected.extend((after >= needed).then(|| (game.events().len() - 1, 1 + after - needed)));
            needed = after;
        }
        let lost = lost_clicks(&game.replay().unwrap()).unwrap();
        assert_eq!(lost.iter().map(|lost| (lost.at.unwrap().event, lost.loss)).collect::<Vec<_>>(), expected);
    }
}

/// Turning a board changes which candidates are dropped and the order of the rest, so an unsound shortcut would show.
#[test]
fn a_turned_board_needs_as_many_clicks() {
    let rng = &mut Pcg64::seed_from_u64(3);
    for mines in (10..70).step_by(2) {
        let layout = random_layout(13, 13, mines, rng);
        let turned = Layout::new(layout.size(), layout.mines().map(|mine| mine % 13 * 13 + 12 - mine / 13)).unwrap();
        let (clicks, exact) = checked(&layout);
        assert!(exact && clicks <= Survey::of(&layout).zini());
        assert_eq!(checked(&turned), (clicks, true));
    }
}

#[test]
fn a_board_too_wide_for_a_proof_gets_an_estimate_below_zini() {
    let layout = random_layout(60, 60, 750, &mut Pcg64::seed_from_u64(4));
    let (clicks, exact) = checked(&layout);
    assert!(!exact && clicks < Survey::of(&layout).zini());
}

#[test]
#[ignore = "needs ORAKSIL_DATA"]
fn every_published_count_is_met() {
    let boards = std::fs::read_to_string(std::env::var("ORAKSIL_DATA").unwrap() + "/clicks/expert.jsonl").unwrap();
    for line in boards.lines() {
        let board: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<&str> = board["rows"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
        assert_eq!(checked(&crate::reference::drawn(&rows).0), (board["clicks"].as_u64().unwrap() as usize, true));
    }
}
