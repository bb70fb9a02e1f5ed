//! Puzzles, in which the innings shown leave exactly one secret.

use oraksil_baseball::learn::{Puzzle, Question, Topic};
use oraksil_baseball::{Argument, Clues, Deduction, Rules, Turn};
use rand::Rng;

use crate::deduce::deduce_from;

/// More innings than this do not fit a phone's screen.
const MOST_INNINGS: usize = 6;

/// Puzzles from this rating up have four digits.
const FOUR_DIGITS_FROM: u16 = 1500;

// A rating is a base, plus a price for each digit and for each hint that solving takes, by its difficulty.
const BASE_RATING: u16 = 100;
const PER_EXTRA_DIGIT: u16 = 400;
const PER_HINT: [u16; 5] = [20, 40, 70, 140, 180];

/// Of several new puzzles on `topic`, or on any, the one nearest to `rating`.
pub fn puzzle(topic: Option<Topic>, rating: u16, rng: &mut impl Rng) -> Puzzle {
    let topic = topic.filter(|topic| topic.has_puzzles());
    // Four digits take far longer to make and to rate.
    let (length, choices) = if rating < FOUR_DIGITS_FROM { (3, 16) } else { (4, 2) };
    let rules = Rules::default().with_length(length).expect("both lengths are allowed");
    std::iter::repeat_with(|| pose(one_secret(rules, rng), Question::Secret).expect("one secret fits"))
        .filter(|puzzle| topic.is_none_or(|topic| topic == puzzle.topic))
        .take(choices)
        .min_by_key(|puzzle| puzzle.rating.abs_diff(rating))
        .expect("puzzles never run out")
}

/// Works out and rates a question. `None` if no secret fits, or if the secret is asked for and several do.
pub fn pose(clues: Clues, question: Question) -> Option<Puzzle> {
    let secrets = clues.secrets().ok().filter(|secrets| question != Question::Secret || secrets.len() == 1)?;
    let deductions = deduce_from(&clues, &secrets);
    let hints: Vec<Deduction> = deductions.hints(clues.rules()).collect();
    let uses = |kind: fn(&Argument) -> bool| hints.iter().any(|hint| kind(&hint.argument));
    let topic = if uses(|it| matches!(it, Argument::Between(_))) {
        Topic::Counting
    } else if uses(|it| matches!(it, Argument::Change(..))) {
        Topic::Changes
    } else if uses(|it| matches!(it, Argument::Out(_))) {
        Topic::Outs
    } else {
        Topic::Places
    };
    let work: u16 = hints.iter().map(|hint| PER_HINT[usize::from(hint.argument.difficulty())]).sum();
    let rating = BASE_RATING + PER_EXTRA_DIGIT * (clues.rules().length() - Rules::MIN_LENGTH) as u16 + work;
    Some(Puzzle { clues, question, secrets, deductions, topic, rating })
}

/// Innings that only one secret fits. None of them is that secret, and none can be spared.
fn one_secret(rules: Rules, rng: &mut impl Rng) -> Clues {
    loop {
        let secret = rules.random_code(rng);
        let mut rivals = rules.codes();
        rivals.retain(|&code| code != secret);
        let mut clues = Clues::new(rules);
        let mut left = rivals.clone();
        while !left.is_empty() {
            let guess = rules.random_code(rng);
            let turn = Turn { guess, score: guess.score(secret) };
            if guess != secret {
                left.retain(|&rival| turn.allows(rival));
                clues.push(turn).expect("a score against a secret is possible");
            }
        }
        let needed: Vec<Turn> = clues.turns_against(rivals).into_iter().map(|index| clues.turns()[index]).collect();
        if needed.len() <= MOST_INNINGS {
            return Clues::of(rules, needed).expect("these turns were accepted before");
        }
    }
}
