use std::collections::{BTreeMap, BTreeSet};

use oraksil_minesweeper::advice::Hint;
use oraksil_minesweeper::{Cell, Layout, Level, Position};
use oraksil_minesweeper_coach::{best_move, outlook};

use crate::hints::play_by_hints;
use crate::reference::{certainties, drawn, position};

/// Every layout that fits, if few enough cells are in doubt to try them all.
fn layouts(seen: &Position) -> Option<Vec<Layout>> {
    let mines: Vec<Cell> = certainties(seen).into_keys().collect();
    let doubtful: Vec<Cell> =
        (0..seen.size().area()).filter(|cell| seen.clue(*cell).is_none() && !mines.contains(cell)).collect();
    let choices = 0..1_u32 << Some(doubtful.len()).filter(|&cells| cells <= 9)?;
    let layouts = choices.filter(|bits| bits.count_ones() as usize + mines.len() == seen.mine_count()).map(|bits| {
        let chosen = (0..doubtful.len()).filter(|place| bits >> place & 1 == 1).map(|place| doubtful[place]);
        Layout::new(seen.size(), chosen.chain(mines.iter().copied())).unwrap()
    });
    Some(layouts.filter(|layout| position(layout, |cell| seen.clue(cell).is_some()) == *seen).collect())
}

fn by_number<'a>(layouts: &[&'a Layout], cell: Cell) -> BTreeMap<Option<u8>, Vec<&'a Layout>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    layouts.iter().for_each(|&layout| groups.entry(layout.clue(cell)).or_default().push(layout));
    groups
}

/// How many of the layouts the best play wins after opening `cell`.
fn wins_by(layouts: &[&Layout], cell: Cell) -> usize {
    let wins = |group: &[&Layout]| {
        let telling = (0..group[0].size().area()).filter(|&next| by_number(group, next).len() > 1);
        let safe = telling.clone().find(|&next| group.iter().all(|layout| !layout.is_mine(next)));
        safe.map_or_else(|| telling.map(|next| wins_by(group, next)).max().unwrap_or(1), |next| wins_by(group, next))
    };
    by_number(layouts, cell).iter().filter(|(number, _)| number.is_some()).map(|(_, group)| wins(group)).sum()
}

#[test]
fn endgames_agree_with_trying_every_layout() {
    let (mut toss_ups, mut silent) = (0, 0);
    play_by_hints(6, 200, |seen, hint, _| {
        let outlook = outlook(seen).unwrap();
        let Hint::Guess(guess) = hint else { return assert_eq!(outlook, None) };
        let outlook = outlook.unwrap();
        assert_eq!((outlook.candidates[0].cell, outlook.candidates[0].risk), (guess.cell, guess.risk));
        let Some(layouts) = layouts(seen) else { return };
        let layouts: Vec<&Layout> = layouts.iter().collect();
        let share = |count: usize| count as f64 / layouts.len() as f64;
        assert!(outlook.is_exact);
        for candidate in &outlook.candidates {
            assert_eq!(candidate.win, Some(share(wins_by(&layouts, candidate.cell))), "{seen:?}");
        }
        let is_silent = |&cell: &Cell| {
            let groups = by_number(&layouts, cell);
            groups.len() == 2 && groups.contains_key(&None) && !outlook.toss_ups.contains(&cell)
        };
        let expected: BTreeSet<Cell> = (0..seen.size().area()).filter(is_silent).collect();
        assert_eq!(BTreeSet::from_iter(outlook.silent.iter().copied()), expected, "{seen:?}");
        for &cell in &outlook.toss_ups {
            // Even with every safe cell outside the toss-ups open, the cell is a mine in half of what still fits.
            let others = (0..seen.size().area()).filter(|other| !outlook.toss_ups.contains(other));
            let alike = layouts.iter().filter(|layout| others.clone().all(|at| layout.clue(at) == layouts[0].clue(at)));
            assert_eq!(alike.clone().filter(|layout| layout.is_mine(cell)).count() * 2, alike.count(), "{seen:?}");
        }
        toss_ups += outlook.toss_ups.len();
        silent += expected.len();
    });
    assert!(toss_ups > 50 && silent > 10, "{toss_ups} and {silent} are too few to tell");
}

#[test]
fn an_open_game_gets_estimates_in_falling_order() {
    let mut clues = vec![None; 480];
    clues[0] = Some(1);
    let seen = Position::new(Level::Expert.setup().size(), 99, clues).unwrap();
    let outlook = outlook(&seen).unwrap().unwrap();
    let wins: Vec<f64> = outlook.candidates.iter().map(|candidate| candidate.win.unwrap()).collect();
    assert_eq!(outlook.candidates[0].cell, best_move(&seen).unwrap().unwrap().cell);
    assert!(!outlook.is_exact && wins.is_sorted_by(|a, b| a >= b) && (0.3..0.45).contains(&wins[0]), "{wins:?}");
}

#[test]
fn both_cells_of_a_toss_up_are_marked() {
    let (_, seen) = drawn(&["*ooo*..", ".ooo*.*"]);
    assert_eq!(outlook(&seen).unwrap().unwrap().toss_ups, [0, 7]);
}
