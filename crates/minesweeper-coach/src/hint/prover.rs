//! The search for the simplest argument: one clue, two, a chain, and last the mine count.

use std::collections::BTreeSet;
use std::iter;

use oraksil_minesweeper::advice::{Finding, Need, Proof, Reason};
use oraksil_minesweeper::{Cell, Position};
use rustc_hash::FxHashMap;

use super::{chain, pattern};
use crate::Odds;
use crate::deduction::{Knowledge, Step};

/// How many arguments of one kind are compared for the shortest. Only huge boards offer more.
const COMPARED: usize = 64;

/// The simplest proof of any finding that `wanted` accepts. Without `odds`, only one or two clues are tried.
pub(crate) fn prove(position: &Position, odds: Option<&Odds>, wanted: impl Fn(Cell, Finding) -> bool) -> Option<Proof> {
    prove_from(Knowledge::of(position), position.mine_count(), odds, wanted)
}

/// Like [`prove`], taking what `knowledge` has settled as given.
pub(crate) fn prove_from(
    knowledge: Knowledge,
    mine_count: usize,
    odds: Option<&Odds>,
    wanted: impl Fn(Cell, Finding) -> bool,
) -> Option<Proof> {
    let mut prover = Prover { knowledge, causes: FxHashMap::default(), wanted: &wanted };
    prover.by_one_clue().or_else(|| prover.by_two_clues()).or_else(|| {
        let odds = odds?;
        let certain: Vec<(Cell, Finding)> = (prover.knowledge.unsettled_cells())
            .filter_map(|cell| Some((cell, odds.finding(cell)?)))
            .filter(|&(cell, finding)| wanted(cell, finding))
            .collect();
        prover.by_chain(&certain).or_else(|| prover.by_mine_count(&certain, mine_count))
    })
}

struct Prover<'a> {
    /// The position, and what single numbers settle in it.
    knowledge: Knowledge,
    /// For each closed cell that is settled, the number that settled it.
    causes: FxHashMap<Cell, Cell>,
    wanted: &'a dyn Fn(Cell, Finding) -> bool,
}

