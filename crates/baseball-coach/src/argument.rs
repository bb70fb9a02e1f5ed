//! Finds the way in which a player would see that some innings prove a fact.

use oraksil_baseball::{Argument, Code, Count, Fact, Rules, Score, Turn};

/// More secrets than this are too many to check by eye.
const FEW_CASES: usize = 4;

/// Innings that prove something, and what would be known without each of them.
pub(crate) struct Evidence {
    rules: Rules,
    turns: Vec<Turn>,
    secrets: Vec<Code>,
    /// For each turn, the secrets that fit all the others, and what is certain of those.
    without: Vec<(Vec<Code>, Vec<Fact>)>,
}

impl Evidence {
    pub fn new(rules: Rules, turns: Vec<Turn>, codes: &[Code]) -> Self {
        let (mut secrets, mut near_misses) = (Vec::new(), vec![Vec::new(); turns.len()]);
        for &code in codes {
            let mut against = turns.iter().enumerate().filter(|(_, turn)| !turn.allows(code));
            match (against.next(), against.next()) {
                (None, _) => secrets.push(code),
                (Some((index, _)), None) => near_misses[index].push(code),
                _ => {}
            }
        }
        let complete = |near_misses: Vec<Code>| {
            let fitting = [near_misses, secrets.clone()].concat();
            let facts = Fact::common_to(rules, &fitting);
            (fitting, facts)
        };
        let without = near_misses.into_iter().map(complete).collect();
        Self { rules, turns, secrets, without }
    }
}

/// The simplest argument for `fact`. `simpler` holds the facts that fewer of the same innings prove.
pub(crate) fn argue(fact: Fact, evidence: &Evidence, simpler: &[Fact]) -> Argument {
    let turns = || evidence.turns.clone();
    let is_few = evidence.secrets.len() <= FEW_CASES;
    at_a_glance(fact, evidence)
        .or_else(|| between(fact, evidence))
        .or_else(|| change(fact, evidence))
        .or_else(|| remainder(fact, evidence))
        .or_else(|| elimination(fact, evidence.rules, simpler))
        .or_else(|| bound(fact, evidence))
        .or_else(|| is_few.then(|| Argument::Cases { turns: turns(), secrets: evidence.secrets.clone() }))
        .unwrap_or_else(|| Argument::NoneFits { supposed: fact.opposite(), turns: turns() })
}

fn at_a_glance(fact: Fact, evidence: &Evidence) -> Option<Argument> {
    match evidence.turns[..] {
        [] => Some(Argument::NoLeadingZero),
        [turn] if turn.score == Score::OUT => turn.guess.contains(fact.digit).then_some(Argument::Out(turn)),
        [turn] if turn.score.strikes() == 0 && Count::Strikes.claims(turn.guess).any(|it| it == fact.opposite()) => {
            Some(Argument::NoStrikes(turn))
        }
        [turn] if turn.score.balls() == 0 && turn.guess.contains(fact.digit) && fact.place.is_some() && !fact.holds => {
            Some(Argument::NoBalls(turn))
        }
        [turn] if Count::Digits.of(turn.score) == evidence.rules.length() => {
            let membership = Fact { digit: fact.digit, place: None, holds: turn.guess.contains(fact.digit) };
            membership.implies(fact).then_some(Argument::AllDigits(turn))
        }
        _ => None,
    }
}

fn between(fact: Fact, Evidence { rules, turns, .. }: &Evidence) -> Option<Argument> {
    let called = turns.iter().fold(0, |called, turn| called | turn.guess.digit_set());
    let called_count = called.count_ones() as usize;
    if called_count != turns.len() * rules.length() || called >> fact.digit & 1 == 1 {
        return None;
    }
    let missing = rules.length() - turns.iter().map(|turn| Count::Digits.of(turn.score)).sum::<usize>();
    let follows = match missing {
        0 => Fact::is_out(fact.digit).implies(fact),
        _ => missing == rules.digits().len() - called_count && fact == Fact::is_in(fact.digit),
    };
    follows.then(|| Argument::Between(turns.clone()))
}

