//! Finds every fact that is certain, and the fewest innings that prove each.

use oraksil_baseball::{Clues, Code, Contradiction, Deduction, Deductions, Fact, Turn};

use crate::argument::{Evidence, argue};

/// Every set of this many innings or fewer is tried as a reason, so that the shortest is found.
const SHORT_REASON: usize = 3;
/// In a long game, only this many innings are tried so.
const EARLY_INNINGS: usize = 12;

/// All that is certain, simplest first.
///
/// # Errors
/// No secret fits the clues.
pub fn deduce(clues: &Clues) -> Result<Deductions, Contradiction> {
    Ok(deduce_from(clues, &clues.secrets()?))
}

/// `secrets` are those that the clues allow: at least one.
pub(crate) fn deduce_from(clues: &Clues, secrets: &[Code]) -> Deductions {
    let (rules, codes) = (clues.rules(), clues.rules().codes());
    let reasons = short_reasons(clues, &codes);
    let shortest = |fact| reasons.iter().find(|reason| reason.proves(fact)).map(|reason| reason.turns.clone());
    let proofs: Vec<(Fact, Vec<usize>)> = Fact::common_to(rules, secrets)
        .into_iter()
        .map(|fact| {
            let doubters = || codes.iter().copied().filter(|&code| !fact.is_true_of(code)).collect();
            (fact, shortest(fact).unwrap_or_else(|| clues.turns_against(doubters())))
        })
        .collect();

    let mut evidence: Vec<(&[usize], Evidence)> = Vec::new();
    let mut deductions: Vec<Deduction> = Vec::new();
    for (fact, because) in &proofs {
        let index = evidence.iter().position(|(turns, _)| turns == because).unwrap_or_else(|| {
            let turns: Vec<Turn> = because.iter().map(|&index| clues.turns()[index]).collect();
            evidence.push((because, Evidence::new(rules, turns, &codes)));
            evidence.len() - 1
        });
        let is_simpler =
            |turns: &[usize]| turns.len() < because.len() && turns.iter().all(|turn| because.contains(turn));
        let simpler: Vec<Fact> = proofs.iter().filter(|(_, turns)| is_simpler(turns)).map(|&(fact, _)| fact).collect();
        let argument = argue(*fact, &evidence[index].1, &simpler);
        match deductions.iter_mut().find(|other| other.because == *because && other.argument == argument) {
            Some(deduction) => deduction.facts.push(*fact),
            None => deductions.push(Deduction { facts: vec![*fact], because: because.clone(), argument }),
        }
    }
    // The sort is stable, so among equals a fact about the whole secret stays ahead of one about a place.
    tiny_sort::stable::sort_by_key(&mut deductions, Deduction::rank);
    Deductions(deductions)
}

/// Some turns, and the secrets that fit them.
struct Reason {
    turns: Vec<usize>,
    secrets: Vec<Code>,
}

impl Reason {
    fn proves(&self, fact: Fact) -> bool {
        self.secrets.iter().all(|&secret| fact.is_true_of(secret))
    }
}

/// Every short set of early innings, shortest first.
fn short_reasons(clues: &Clues, codes: &[Code]) -> Vec<Reason> {
    let mut reasons = vec![Reason { turns: Vec::new(), secrets: codes.to_vec() }];
    let mut next = 0;
    while reasons.get(next).is_some_and(|reason| reason.turns.len() < SHORT_REASON) {
        let first_later = reasons[next].turns.last().map_or(0, |last| last + 1);
        for (index, turn) in clues.turns().iter().enumerate().take(EARLY_INNINGS).skip(first_later) {
            let Reason { turns, secrets } = &reasons[next];
            let secrets = secrets.iter().copied().filter(|&secret| turn.allows(secret)).collect();
            reasons.push(Reason { turns: [turns, &[index][..]].concat(), secrets });
        }
        next += 1;
    }
    reasons
}
