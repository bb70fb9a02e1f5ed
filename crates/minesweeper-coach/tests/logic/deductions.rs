use oraksil_minesweeper::advice::{Deduction, Finding, Mark, Need, Reason, Rule};
use oraksil_minesweeper::{Cell, Position};
use oraksil_minesweeper_coach::{deductions, explain};
use rand::RngExt;

use crate::hints::play_by_hints;
use crate::reference::{Settled, certainties, drawn};

/// Every way to fill the unknown cells around `clues` that fits them.
fn fillings(position: &Position, clues: &[Cell], known: &Settled) -> Vec<Settled> {
    let closed = |&clue: &Cell| position.size().neighbours(clue).filter(|&cell| position.clue(cell).is_none());
    let mut ways = vec![known.clone()];
    for clue in clues {
        for cell in closed(clue) {
            let options = |way: &Settled| way.get(&cell).map_or(vec![false, true], |&mine| vec![mine]);
            let with = |way: &Settled, mine| way.clone().into_iter().chain([(cell, mine)]).collect::<Settled>();
            ways = ways.iter().flat_map(|way| options(way).into_iter().map(|mine| with(way, mine))).collect();
        }
        ways.retain(|way| Some(closed(clue).filter(|cell| way[cell]).count() as u8) == position.clue(*clue));
    }
    ways
}

/// Follows the steps as a reader would, with nothing but each one's numbers and what came before.
fn assert_each_follows(position: &Position, steps: &[Deduction], flags: &[Cell]) {
    let mut known: Settled = flags.iter().map(|&flag| (flag, true)).collect();
    for step in steps {
        let is_number = |&&(_, mark): &&(Cell, Mark)| matches!(mark, Mark::Clue | Mark::Partner);
        let clues: Vec<Cell> = step.marks.iter().filter(is_number).map(|&(cell, _)| cell).collect();
        let is_mine = step.finding == Finding::Mine;
        let holds = match step.rule {
            Rule::Suppose | Rule::MinesFound | Rule::MineCount { .. } => true,
            Rule::Contradiction { .. } => clues.len() == 1 && fillings(position, &clues, &known).is_empty(),
            Rule::OneNumber(_) | Rule::TwoNumbers { .. } | Rule::NoWayFits { .. } => {
                fillings(position, &clues, &known).iter().all(|way| step.cells.iter().all(|cell| way[cell] == is_mine))
            }
        };
        assert!(holds, "{step:?} does not follow in {steps:?} on {position:?}");
        known.extend(step.cells.iter().map(|&cell| (cell, is_mine)));
    }
}

#[test]
fn each_step_follows_from_its_own_numbers_and_the_last_settles_the_cell() {
    let (mut chains, mut followed) = (0, 0);
    play_by_hints(5, 60, |position, _, rng| {
        let certain = certainties(position);
        for &cell in certain.keys() {
            let proof = explain(position, cell).unwrap().unwrap();
            let flags: Vec<Cell> =
                proof.mines.iter().copied().filter(|&mine| mine != cell && rng.random_bool(0.3)).collect();
            let steps = deductions(position, &proof, &flags);
            assert_each_follows(position, &steps, &flags);
            for step in steps.iter().filter(|step| !step.is_supposed) {
                assert!(step.cells.iter().all(|cell| certain.get(cell) == Some(&(step.finding == Finding::Mine))));
            }
            let last = steps.last().unwrap();
            assert!(last.cells.contains(&cell) && !last.is_supposed, "{steps:?} for {proof:?} on {position:?}");
            chains += usize::from(proof.reason == Reason::Chain);
            followed += usize::from(matches!(last.rule, Rule::Contradiction { .. }));
        }
    });
    assert!(chains > 50 && followed * 10 > chains * 9, "{followed} of {chains} chains are told step by step");
}

fn rules(rows: &[&str], cell: Cell, flags: &[Cell]) -> Vec<(Rule, Vec<Cell>)> {
    let (_, position) = drawn(rows);
    let proof = explain(&position, cell).unwrap().unwrap();
    deductions(&position, &proof, flags).into_iter().map(|step| (step.rule, step.cells)).collect()
}

#[test]
fn a_mine_that_is_flagged_already_gets_no_step() {
    let one = |missing| Rule::OneNumber(Need { number: 1, missing });
    assert_eq!(rules(&["o*o."], 3, &[]), [(one(1), vec![1]), (one(0), vec![3])]);
    assert_eq!(rules(&["o*o."], 3, &[1]), [(one(0), vec![3])]);
}

#[test]
fn a_pair_finds_its_mine_and_its_safe_cell_in_separate_steps() {
    let steps = rules(&["*.*", "ooo"], 1, &[]);
    assert!(matches!(steps[..], [(Rule::TwoNumbers { .. }, _), (Rule::OneNumber(_), _)]), "{steps:?}");
}