fn change(fact: Fact, evidence: &Evidence) -> Option<Argument> {
    let [first, second] = evidence.turns[..] else { return None };
    Count::BOTH.into_iter().find_map(|count| {
        let [lower, higher] =
            if count.of(first.score) < count.of(second.score) { [first, second] } else { [second, first] };
        let only_in = |one: Turn, other: Turn| -> Vec<Fact> {
            count.claims(one.guess).filter(|claim| count.claims(other.guess).all(|it| it != *claim)).collect()
        };
        let (gained, lost) = (only_in(higher, lower), only_in(lower, higher));
        let all_counted = gained.len() == count.of(higher.score) - count.of(lower.score);
        let mut conclusions = gained.into_iter().chain(lost.into_iter().map(Fact::opposite));
        (all_counted && conclusions.any(|it| it.implies(fact))).then_some(Argument::Change(count, [lower, higher]))
    })
}

/// A count says how many of a guess's claims are true. Once all the false ones are known the rest are true, and the
/// other way round.
fn remainder(fact: Fact, evidence: &Evidence) -> Option<Argument> {
    let mut tries = evidence.turns.iter().zip(&evidence.without).flat_map(|it| Count::BOTH.map(|count| (it, count)));
    tries.find_map(|((&turn, (_, certain)), count)| {
        let true_ones = count.of(turn.score);
        [(false, evidence.rules.length() - true_ones), (true, true_ones)].into_iter().find_map(|(holds, needed)| {
            let claims = count.claims(turn.guess).map(|claim| Fact { holds, ..claim });
            let (known, rest): (Vec<Fact>, Vec<Fact>) = claims.partition(|claim| certain.contains(claim));
            let follows = known.len() == needed && rest.iter().any(|claim| claim.opposite().implies(fact));
            // "4 is out" is plainer than "4 is not first".
            let plainest =
                |fact: Fact| Some(Fact::is_out(fact.digit)).filter(|out| certain.contains(out)).unwrap_or(fact);
            follows.then(|| Argument::Remainder { known: known.into_iter().map(plainest).collect(), count, turn })
        })
    })
}

fn elimination(fact: Fact, rules: Rules, simpler: &[Fact]) -> Option<Argument> {
    let Fact { digit, place, holds } = fact;
    let (other_digits, places) = (rules.digits().filter(|&other| other != digit), 0..rules.length());
    let known_of_others = |say: fn(u8) -> Fact| other_digits.clone().map(say).filter(|it| simpler.contains(it));
    let known: Vec<Fact> = match (place, holds) {
        (Some(place), true) => {
            let elsewhere = places.filter(|&other| other != place).map(|other| Fact::is_not_at(digit, other));
            [Fact::is_in(digit)].into_iter().chain(elsewhere).collect()
        }
        (None, true) => Some(known_of_others(Fact::is_out).collect::<Vec<_>>())
            .filter(|out| out.len() == rules.digits().len() - rules.length())?,
        (_, false) => {
            Some(known_of_others(Fact::is_in).collect::<Vec<_>>()).filter(|all| all.len() == rules.length())?
        }
    };
    known.iter().all(|it| simpler.contains(it)).then_some(Argument::Elimination { known })
}

fn bound(fact: Fact, evidence: &Evidence) -> Option<Argument> {
    let supposed = fact.opposite();
    let latest_first = || evidence.turns.iter().zip(&evidence.without).rev();
    let mut tries = Count::BOTH.into_iter().flat_map(|count| latest_first().map(move |it| (it, count)));
    tries.find_map(|((&turn, (fitting, _)), count)| {
        let counts =
            fitting.iter().filter(|&&code| supposed.is_true_of(code)).map(|&code| count.of(turn.guess.score(code)));
        let (fewest, most, actual) = (counts.clone().min()?, counts.max()?, count.of(turn.score));
        let bound = if most < actual { most } else { Some(fewest).filter(|&fewest| fewest > actual)? };
        let others = evidence.turns.iter().copied().filter(|&other| other != turn).collect();
        Some(Argument::Bound { supposed, others, count, bound, turn })
    })
}
