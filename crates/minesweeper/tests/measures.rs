//! The measures, against their definitions written out plainly.

use std::collections::BTreeSet;

use oraksil_minesweeper::measures::{Performance, Survey};
use oraksil_minesweeper::{Cell, Layout, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

type Cells = BTreeSet<Cell>;

fn layouts() -> impl Strategy<Value = Layout> {
    (1..14usize, 1..14usize, 0.02..0.35).prop_flat_map(|(width, height, density)| {
        prop::collection::vec(prop::bool::weighted(density), width * height).prop_filter_map(
            "no safe cell",
            move |mines| {
                Layout::new(Size::new(width, height).unwrap(), (0..mines.len()).filter(|&cell| mines[cell])).ok()
            },
        )
    })
}

fn groups(size: Size, mut left: Cells) -> Vec<Cells> {
    let mut groups = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut group = Cells::from([first]);
        while let Some(next) = group.iter().flat_map(|&cell| size.neighbours(cell)).find(|cell| left.contains(cell)) {
            left.remove(&next);
            group.insert(next);
        }
        groups.push(group);
    }
    groups
}

fn openings(layout: &Layout) -> Vec<Cells> {
    groups(layout.size(), (0..layout.size().area()).filter(|&cell| layout.clue(cell) == Some(0)).collect())
}

fn lone_numbers(layout: &Layout) -> Cells {
    let beside_zero = |cell| layout.size().neighbours(cell).any(|other| layout.clue(other) == Some(0));
    (0..layout.size().area()).filter(|&cell| layout.clue(cell) > Some(0) && !beside_zero(cell)).collect()
}

fn units(layout: &Layout) -> Vec<Cells> {
    openings(layout).into_iter().chain(lone_numbers(layout).into_iter().map(|cell| Cells::from([cell]))).collect()
}

/// Opens a cell or flags a mine, and says whether that took a click.
fn touch(layout: &Layout, done: &mut Cells, cell: Cell) -> usize {
    let fresh = done.insert(cell);
    if fresh && layout.clue(cell) == Some(0) {
        layout.size().neighbours(cell).for_each(|next| _ = touch(layout, done, next));
    }
    fresh.into()
}

fn plain_zini(layout: &Layout, human: bool) -> usize {
    let (size, units) = (layout.size(), units(layout));
    let mut by_column: Vec<Cell> = (0..size.area()).collect();
    by_column.sort_by_key(|cell| cell % size.width());
    let (mut done, mut clicks) = (Cells::new(), 0);
    if human {
        clicks += openings(layout).iter().flatten().map(|&zero| touch(layout, &mut done, zero)).sum::<usize>();
    }
    loop {
        let unsolved: Vec<&Cells> = units.iter().filter(|unit| unit.is_disjoint(&done)).collect();
        let gain = |cell: Cell| {
            let block: Cells = size.neighbours(cell).chain([cell]).collect();
            let flags = block.iter().filter(|&&other| layout.is_mine(other) && !done.contains(&other)).count();
            let reached = unsolved.iter().filter(|unit| !unit.is_disjoint(&block)).count();
            reached as i32 - flags as i32 - 1 - i32::from(!done.contains(&cell))
        };
        let numbers = by_column.iter().filter(|&cell| layout.clue(*cell) > Some(0) && (!human || done.contains(cell)));
        if let Some(&cell) = numbers.min_by_key(|&&cell| -gain(cell)).filter(|&&cell| gain(cell) >= 0) {
            clicks += touch(layout, &mut done, cell) + 1;
            for next in size.neighbours(cell) {
                clicks += touch(layout, &mut done, next) * usize::from(layout.is_mine(next));
            }
        } else if let Some(&cell) = by_column.iter().find(|cell| unsolved.iter().any(|unit| unit.contains(cell))) {
            clicks += touch(layout, &mut done, cell);
        } else {
            return clicks;
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(6), ..ProptestConfig::default() })]

    #[test]
    fn a_survey_follows_the_definitions(layout in layouts()) {
        let survey = Survey::of(&layout);
        prop_assert_eq!(survey.openings(), openings(&layout).len());
        prop_assert_eq!(survey.islands(), groups(layout.size(), lone_numbers(&layout)).len());
        prop_assert_eq!(survey.bbbv(), units(&layout).len());
        prop_assert_eq!(survey.zini(), plain_zini(&layout, false));
        prop_assert_eq!(survey.human_zini(), plain_zini(&layout, true));
    }

    #[test]
    fn each_unit_clicked_solves_one(layout in layouts()) {
        let (survey, mut open) = (Survey::of(&layout), Cells::new());
        for (solved, unit) in units(&layout).iter().enumerate() {
            prop_assert_eq!(survey.solved_bbbv(|cell| open.contains(&cell)), solved);
            touch(&layout, &mut open, *unit.first().unwrap());
        }
        prop_assert_eq!(survey.solved_bbbv(|cell| open.contains(&cell)), survey.bbbv());
    }
}

#[test]
fn an_opening_is_solved_by_its_zeros_alone() {
    let survey = Survey::of(&Layout::new(Size::new(4, 1).unwrap(), [3]).unwrap());
    assert_eq!(survey.solved_bbbv(|cell| cell == 0), 0);
    assert_eq!(survey.solved_bbbv(|cell| cell <= 1), 1);
}

#[test]
fn the_largest_board_can_hold_the_most_openings() {
    let size = Size::new(255, 255).unwrap();
    let mines = (0..size.area()).filter(|cell| cell / 255 % 4 == 2 || cell % 255 % 4 == 2);
    let survey = Survey::of(&Layout::new(size, mines).unwrap());
    assert_eq!((survey.openings(), survey.bbbv(), survey.zini()), (64 * 64, 64 * 64, 64 * 64));
}

#[test]
fn rates_match_a_published_expert_game() {
    let game = Performance { bbbv: 127, solved_bbbv: 127, millis: 49_250, clicks: 151, effective_clicks: 144 };
    let rates = [game.efficiency(), game.correctness(), game.throughput()].map(|rate| format!("{:.4}", rate.unwrap()));
    assert_eq!(rates, ["0.8411", "0.9536", "0.8819"]);
    let scores = [game.stnb(Size::new(30, 16).unwrap(), 99), game.rqp(), game.estimated_seconds()];
    assert_eq!(scores.map(|score| format!("{:.3}", score.unwrap())), ["73.317", "19.487", "49.250"]);
}

#[test]
fn a_game_won_in_one_click_has_no_speed() {
    let game = Performance { bbbv: 1, solved_bbbv: 1, millis: 0, clicks: 1, effective_clicks: 1 };
    assert_eq!([game.bbbv_per_second(), game.rqp(), game.stnb(Size::new(8, 8).unwrap(), 10)], [None; 3]);
}
