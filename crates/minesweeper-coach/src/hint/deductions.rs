//! Retells a proof as a person would: one deduction at a time, and only those that the conclusion needs.

use oraksil_minesweeper::advice::{Deduction, Finding, Mark, Need, Proof, Reason, Rule};
use oraksil_minesweeper::{Cell, Position};

use crate::deduction::{Knowledge, Step};

/// The steps of `proof`, which was made for `position`. The last one settles the proof's cell.
///
/// A mine of the proof that is among the `flags` gets no step, since the player has found it already.
pub fn deductions(position: &Position, proof: &Proof, flags: &[Cell]) -> Vec<Deduction> {
    let mut walk = Walk { knowledge: Knowledge::of(position), entries: Vec::new() };
    for &mine in proof.mines.iter().filter(|&&mine| mine != proof.cell && flags.contains(&mine)) {
        walk.knowledge.settle(mine, Finding::Mine);
    }
    let cited = [&proof.clues[..], &proof.support].concat();
    let is_done = |walk: &Walk| walk.knowledge.finding(proof.cell).is_some();
    match proof.reason {
        Reason::MineCount { left, beside_a_clue } => return count(proof, Rule::MineCount { left, beside_a_clue }),
        Reason::OneClue { .. } | Reason::TwoClues { .. } => {
            while !is_done(&walk) && (walk.try_one_number(&cited, proof.cell) || walk.try_two_numbers(proof)) {}
        }
        Reason::Chain => {
            while walk.try_one_number(&cited, proof.cell) {}
            walk.refute_the_opposite(proof);
        }
    }
    with_earlier_findings(needed(walk.entries, proof.cell))
}

/// A deduction, and the settled cells that it leans on.
#[derive(Clone)]
struct Entry {
    deduction: Deduction,
    premises: Vec<Cell>,
}

/// The deductions made so far, and what they have settled.
#[derive(Clone)]
struct Walk {
    knowledge: Knowledge,
    entries: Vec<Entry>,
}

impl Walk {
    /// Takes a step from one of `clues`, at best one that settles `goal`, and says whether there was any.
    fn try_one_number(&mut self, clues: &[Cell], goal: Cell) -> bool {
        let live = clues.iter().filter(|&&clue| self.knowledge.is_live(clue));
        let steps = live.filter_map(|&clue| self.knowledge.one_clue_step(clue));
        steps.min_by_key(|&step| !settles(step, goal)).map(|step| self.take(step)).is_some()
    }

    /// Takes a step from two of the proof's clues, at best the one that the proof made.
    fn try_two_numbers(&mut self, proof: &Proof) -> bool {
        let live = proof.clues.iter().filter(|&&clue| self.knowledge.is_live(clue));
        let pairs = live.flat_map(|&clue| self.knowledge.two_clue_steps(clue));
        let cited = pairs.filter(|pair| proof.clues.contains(&pair.filled) && proof.clues.contains(&pair.hungry));
        let strays =
            |pair: Step| pair.findings().any(|(cell, _)| !proof.mines.contains(&cell) && !proof.safe.contains(&cell));
        cited.min_by_key(|&pair| (!settles(pair, proof.cell), strays(pair))).map(|pair| self.take(pair)).is_some()
    }

    /// Of a step that finds both mines and safe cells, only the mines are taken. The rest follows as the next step.
    fn take(&mut self, step: Step) {
        let knowledge = &self.knowledge;
        let (finding, cells): (_, Vec<Cell>) = match step.mines().next() {
            Some(_) => (Finding::Mine, step.mines().collect()),
            None => (Finding::Safe, step.safe().collect()),
        };
        let mut marks = vec![(step.hungry, Mark::Clue)];
        let rule = if step.hungry == step.filled {
            Rule::OneNumber(self.need(step.hungry))
        } else {
            let is_shared = |cell: &Cell| knowledge.unsettled_neighbours(step.filled).any(|other| other == *cell);
            marks.push((step.filled, Mark::Partner));
            marks
                .extend(knowledge.unsettled_neighbours(step.hungry).filter(is_shared).map(|cell| (cell, Mark::Shared)));
            Rule::TwoNumbers { hungry: self.need(step.hungry), filled: self.need(step.filled) }
        };
        let mut premises = self.settled_around(&[step.hungry, step.filled]);
        // To fill a number it is enough to know its mines, and to crowd it, its safe cells.
        premises.retain(|&cell| step.hungry != step.filled || knowledge.finding(cell) != Some(finding));
        self.add(rule, finding, cells, marks, premises);
    }

