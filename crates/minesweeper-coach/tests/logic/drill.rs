use oraksil_minesweeper::advice::Finding;
use oraksil_minesweeper::learn::{Attempt, FatalMove, PuzzleBoard, Reply, Theme, Turn};
use oraksil_minesweeper::{Action, Cell, Deal, Game, Level, Rules, Setup, Size};
use oraksil_minesweeper_coach::{drill, explain, odds, refute};
use rand::SeedableRng;
use rand_pcg::Pcg64;

use crate::puzzles::assert_refutes;
use crate::reference::{certainties, drawn};

/// A game after some rounds of opening every safe cell.
fn played(setup: Setup, seed: u64, rounds: u64) -> PuzzleBoard {
    let start = setup.size().area() / 2 + setup.size().width() / 2;
    let layout = setup.scatter(Deal::Opening, start, &mut Pcg64::seed_from_u64(seed)).unwrap();
    let mut board = PuzzleBoard::new(layout.clone(), |cell| cell == start);
    for _ in 0..rounds {
        let odds = odds(&board.position()).unwrap();
        board = PuzzleBoard::new(layout.clone(), |cell| board.is_open(cell) || odds.is_safe(cell));
    }
    board
}

fn board_of(rows: &[&str]) -> PuzzleBoard {
    let (layout, position) = drawn(rows);
    PuzzleBoard::new(layout, |cell| position.clue(cell).is_some())
}

#[test]
fn an_opened_mine_is_asked_again_on_a_small_board_by_the_same_reasoning() {
    let mut areas = Vec::new();
    for seed in 0..60 {
        let board = played(Level::Expert.setup(), seed, 3 + seed % 12);
        let position = board.position();
        let odds = odds(&position).unwrap();
        for mine in board.layout().mines().filter(|&mine| odds.is_mine(mine)).step_by(3) {
            let puzzle =
                drill(&FatalMove { board: board.clone(), misjudged: vec![mine] }, Turn::numbered(mine as u8)).unwrap();
            let target = *puzzle.asked.last().unwrap();
            let certain = certainties(&puzzle.board.position());
            assert_eq!(puzzle.certain, Vec::from_iter(certain.keys().copied()));
            assert!(certain[&target] && puzzle.asked.iter().all(|cell| certain.contains_key(cell)));
            let was_simple = Theme::of(explain(&position, mine).unwrap().unwrap().reason) == Theme::OneNumber;
            assert_eq!(puzzle.theme == Theme::OneNumber, was_simple);
            areas.push(puzzle.board.size().area());

            // Everything else that is certain does not pass for the mistake.
            let mut attempt = Attempt::new(puzzle.clone());
            for (&cell, &is_mine) in certain.iter().filter(|&(&cell, _)| cell != target) {
                attempt.call(cell, if is_mine { Finding::Mine } else { Finding::Safe });
            }
            assert_eq!(attempt.call(target, Finding::Safe), Reply::Wrong);
            assert_eq!(attempt.call(target, Finding::Mine), Reply::Solved);
        }
    }
    areas.sort_unstable();
    assert!(areas.len() > 200 && areas[areas.len() * 9 / 10] <= 64, "{areas:?}");
}

#[test]
fn a_needless_guess_is_drilled_on_the_nearest_safe_cell_and_a_forced_one_not_at_all() {
    let board = board_of(&["ooooo", "*..*.", "..*.."]);
    let puzzle = drill(&FatalMove { board, misjudged: vec![5] }, Turn::numbered(2)).unwrap();
    assert_eq!((puzzle.theme, puzzle.safe().count(), puzzle.asked.len()), (Theme::OneOne, 1, 1));
    assert!(!puzzle.board.is_open(0), "it is upside down");
    assert_eq!(drill(&FatalMove { board: board_of(&["oo*", "oo."]), misjudged: vec![2] }, Turn::numbered(1)), None);
}

#[test]
fn a_fatal_chord_misjudges_its_mine_and_its_flag() {
    let mut game = Game::on(drawn(&["...*", "....", "...*"]).0, Rules::default());
    for (action, cell) in [(Action::Open, 0), (Action::Flag, 7)] {
        game.act(action, cell, 0).unwrap();
    }
    assert_eq!(FatalMove::of(&game.replay().unwrap()), None);
    game.act(Action::Chord, 2, 0).unwrap();
    let expected = FatalMove { board: board_of(&["ooo*", "ooo.", "ooo*"]), misjudged: vec![3, 7] };
    assert_eq!(FatalMove::of(&game.replay().unwrap()), Some(expected));
}

#[test]
fn guesses_in_real_games_are_refuted_on_boards_of_any_size() {
    let huge = Setup::new(Size::new(100, 100).unwrap(), 1900).unwrap();
    let mut refuted = 0;
    for (setup, seed) in (0..30).map(|seed| (Level::Expert.setup(), seed)).chain([(huge, 1), (huge, 2)]) {
        let position = played(setup, seed, 25).position();
        let odds = odds(&position).unwrap();
        let beside_a_number =
            |&cell: &Cell| position.size().neighbours(cell).any(|other| position.clue(other).is_some());
        for cell in (0..position.size().area()).filter(|&cell| position.clue(cell).is_none()).filter(beside_a_number) {
            let layout = refute(&position, cell, Finding::Safe).unwrap();
            assert_eq!(layout.is_none(), odds.is_safe(cell));
            refuted += layout.inspect(|layout| assert_refutes(layout, &position, cell, Finding::Safe)).iter().count();
        }
    }
    assert!(refuted > 500);
}
