//! The coach's moves against a plain search for perfect play, and in whole games.

use std::collections::{BTreeMap, HashMap};

use oraksil_minesweeper::{Cell, Deal, Layout, Level, Position, Setup, Size};
use oraksil_minesweeper_coach::{Autoplayer, best_move, first_click, odds};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Every layout that spares the first cell.
fn all_layouts(size: Size, mines: u32) -> Vec<Layout> {
    let masks = (0..1_u32 << size.area()).step_by(2).filter(|mask| mask.count_ones() == mines);
    masks.map(|mask| Layout::new(size, (0..size.area()).filter(|cell| mask >> cell & 1 == 1)).unwrap()).collect()
}

/// How many of the layouts in `set` perfect play wins, trying every cell.
fn most_wins(layouts: &[Layout], set: &[usize], known: &mut HashMap<Vec<usize>, usize>) -> usize {
    if let Some(&wins) = known.get(set) {
        return wins;
    }
    let outcomes = |cell| {
        let mut by_number = BTreeMap::<u8, Vec<usize>>::new();
        for &index in set {
            layouts[index].clue(cell).into_iter().for_each(|number| by_number.entry(number).or_default().push(index));
        }
        by_number.into_values().collect::<Vec<_>>()
    };
    let mut moves: Vec<_> = (0..layouts[0].size().area()).map(outcomes).collect();
    moves.retain(|parts| parts.iter().all(|part| part.len() < set.len()));
    if let Some(safe) = moves.iter().position(|parts| parts.concat().len() == set.len()) {
        moves = vec![moves.swap_remove(safe)];
    }
    let wins = moves.iter().map(|parts| parts.iter().map(|part| most_wins(layouts, part, known)).sum());
    let wins = wins.max().unwrap_or(0).max(1);
    known.insert(set.to_vec(), wins);
    wins
}

#[test]
fn small_boards_are_played_perfectly() {
    let mut player = Autoplayer::default();
    for (width, height, mines) in
        [(3, 3, 4), (4, 3, 3), (4, 3, 6), (4, 4, 3), (6, 2, 4), (2, 7, 5), (11, 1, 4), (5, 3, 4)]
    {
        let layouts = all_layouts(Size::new(width, height).unwrap(), mines);
        let showing = |number| (0..layouts.len()).filter(|&index| layouts[index].clue(0) == Some(number)).collect();
        let sets = (0..=3).map(showing).filter(|set: &Vec<usize>| !set.is_empty());
        let perfect: usize = sets.map(|set| most_wins(&layouts, &set, &mut HashMap::new())).sum();
        let won = layouts.iter().filter(|layout| player.play(layout, 0).unwrap()).count();
        assert_eq!(won, perfect, "{width}x{height} with {mines} mines");
    }
}

/// Plays by asking afresh at each move, and checks each answer against the odds.
fn play_by_asking(layout: &Layout, first: Cell) -> bool {
    let mut clues = vec![None; layout.size().area()];
    clues[first] = layout.clue(first);
    loop {
        let position = Position::new(layout.size(), layout.mine_count(), clues.clone()).unwrap();
        let odds = odds(&position).unwrap();
        if odds.safe_cells().count() > 1 {
            odds.safe_cells().skip(1).for_each(|cell| clues[cell] = layout.clue(cell));
            continue;
        }
        let Some(guess) = best_move(&position).unwrap() else {
            assert_eq!(clues.iter().filter(|clue| clue.is_none()).count(), layout.mine_count());
            return true;
        };
        assert!((guess.risk - odds.probability(guess.cell).unwrap()).abs() < 1e-12 && guess.risk < 1.0);
        assert_eq!(guess.risk == 0.0, odds.safe_cells().count() == 1);
        clues[guess.cell] = layout.clue(guess.cell);
        if clues[guess.cell].is_none() {
            return false;
        }
    }
}

#[test]
fn boards_of_any_shape_and_density_get_sound_moves() {
    let mut rng = Pcg64Mcg::seed_from_u64(2);
    let mut wins = 0;
    for (width, height) in [(1, 1), (1, 40), (60, 1), (2, 30), (62, 14), (14, 62), (70, 3), (9, 9), (30, 30), (40, 40)]
    {
        for percent in [0, 5, 15, 25, 50, 90] {
            let size = Size::new(width, height).unwrap();
            let first = rng.random_range(0..size.area());
            let setup = Setup::new(size, size.area() * percent / 100).unwrap();
            wins += usize::from(play_by_asking(&setup.scatter(Deal::Classic, first, &mut rng).unwrap(), first));
        }
    }
    assert!(wins > 15);
}

fn position(mines: usize, rows: &[&str]) -> Position {
    let clues = rows.concat().bytes().map(|symbol| symbol.checked_sub(b'0')).collect();
    Position::new(Size::new(rows[0].len(), rows.len()).unwrap(), mines, clues).unwrap()
}

#[test]
fn an_unavoidable_coin_flip_comes_before_far_safer_guesses() {
    // A wall of mines shuts in the two cells in the corner, so no number can tell them apart.
    let mut rows = vec!["03.................."; 20];
    (rows[0], rows[1], rows[19]) = ("....................", "14..................", "02..................");
    let position = position(50, &rows);
    let guess = best_move(&position).unwrap().unwrap();
    assert!(guess.cell < 2 && guess.risk == 0.5, "{guess:?}");
    assert!(odds(&position).unwrap().probability(399).unwrap() < 0.15);
}

#[test]
fn a_game_on_a_closed_board_starts_in_a_corner() {
    let closed = Position::new(Level::Expert.setup().size(), 99, vec![None; 480]).unwrap();
    assert!([0, 29, 450, 479].contains(&best_move(&closed).unwrap().unwrap().cell));
}

/// Far too few games to tell a good guesser from the best: `autoplay` measures that.
#[test]
fn most_expert_games_that_start_with_an_opening_are_won() {
    let (setup, mut rng, mut player) = (Level::Expert.setup(), Pcg64Mcg::seed_from_u64(3), Autoplayer::default());
    let first = first_click(setup, Deal::Opening);
    let mut play = || player.play(&setup.scatter(Deal::Opening, first, &mut rng).unwrap(), first).unwrap();
    assert!((0..150).filter(|_| play()).count() > 65);
}