    fn add(&mut self, rule: Rule, finding: Finding, cells: Vec<Cell>, marks: Vec<(Cell, Mark)>, premises: Vec<Cell>) {
        cells.iter().for_each(|&cell| self.knowledge.settle(cell, finding));
        self.entries.push(Entry { deduction: Deduction { rule, finding, cells, is_supposed: false, marks }, premises });
    }

    /// Supposes the opposite of a chain's conclusion, and follows it to a number that breaks. Where that takes a
    /// split into cases, the chain stays one step.
    fn refute_the_opposite(&mut self, proof: &Proof) {
        let opposite = if proof.finding == Finding::Safe { Finding::Mine } else { Finding::Safe };
        let mut trial = self.clone();
        trial.add(Rule::Suppose, opposite, vec![proof.cell], Vec::new(), Vec::new());
        let broken = loop {
            let broken = proof.clues.iter().copied().find(|&clue| trial.is_broken(clue));
            if broken.is_some() || !(trial.try_one_number(&proof.clues, proof.cell) || trial.try_two_numbers(proof)) {
                break broken;
            }
        };
        let (rule, clues, premises) = match broken {
            Some(clue) => {
                let too_many = trial.knowledge.missing(clue) < 0;
                let mut premises = trial.settled_around(&[clue]);
                premises.retain(|&cell| (trial.knowledge.finding(cell) == Some(Finding::Mine)) == too_many);
                let mut supposed = trial.entries.split_off(self.entries.len());
                supposed.iter_mut().for_each(|entry| entry.deduction.is_supposed = true);
                self.entries.extend(supposed);
                (Rule::Contradiction { number: self.need(clue).number, too_many }, vec![clue], premises)
            }
            None => {
                (Rule::NoWayFits { numbers: proof.clues.len() }, proof.clues.clone(), self.settled_around(&proof.clues))
            }
        };
        self.add(rule, proof.finding, vec![proof.cell], Mark::Clue.on(&clues).collect(), premises);
    }

    fn is_broken(&self, clue: Cell) -> bool {
        !(0..=self.knowledge.unsettled_neighbours(clue).count() as i8).contains(&self.knowledge.missing(clue))
    }

    fn need(&self, clue: Cell) -> Need {
        Need { number: self.knowledge.number(clue).unwrap_or(0), missing: self.knowledge.missing(clue) as u8 }
    }

    fn settled_around(&self, clues: &[Cell]) -> Vec<Cell> {
        let around = clues.iter().flat_map(|&clue| self.knowledge.neighbours(clue));
        around.filter(|&cell| self.knowledge.number(cell).is_none() && self.knowledge.finding(cell).is_some()).collect()
    }
}

fn settles(step: Step, goal: Cell) -> bool {
    step.findings().any(|(cell, _)| cell == goal)
}

/// Drops the deductions that `goal` does not lean on.
fn needed(entries: Vec<Entry>, goal: Cell) -> Vec<Deduction> {
    let (mut wanted, mut kept) = (vec![goal], Vec::new());
    for Entry { deduction, premises } in entries.into_iter().rev() {
        if deduction.cells.iter().any(|cell| wanted.contains(cell)) {
            wanted.extend(premises);
            kept.push(deduction);
        }
    }
    kept.reverse();
    kept
}

/// The mines already found, and then the count. Proving each of them would bury the idea under dozens of steps.
fn count(proof: &Proof, rule: Rule) -> Vec<Deduction> {
    let step = |rule, finding, cells, marks| Deduction { rule, finding, cells, is_supposed: false, marks };
    let found: Vec<Cell> = proof.mines.iter().copied().filter(|&mine| mine != proof.cell).collect();
    let first = (!found.is_empty()).then(|| step(Rule::MinesFound, Finding::Mine, found, Vec::new()));
    let last = step(rule, proof.finding, vec![proof.cell], Mark::Clue.on(&proof.clues).collect());
    with_earlier_findings(first.into_iter().chain([last]).collect())
}

/// Marks the cells that each step finds, ahead of its other marks, and after them those of the steps before it.
fn with_earlier_findings(mut steps: Vec<Deduction>) -> Vec<Deduction> {
    let mut earlier = Vec::new();
    for step in &mut steps {
        let (now, later) = match (step.finding, step.is_supposed) {
            (Finding::Safe, false) => (Mark::Safe, Mark::KnownSafe),
            (Finding::Mine, false) => (Mark::Mine, Mark::KnownMine),
            (Finding::Safe, true) => (Mark::SupposedSafe, Mark::SupposedSafe),
            (Finding::Mine, true) => (Mark::SupposedMine, Mark::SupposedMine),
        };
        step.marks = now.on(&step.cells).chain(step.marks.iter().chain(&earlier).copied()).collect();
        earlier.extend(later.on(&step.cells));
    }
    steps
}
