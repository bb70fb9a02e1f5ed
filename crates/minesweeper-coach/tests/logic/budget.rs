//! The time budget and the hesitations.

use oraksil_minesweeper::advice::Expense::{self, Flags, Guess, Reasoning, Travel, Wasted};
use oraksil_minesweeper::learn::Theme::{OneNumber, OneTwoOne};
use oraksil_minesweeper::{Action, Cell, Event, Game, Layout, Point, Replay, Rules, Size};
use oraksil_minesweeper_coach::{review, time_budget, timed_game};
use rand::{RngExt, SeedableRng, seq::index};
use rand_pcg::Pcg64;

use crate::reference::drawn;

/// Opening the last cell shows 1 2 1 under the second row.
const WALL: [&str; 4] = [".*.", "*.*", "...", "..."];

fn played(rows: &[&str], clicks: &[(Action, Cell, u32)]) -> Replay {
    let mut game = Game::on(drawn(rows).0, Rules::default());
    clicks.iter().for_each(|&(action, cell, time_ms)| _ = game.act(action, cell, time_ms).unwrap());
    game.replay().unwrap()
}

fn spent(replay: &Replay) -> Vec<(Expense, u32)> {
    time_budget(replay).largest_first()
}

#[test]
fn a_pattern_is_charged_once_and_also_for_the_thought_before_a_flag_or_a_wasted_click() {
    use Action::{Chord, Flag, Open};
    let clicks =
        [(Open, 11, 500), (Chord, 7, 2500), (Flag, 3, 3500), (Flag, 5, 3600), (Chord, 7, 3700), (Open, 0, 3800)];
    assert_eq!(
        spent(&played(&WALL, &clicks)),
        [(Reasoning(OneTwoOne), 2800), (Flags, 200), (Reasoning(OneNumber), 100), (Guess, 100), (Wasted, 100)]
    );
}

#[test]
fn only_coming_nearer_is_travel() {
    let mut game = Game::on(drawn(&WALL).0, Rules::default());
    game.act(Action::Open, 10, 0).unwrap();
    // A rest, a step nearer, a step away and back, two steps to the cell, and a nudge within it.
    for (time_ms, y) in [(1000, 50), (1010, 60), (1020, 50), (1030, 40), (1050, 26), (1060, 24)] {
        game.play(Event { time_ms, action: Action::Move, at: Point { x: 24, y } }).unwrap();
    }
    game.act(Action::Open, 4, 1100).unwrap();
    assert_eq!(spent(&game.replay().unwrap()), [(Reasoning(OneTwoOne), 1000), (Travel, 100)]);
}

#[test]
fn a_hesitation_names_its_need_and_the_nearest_safe_cell() {
    use Action::{Flag, Open};
    let replay = played(&WALL, &[(Open, 11, 0), (Open, 0, 3000), (Flag, 3, 3100), (Flag, 5, 3200)]);
    let found: Vec<_> =
        review(&replay).hesitations.iter().map(|it| (it.at.cell, it.waited_ms, it.needed, it.nearest)).collect();
    assert_eq!(found, [(0, 3000, Guess, Some((4, OneTwoOne)))]);
}

#[test]
fn the_parts_of_any_game_add_up_to_its_time() {
    let rng = &mut Pcg64::seed_from_u64(5);
    for _ in 0..300 {
        let layout = Layout::new(Size::new(8, 6).unwrap(), index::sample(rng, 48, 7)).unwrap();
        let (mut game, mut time_ms) = (Game::on(layout, Rules::default()), 0);
        for _ in 0..rng.random_range(0..200) {
            time_ms += rng.random_range(0..400);
            let at = Point { x: rng.random_range(-9..140), y: rng.random_range(-9..110) };
            game.play(Event { time_ms, action: Action::ALL[rng.random_range(0..Action::ALL.len())], at }).unwrap();
        }
        let replay = game.replay().unwrap();
        let timed = timed_game(&replay, None);
        assert_eq!(timed.budget.total_ms(), game.time_ms());
        assert!((0.0..=1.0).contains(&timed.cleared) && review(&replay).hesitations.len() <= 3);
    }
}
