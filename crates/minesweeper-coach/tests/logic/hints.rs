use std::collections::HashSet;
use std::mem::discriminant;

use oraksil_minesweeper::advice::{Finding, Hint, Need, OddsError, Pattern, Proof, Reason};
use oraksil_minesweeper::{Cell, Deal, Position, Setup, Size};
use oraksil_minesweeper_coach::{explain, hint};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::reference::{certainties, consequences, drawn, open_cells, position};

#[track_caller]
fn assert_cited_clues_prove(position: &Position, proof: &Proof) {
    let cited = [&proof.clues[..], &proof.support].concat();
    let total = matches!(proof.reason, Reason::MineCount { .. }).then_some(position.mine_count());
    let proved = consequences(position, &cited, total);
    assert_eq!(proved.get(&proof.cell), Some(&(proof.finding == Finding::Mine)), "{proof:?} in {position:?}");
    for (cells, is_mine) in [(&proof.mines, true), (&proof.safe, false)] {
        assert!(cells.iter().all(|cell| proved.get(cell) == Some(&is_mine)), "{proof:?} in {position:?}");
    }
    if total.is_some() {
        let without_total = consequences(position, &open_cells(position), None);
        assert!(!without_total.contains_key(&proof.cell), "the total is not needed for {proof:?} in {position:?}");
    }
}

/// Every position of some games that follow the hints, and survive their guesses.
pub fn play_by_hints(seed: u64, games: usize, mut check: impl FnMut(&Position, &Hint, &mut Pcg64Mcg)) {
    let mut rng = Pcg64Mcg::seed_from_u64(seed);
    for _ in 0..games {
        let size = Size::new(rng.random_range(4..=10), rng.random_range(4..=8)).unwrap();
        let setup = Setup::new(size, size.area() * rng.random_range(15..30) / 100).unwrap();
        let layout = setup.scatter(Deal::Opening, 0, &mut rng).unwrap();
        let mut open = HashSet::from([0]);
        loop {
            let position = position(&layout, |cell| open.contains(&cell));
            let Some(hint) = hint(&position, &[]).unwrap() else { break };
            check(&position, &hint, &mut rng);
            match hint {
                Hint::Safe(proof) | Hint::WrongFlag(proof) => open.extend(proof.safe),
                Hint::Guess(_) => open.extend((0..size.area()).find(|&c| !open.contains(&c) && !layout.is_mine(c))),
            }
        }
        assert_eq!(open.len() + setup.mines(), size.area());
    }
}

#[test]
fn the_cited_clues_alone_prove_each_hint_and_a_guess_means_that_nothing_is_safe() {
    let mut kinds = HashSet::new();
    play_by_hints(1, 250, |position, hint, _| match hint {
        Hint::Safe(proof) => {
            assert_eq!(proof.finding, Finding::Safe);
            assert_cited_clues_prove(position, proof);
            kinds.insert(discriminant(&proof.reason));
        }
        Hint::Guess(guess) => {
            assert!(certainties(position).values().all(|&mine| mine), "{position:?}");
            assert!(guess.risk > 0.0 && guess.risk < 1.0);
        }
        Hint::WrongFlag(_) => panic!("there are no flags"),
    });
    assert_eq!(kinds.len(), 4);
}

#[test]
fn no_simpler_reason_is_passed_over() {
    play_by_hints(2, 120, |position, hint, _| {
        let Hint::Safe(proof) = hint else { return };
        let fewer = match proof.reason {
            Reason::OneClue { .. } => return,
            Reason::TwoClues { .. } => 1,
            Reason::Chain | Reason::MineCount { .. } => 2,
        };
        let open = open_cells(position);
        let closed_around = |clue| position.size().neighbours(clue).filter(|cell| !open.contains(cell)).count();
        let (full, others): (Vec<Cell>, Vec<Cell>) =
            open.iter().partition(|&&clue| position.clue(clue) == Some(closed_around(clue) as u8));
        for (index, &a) in others.iter().enumerate() {
            for &b in others[index..].iter().take(if fewer == 1 { 1 } else { usize::MAX }) {
                let proved = consequences(position, &[&full[..], &[a, b]].concat(), None);
                assert!(proved.values().all(|&mine| mine), "{a} and {b} beat {proof:?} in {position:?}");
            }
        }
    });
}

#[test]
fn any_certain_cell_is_explained_and_only_a_provably_wrong_flag_is_pointed_out() {
    play_by_hints(3, 100, |position, _, rng| {
        let closed = (0..position.size().area()).filter(|&cell| position.clue(cell).is_none());
        let cell = closed.choose(rng).unwrap();
        let truth = certainties(position).get(&cell).copied();

        let proof = explain(position, cell).unwrap();
        assert_eq!(proof.as_ref().map(|proof| (proof.cell, proof.finding == Finding::Mine)), truth.map(|t| (cell, t)));
        proof.inspect(|proof| assert_cited_clues_prove(position, proof));

        let pointed_out = matches!(hint(position, &[cell]), Ok(Some(Hint::WrongFlag(proof))) if proof.cell == cell);
        assert_eq!(pointed_out, truth == Some(false));
    });
}

#[track_caller]
fn safe_move(rows: &[&str]) -> Proof {
    let (_, position) = drawn(rows);
    let Ok(Some(Hint::Safe(proof))) = hint(&position, &[]) else { panic!("no safe move") };
    assert_cited_clues_prove(&position, &proof);
    proof
}

#[test]
fn one_clue_cites_the_number_that_proves_its_mine() {
    let proof = safe_move(&["o*o."]);
    assert_eq!(proof.reason, Reason::OneClue { number: 1 });
    assert_eq!((proof.cell, proof.clues, proof.support, proof.mines), (3, vec![2], vec![0], vec![1]));
}

#[test]
fn patterns_are_named() {
    let pattern = |rows| match safe_move(rows) {
        Proof { reason: Reason::TwoClues { pattern, .. }, clues, .. } => (pattern, clues.len()),
        other => panic!("{other:?}"),
    };
    assert_eq!(pattern(&["*..*.", "ooooo"]), (Some(Pattern::OneOne), 2));
    assert_eq!(pattern(&["*.*", "ooo"]), (Some(Pattern::OneTwoOne), 3));
    assert_eq!(pattern(&[".o", "*o", "*o", ".o"]), (Some(Pattern::OneTwoTwoOne), 4));
}

#[test]
fn a_pair_that_finds_only_a_mine_goes_on_to_the_number_that_it_fills() {
    let need = |number| Need { number, missing: number };
    let proof = safe_move(&["*.*", "ooo"]);
    let pattern = Some(Pattern::OneTwoOne);
    assert_eq!(
        (proof.cell, proof.reason),
        (1, Reason::TwoClues { filled: need(1), hungry: need(2), pattern, then: Some(1) })
    );
}

#[test]
fn the_mine_count_is_the_last_resort() {
    let proof = safe_move(&["*o.."]);
    assert_eq!((proof.cell, proof.reason), (3, Reason::MineCount { left: 1, beside_a_clue: false }));
}

#[test]
fn an_impossible_position_gets_no_hint() {
    let position = Position::new(Size::new(3, 1).unwrap(), 1, vec![Some(0), None, Some(1)]).unwrap();
    assert_eq!(hint(&position, &[]), Err(OddsError::Impossible));
}
