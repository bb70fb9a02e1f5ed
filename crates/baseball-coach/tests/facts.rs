//! Facts, hints and puzzles, against brute force over secrets written as text.

use std::collections::BTreeSet;

use oraksil_baseball::learn::{Mistake, Puzzle, Question, Topic};
use oraksil_baseball::{Argument, Clues, Code, Count, Deduction, Fact, Game, MemoPad, Rules, Turn};
use oraksil_baseball_coach::{deduce, pose, puzzle};
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn fitting(rules: Rules, turns: &[Turn]) -> Vec<Code> {
    rules.codes().into_iter().filter(|&code| turns.iter().all(|turn| turn.allows(code))).collect()
}

fn is_certain(fact: Fact, secrets: &[Code]) -> bool {
    secrets.iter().all(|secret| {
        let found = secret.to_string().find(char::from(b'0' + fact.digit));
        fact.holds == if fact.place.is_some() { found == fact.place } else { found.is_some() }
    })
}

/// Games of random guesses: many with three digits, fewer with more, and one that is far too long.
fn positions() -> impl Iterator<Item = Clues> {
    let mut rng = Pcg32::seed_from_u64(5);
    let lengths = |rules: Rules| (0..[60, 8, 3][rules.length() - 3]).map(move |game| (rules, (game + 2) % 7));
    Rules::unlimited().flat_map(lengths).chain([(Rules::default(), 70)]).map(move |(rules, tries)| {
        let mut game = Game::random(rules, &mut rng);
        while game.tries() < tries && !game.is_over() {
            _ = game.guess(rules.random_code(&mut rng));
        }
        game.clues()
    })
}

#[test]
fn every_certain_fact_is_found_once_from_innings_with_none_to_spare() {
    for clues in positions() {
        let (rules, deductions) = (clues.rules(), deduce(&clues).unwrap().0);
        let secrets = fitting(rules, clues.turns());
        let mut found: Vec<Fact> = deductions.iter().flat_map(|deduction| deduction.facts.clone()).collect();
        found.sort();
        assert!(found.iter().eq(&Fact::all(rules).filter(|&fact| is_certain(fact, &secrets)).collect::<BTreeSet<_>>()));
        let says_more_than_not_here = |it: &&Deduction| it.facts.iter().any(|fact| fact.holds || fact.place.is_none());
        assert!(deductions.iter().filter(says_more_than_not_here).is_sorted_by_key(|it| it.because.len()));

        for Deduction { facts, because, .. } in deductions {
            let turns: Vec<Turn> = because.iter().map(|&index| clues.turns()[index]).collect();
            let proved = fitting(rules, &turns);
            assert!(facts.iter().all(|&fact| is_certain(fact, &proved)), "{clues:?}");
            for spared in 0..turns.len() {
                let rest = fitting(rules, &[&turns[..spared], &turns[spared + 1..]].concat());
                assert!(facts.iter().all(|&fact| !is_certain(fact, &rest)), "{clues:?}");
            }
        }
    }
}

/// The codes that someone who believes only the argument's own words still holds possible.
fn left_by(argument: &Argument, rules: Rules) -> Vec<Code> {
    let mut codes = rules.codes();
    let counts =
        |count: Count, turn: &Turn, code: Code| count.of(turn.guess.score(code)) as i32 - count.of(turn.score) as i32;
    codes.retain(|&code| match argument {
        Argument::NoLeadingZero => true,
        Argument::Out(turn) | Argument::AllDigits(turn) => counts(Count::Digits, turn, code) == 0,
        Argument::NoStrikes(turn) => turn.guess.score(code).strikes() == 0,
        Argument::NoBalls(turn) => turn.guess.score(code).balls() == 0,
        Argument::Between(turns) => turns.iter().map(|turn| counts(Count::Digits, turn, code)).sum::<i32>() == 0,
        Argument::Change(count, [lower, higher]) => counts(*count, lower, code) == counts(*count, higher, code),
        Argument::Remainder { known, count, turn } => {
            known.iter().all(|fact| fact.is_true_of(code)) && counts(*count, turn, code) == 0
        }
        Argument::Elimination { known } => known.iter().all(|fact| fact.is_true_of(code)),
        Argument::Cases { secrets, .. } => secrets.contains(&code),
        Argument::Bound { others, count, turn, .. } => {
            others.iter().all(|other| other.allows(code)) && counts(*count, turn, code) == 0
        }
        Argument::NoneFits { turns, .. } => turns.iter().all(|turn| turn.allows(code)),
    });
    codes
}