impl Prover<'_> {
    /// Works in rounds, so that each cell's cause is one that leans on as little as possible.
    fn by_one_clue(&mut self) -> Option<Proof> {
        loop {
            let round: Vec<Step> = iter::from_fn(|| self.knowledge.next_one_clue_step()).collect();
            let proof = shortest(round.iter().filter_map(|&step| {
                let goal = self.goal_in(step)?;
                let reason = Reason::OneClue { number: self.knowledge.number(step.filled)? };
                let premises = premises(&self.knowledge, step.filled, goal.1);
                Some(self.write_up(goal, reason, vec![step.filled], premises, step.findings()))
            }));
            if proof.is_some() || round.is_empty() {
                return proof;
            }
            for step in round {
                for (cell, finding) in step.findings() {
                    self.knowledge.settle(cell, finding);
                    self.causes.entry(cell).or_insert(step.filled);
                }
            }
        }
    }

    fn by_two_clues(&self) -> Option<Proof> {
        let pairs: Vec<Step> = (self.knowledge.live_clues())
            .flat_map(|clue| self.knowledge.two_clue_steps(clue).filter(move |step| step.filled == clue))
            .collect();
        shortest(pairs.iter().filter_map(|&pair| self.write_up_pair(self.goal_in(pair)?, pair, None)))
            .or_else(|| self.by_two_clues_and_then_one(&pairs))
    }

    fn by_two_clues_and_then_one(&self, pairs: &[Step]) -> Option<Proof> {
        let mut after = self.knowledge.clone();
        let mut pair_behind = FxHashMap::default();
        for (index, pair) in pairs.iter().enumerate() {
            for (cell, finding) in pair.findings() {
                after.settle(cell, finding);
                pair_behind.entry(cell).or_insert(index);
            }
        }
        let round: Vec<Step> = iter::from_fn(|| after.next_one_clue_step()).collect();
        shortest(round.into_iter().filter_map(|step| {
            let goal = self.goal_in(step)?;
            let mut used = premises(&after, step.filled, goal.1).filter_map(|cell| pair_behind.get(&cell));
            let pair = *used.next()?;
            used.all(|&other| other == pair).then(|| self.write_up_pair(goal, pairs[pair], Some(step)))?
        }))
    }

    fn by_chain(&self, certain: &[(Cell, Finding)]) -> Option<Proof> {
        let on_frontier = certain.iter().filter(|(cell, _)| self.is_beside_a_clue(*cell));
        shortest(on_frontier.take(COMPARED).filter_map(|&(cell, finding)| {
            let clues = chain::clues_that_prove(&self.knowledge, cell, finding)?;
            let premises: Vec<Cell> = clues.iter().flat_map(|&clue| self.knowledge.neighbours(clue)).collect();
            Some(self.write_up((cell, finding), Reason::Chain, clues, premises, [(cell, finding)]))
        }))
    }

    fn by_mine_count(&self, certain: &[(Cell, Finding)], mine_count: usize) -> Option<Proof> {
        // "The numbers take all the mines that are left" is the easiest form of this argument.
        let &(cell, finding) = certain.iter().min_by_key(|(cell, _)| self.is_beside_a_clue(*cell))?;
        let reason = Reason::MineCount {
            left: mine_count - self.knowledge.mines_found(),
            beside_a_clue: self.is_beside_a_clue(cell),
        };
        let clues = self.knowledge.live_clues().collect();
        Some(self.write_up((cell, finding), reason, clues, self.causes.keys().copied(), [(cell, finding)]))
    }

    fn goal_in(&self, step: Step) -> Option<(Cell, Finding)> {
        step.findings().find(|&(cell, finding)| (self.wanted)(cell, finding))
    }

    fn is_beside_a_clue(&self, cell: Cell) -> bool {
        self.knowledge.neighbours(cell).any(|neighbour| self.knowledge.is_live(neighbour))
    }

    fn write_up_pair(&self, goal: (Cell, Finding), pair: Step, then: Option<Step>) -> Option<Proof> {
        let knowledge = &self.knowledge;
        let need = |clue| Some(Need { number: knowledge.number(clue)?, missing: knowledge.missing(clue) as u8 });
        let (pattern, mut clues) = pattern::recognise(knowledge, pair.filled, pair.hungry);
        let last_clue = then.map(|step| step.filled);
        clues.extend(last_clue.filter(|clue| !clues.contains(clue)));
        let reason = Reason::TwoClues {
            filled: need(pair.filled)?,
            hungry: need(pair.hungry)?,
            pattern,
            then: last_clue.and_then(|clue| knowledge.number(clue)),
        };
        let premises: Vec<Cell> = clues.iter().flat_map(|&clue| knowledge.neighbours(clue)).collect();
        Some(self.write_up(goal, reason, clues, premises, pair.findings().chain([goal])))
    }

    /// Completes a proof with the numbers that settled its `premises`, and theirs in turn.
    fn write_up(
        &self,
        (cell, finding): (Cell, Finding),
        reason: Reason,
        clues: Vec<Cell>,
        premises: impl IntoIterator<Item = Cell>,
        found: impl IntoIterator<Item = (Cell, Finding)>,
    ) -> Proof {
        let (mut support, mut mines, mut safe) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        let mut note = |cell, finding| if finding == Finding::Mine { mines.insert(cell) } else { safe.insert(cell) };
        for (cell, finding) in found {
            note(cell, finding);
        }
        let mut pending: Vec<Cell> = premises.into_iter().collect();
        while let Some(premise) = pending.pop() {
            if let (Some(&cause), Some(finding)) = (self.causes.get(&premise), self.knowledge.finding(premise))
                && note(premise, finding)
            {
                support.insert(cause);
                pending.extend(self::premises(&self.knowledge, cause, finding));
            }
        }
        let support = support.into_iter().filter(|clue| !clues.contains(clue)).collect();
        Proof { cell, finding, reason, clues, support, mines: Vec::from_iter(mines), safe: Vec::from_iter(safe) }
    }
}

/// The cells that one number leans on to reach `finding`: its mines to find safe cells, and the other way round.
fn premises(knowledge: &Knowledge, clue: Cell, finding: Finding) -> impl Iterator<Item = Cell> {
    knowledge.neighbours(clue).filter(move |&cell| knowledge.finding(cell).is_some_and(|other| other != finding))
}

fn shortest(proofs: impl Iterator<Item = Proof>) -> Option<Proof> {
    proofs.take(COMPARED).min_by_key(|proof| (proof.clues.len() + proof.support.len(), proof.mines.len()))
}
