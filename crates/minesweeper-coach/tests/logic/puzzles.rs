use std::collections::BTreeSet;

use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::learn::{Attempt, InvalidPuzzle, Lesson, Puzzle, PuzzleBoard, Reply, Task, Theme, Turn};
use oraksil_minesweeper::{Cell, Layout, Position, Size};
use oraksil_minesweeper_coach::{lesson_puzzle, odds, pose, puzzle, puzzle_near, refute};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::reference::{Settled, certainties, consequences, drawn, open_cells, settled_by};

const PUZZLES_OF_EACH_THEME: u64 = 2000;

fn has_safe(settled: &Settled) -> bool {
    settled.values().any(|&mine| !mine)
}

/// Whether the numbers of a name such as `1-2-1` stand side by side, each beside a closed cell.
fn shows(position: &Position, name: &str) -> bool {
    let size = position.size();
    let is_live = |cell| size.neighbours(cell).any(|other| position.clue(other).is_none());
    (0..size.area()).any(|first| {
        let (row, column) = size.row_and_column(first);
        [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().any(|(down, right)| {
            (0..).zip(name.split('-')).all(|(steps, number)| {
                let cell = size.cell(row.wrapping_add_signed(steps * down), column.wrapping_add_signed(steps * right));
                cell.is_some_and(|cell| position.clue(cell) == number.parse().ok() && is_live(cell))
            })
        })
    })
}

fn check(theme: Theme, puzzle: &Puzzle) {
    let (position, code) = (puzzle.board.position(), puzzle.board.code());
    let answer: Settled =
        puzzle.safe().map(|cell| (cell, false)).chain(puzzle.mines().map(|cell| (cell, true))).collect();
    assert_eq!(answer, certainties(&position), "{code}");
    assert_eq!(BTreeSet::from_iter(&puzzle.asked), answer.keys().collect(), "{code}");
    assert!(has_safe(&answer) && position.size().width().max(position.size().height()) <= 7, "{code}");
    assert_eq!(puzzle.theme, theme, "{code}");

    let (singles, pairs) = (settled_by(&position, 1), settled_by(&position, 2));
    let numbers = consequences(&position, &open_cells(&position), None);
    let needs_it = match theme {
        Theme::OneNumber => singles == answer,
        Theme::Reduction => !singles.is_empty() && !has_safe(&singles) && pairs == answer,
        Theme::Chain => !has_safe(&pairs) && numbers == answer,
        Theme::Count => !has_safe(&numbers),
        _ => !has_safe(&singles) && pairs == answer && shows(&position, theme.name()),
    };
    assert!(needs_it, "{theme:?} {code}");
}

#[test]
fn every_puzzle_needs_its_theme_and_asks_for_all_that_is_certain() {
    for theme in Theme::ALL {
        let puzzles = (0..PUZZLES_OF_EACH_THEME).map(|seed| puzzle(theme, seed)).inspect(|puzzle| check(theme, puzzle));
        let different: BTreeSet<String> = puzzles.map(|puzzle| puzzle.board.code()).collect();
        assert!(different.len() as u64 > PUZZLES_OF_EACH_THEME * 95 / 100, "{theme:?}: {}", different.len());
    }
}

#[test]
fn puzzles_come_near_the_players_rating() {
    for rating in (500..=1900).step_by(200) {
        let mut gaps: Vec<u16> = (0..60).map(|seed| puzzle_near(rating, None, seed).rating.abs_diff(rating)).collect();
        gaps.sort_unstable();
        assert!(gaps[30] <= 100 && gaps[56] <= 250, "{rating}: {gaps:?}");
    }
    assert_eq!(puzzle_near(0, None, 1).theme, Theme::OneNumber);
    assert!(puzzle_near(u16::MAX, None, 1).theme >= Theme::Chain);
    assert_eq!(puzzle_near(2000, Some(Theme::OneOne), 1).theme, Theme::OneOne);
}

#[test]
fn a_link_gives_the_same_puzzle() {
    for (seed, theme) in (0..200).zip(Theme::ALL.into_iter().cycle()) {
        let made = puzzle(theme, seed);
        assert_eq!(PuzzleBoard::from_code(&made.board.code()).and_then(pose), Ok(made));
    }
}

#[test]
fn a_bad_link_says_why() {
    let read = |code: &str| PuzzleBoard::from_code(code).and_then(pose).unwrap_err();
    let closed = |side| PuzzleBoard::new(Layout::new(Size::new(side, side).unwrap(), [0]).unwrap(), |_| false).code();
    let whole = puzzle(Theme::Chain, 0).board.code();
    (0..whole.len()).for_each(|length| assert_eq!(read(&whole[..length]), InvalidPuzzle::Unreadable));
    assert_eq!(read(&closed(13)), InvalidPuzzle::TooLarge);
    assert_eq!(read(&closed(12)), InvalidPuzzle::NothingSafe);
}

#[test]
fn any_board_that_a_link_can_carry_is_posed_rightly_or_refused() {
    let mut rng = Pcg64::seed_from_u64(14);
    for _ in 0..300 {
        let size = Size::new(rng.random_range(1..=6), rng.random_range(1..=12)).unwrap();
        let Ok(layout) = Layout::new(size, (0..size.area()).filter(|_| rng.random_ratio(1, 4))) else { continue };
        let open: Vec<bool> = (0..size.area()).map(|_| rng.random_ratio(2, 3)).collect();
        let board = PuzzleBoard::new(layout, |cell| open[cell]);
        let certain = Some(certainties(&board.position())).filter(has_safe);
        assert_eq!(pose(board).ok().map(|puzzle| puzzle.certain), certain.map(|cells| cells.into_keys().collect()));
    }
}

#[test]
fn the_eight_turns_differ_and_keep_the_numbers() {
    let (layout, position) = drawn(&["oo*.", "ooo.", "*..."]);
    let board = PuzzleBoard::new(layout, |cell| position.clue(cell).is_some());
    let turns = (0..Turn::COUNT).map(Turn::numbered);
    assert_eq!(turns.clone().map(|turn| board.turned(turn).code()).collect::<BTreeSet<_>>().len(), 8);
    for turn in turns {
        let turned = board.turned(turn).position();
        (0..12).for_each(|cell| assert_eq!(turned.clue(turn.cell(board.size(), cell)), position.clue(cell)));
    }
}

pub fn assert_refutes(layout: &Layout, position: &Position, cell: Cell, called: Finding) {
    assert_eq!(layout.is_mine(cell), called == Finding::Safe);
    assert_eq!(layout.mine_count(), position.mine_count());
    assert!(open_cells(position).into_iter().all(|open| layout.clue(open) == position.clue(open)));
}

#[test]
fn a_call_is_wrong_exactly_when_a_layout_refutes_it() {
    for (seed, theme) in (0..400).zip(Theme::ALL.into_iter().cycle()) {
        let puzzle = puzzle(theme, seed);
        let position = puzzle.board.position();
        let certain = certainties(&position);
        for cell in (0..position.size().area()).filter(|&cell| !puzzle.board.is_open(cell)) {
            for called in [Finding::Safe, Finding::Mine] {
                let is_wrong = certain.get(&cell) != Some(&(called == Finding::Mine));
                assert_eq!(Attempt::new(puzzle.clone()).call(cell, called) == Reply::Wrong, is_wrong);
                let layout = refute(&position, cell, called).unwrap();
                assert_eq!(layout.is_some(), is_wrong);
                layout.inspect(|layout| assert_refutes(layout, &position, cell, called));
            }
        }
    }
}

#[test]
fn every_lesson_can_be_finished() {
    assert_eq!(Lesson::all().count(), 12);
    for (lesson, index) in Lesson::all().flat_map(|lesson| (0..Lesson::BOARDS).map(move |index| (lesson, index))) {
        let puzzle = lesson_puzzle(lesson, index);
        let (position, layout) = (puzzle.board.position(), puzzle.board.layout());
        let cells = 0..position.size().area();
        if let Lesson::Reasoning(theme) = lesson {
            check(theme, &puzzle);
        }
        assert_eq!(puzzle.certain, Vec::from_iter(certainties(&position).into_keys()));
        assert!(puzzle.flags.iter().all(|flag| puzzle.certain.contains(flag)), "{lesson:?} {index}");
        if puzzle.task.opens_cells() {
            assert_eq!(puzzle.certain.len() + open_cells(&position).len(), cells.len(), "{lesson:?} {index}");
        }
        let mut attempt = Attempt::new(puzzle.clone());
        assert!(!attempt.is_solved());
        if puzzle.task == Task::Chord {
            assert_eq!(attempt.call(puzzle.asked[0], Finding::Safe), Reply::MustChord);
            puzzle.mines().for_each(|mine| _ = attempt.call(mine, Finding::Mine));
            cells.for_each(|cell| _ = attempt.chord(cell));
        } else {
            for &cell in &puzzle.asked {
                let is_mine = layout.is_mine(cell) && lesson != Lesson::Guess;
                assert_ne!(attempt.call(cell, if is_mine { Finding::Mine } else { Finding::Safe }), Reply::Wrong);
            }
        }
        assert!(attempt.is_solved(), "{lesson:?} {index}");
    }
}

#[test]
fn the_guessing_lesson_wants_the_least_risk_where_nothing_is_safe() {
    for (index, least) in [1.0 / 2.0, 1.0 / 11.0, 1.0 / 8.0].into_iter().enumerate() {
        let puzzle = lesson_puzzle(Lesson::Guess, index);
        for (cell, chance) in odds(&puzzle.board.position()).unwrap().probabilities().enumerate() {
            let is_best = chance.is_some_and(|chance| (chance - least).abs() < 1e-9);
            assert_eq!(Attempt::new(puzzle.clone()).call(cell, Finding::Safe) == Reply::Solved, is_best);
        }
    }
}

#[test]
fn a_chord_needs_its_flags_and_a_found_cell_stays_found() {
    let mut attempt = Attempt::new(lesson_puzzle(Lesson::Chording, 2));
    assert_eq!(attempt.chord(2), Reply::TooFewFlags);
    assert_eq!(attempt.call(6, Finding::Mine), Reply::Right);
    assert_eq!(attempt.call(6, Finding::Safe), Reply::Ignored);
    assert_eq!(attempt.call(2, Finding::Safe), Reply::Right);
    assert_eq!(attempt.chord(10), Reply::Solved);
}