#[test]
fn each_argument_is_true_and_is_enough_for_its_facts() {
    for clues in positions().filter(|clues| clues.rules().length() < 5) {
        let secrets = clues.secrets().unwrap();
        for Deduction { facts, argument, .. } in deduce(&clues).unwrap().0 {
            let left = left_by(&argument, clues.rules());
            assert!(secrets.iter().all(|secret| left.contains(secret)), "{argument:?} in {clues:?}");
            assert!(facts.iter().all(|&fact| is_certain(fact, &left)), "{argument:?} in {clues:?}");
        }
    }
}

#[test]
fn hints_put_right_a_wrong_memo_pad_and_end_when_it_shows_everything() {
    for clues in positions() {
        let (rules, deductions) = (clues.rules(), deduce(&clues).unwrap());
        let mut memo = MemoPad::default();
        rules.digits().step_by(3).for_each(|digit| memo.cycle(digit));
        memo.toggle(2, 0);
        for _ in Fact::all(rules) {
            let Some(hint) = deductions.next_hint(rules, &memo) else { break };
            assert!(hint.facts.iter().all(|&fact| !memo.shows(rules, fact)));
            hint.facts.iter().for_each(|&fact| memo.note(rules, fact));
        }
        assert!(deductions.0.iter().flat_map(|deduction| &deduction.facts).all(|&fact| memo.shows(rules, fact)));
    }
}

#[test]
fn a_puzzle_leaves_one_secret_and_needs_every_inning() {
    let mut rng = Pcg32::seed_from_u64(9);
    for (topic, rating) in
        Topic::ALL.into_iter().take(4).flat_map(|topic| [700, 1000, 1400, 2200].map(|it| (topic, it)))
    {
        let puzzle = puzzle(Some(topic), rating, &mut rng);
        let (rules, turns) = (puzzle.clues.rules(), puzzle.clues.turns());
        assert_eq!((puzzle.topic, Puzzle::read_code(&puzzle.code()).as_ref()), (topic, Some(&puzzle.clues)));
        assert!(rules.codes().into_iter().filter(|&code| puzzle.judge_code(code).is_none()).eq(fitting(rules, turns)));
        assert_eq!(fitting(rules, turns).len(), 1);
        for (spared, turn) in turns.iter().enumerate() {
            assert!(turn.score != rules.win());
            assert!(fitting(rules, &[&turns[..spared], &turns[spared + 1..]].concat()).len() > 1);
        }
    }
}

#[test]
fn every_lesson_has_an_answer_and_refutes_a_wrong_one() {
    for (clues, question) in Topic::ALL.into_iter().flat_map(Topic::exercises) {
        let puzzle = pose(clues, question).unwrap();
        let Question::Digits { are_in } = question else {
            assert!(puzzle.solution().is_some() && puzzle.judge_code(puzzle.clues.turns()[0].guess).is_some());
            continue;
        };
        assert!((1..=3).contains(&puzzle.wanted(are_in).count()), "{puzzle:?}");
        for digit in 1..=9 {
            match puzzle.judge_digit(digit, are_in) {
                Ok(fact) => assert!(puzzle.wanted(are_in).any(|wanted| wanted == fact)),
                Err(Mistake::Uncertain(_, secret)) => {
                    assert!(
                        secret.contains(digit) != are_in && puzzle.clues.turns().iter().all(|it| it.allows(secret))
                    );
                }
                Err(other) => panic!("{other:?}"),
            }
        }
    }
}
