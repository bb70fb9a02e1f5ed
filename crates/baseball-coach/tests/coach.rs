//! The coach, against published totals and a search that knows no bounds or symmetry.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;

use oraksil_baseball::{Clues, Code, Game, Origin, Rules, Status, Strength, Turn};
use oraksil_baseball_coach::{Breadth, Effort, advise, book, opponent_guess, plan, review};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn rules(length: usize, zero: bool) -> Rules {
    Rules::default().with_length(length).unwrap().with_zero(zero)
}

/// The definition of the least total, with a cache.
struct Model {
    codes: Vec<Code>,
    totals: HashMap<Vec<Code>, usize>,
}

impl Model {
    fn new(rules: Rules) -> Self {
        Self { codes: rules.codes(), totals: HashMap::new() }
    }

    fn total(&mut self, secrets: &[Code]) -> usize {
        if secrets.len() == 1 {
            return 1;
        }
        if let Some(&total) = self.totals.get(secrets) {
            return total;
        }
        let tells = |guess: &Code| secrets.iter().any(|secret| guess.score(*secret) != guess.score(secrets[0]));
        let guesses: Vec<Code> = self.codes.iter().copied().filter(tells).collect();
        let total = guesses.into_iter().map(|guess| self.total_with(secrets, guess)).min().unwrap();
        self.totals.insert(secrets.to_vec(), total);
        total
    }

    fn total_with(&mut self, secrets: &[Code], guess: Code) -> usize {
        let mut parts = BTreeMap::<_, Vec<Code>>::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(guess.score(secret)).or_default().push(secret);
        }
        secrets.len() + parts.values().map(|part| self.total(part)).sum::<usize>()
    }
}

/// Guesses at random until at most `few` secrets remain.
fn careless_game(rules: Rules, few: usize, rng: &mut Pcg32) -> Game {
    let mut game = Game::random(rules, rng);
    while game.clues().secrets().unwrap().len() > few {
        _ = game.guess(rules.random_code(rng));
    }
    game
}

fn play_out(mut game: Game, mut choose: impl FnMut(&Clues) -> Code) -> Game {
    while !game.is_over() {
        game.guess(choose(&game.clues())).unwrap();
    }
    game
}

#[test]
fn every_secret_is_found_by_its_book() {
    for (rules, expected) in Rules::unlimited().zip([2337, 3575, 14914, 26274, 82203, 172278]) {
        let tries = |secret| {
            let (mut strategy, mut tries) = (book(rules), 1);
            while strategy.guess() != secret {
                strategy = strategy.after(strategy.guess().score(secret)).unwrap();
                tries += 1;
            }
            tries
        };
        assert_eq!(rules.codes().into_iter().map(tries).sum::<usize>(), expected);
        let tally = book(rules).tally();
        assert_eq!((tally.games(), tally.total_tries()), (rules.code_count(), expected));
    }
    assert_eq!(book(Rules::default()).tally().worst(), Some(6));
}

#[test]
fn the_search_writes_the_books_on_any_number_of_threads() {
    for (rules, threads) in [(rules(3, false), 1), (rules(3, false), 5), (rules(3, true), 3), (rules(4, false), 2)] {
        let found = plan(rules, Breadth::All, NonZeroUsize::new(threads).unwrap(), |_| {});
        assert!(found == *book(rules), "{rules:?} on {threads} threads");
    }
}

#[test]
fn following_the_advice_is_perfect_play_after_any_first_guess() {
    let rules = Rules::default();
    let choose = |clues: &Clues| match clues.turns() {
        [] => rules.parse("862").unwrap(),
        _ => advise(clues, Effort::QUICK).unwrap().best.guess,
    };
    let tries = |secret| play_out(Game::new(rules, secret, Origin::Random).unwrap(), choose).tries();
    assert_eq!(rules.codes().into_iter().map(tries).sum::<usize>(), 2337);
}

#[test]
fn three_digit_advice_is_exact_in_the_largest_positions() {
    let rules = rules(3, true);
    let first = rules.parse("012").unwrap();
    // Every second guess is one of these under other names.
    for second in rules.codes().into_iter().filter(|code| code.digits().all(|digit| digit < 6)) {
        for secret in ["345", "789", "190", "890", "098", "378", "918"].map(|typed| rules.parse(typed).unwrap()) {
            let turns = [first, second].map(|guess| Turn { guess, score: guess.score(secret) });
            let clues = Clues::of(rules, turns.to_vec()).unwrap();
            assert!(advise(&clues, Effort::QUICK).unwrap().best.exact, "{clues:?}");
        }
    }
}

#[test]
fn a_large_five_digit_position_gets_an_estimate() {
    let rules = rules(5, true);
    let mut game = Game::new(rules, rules.parse("78901").unwrap(), Origin::Random).unwrap();
    for guess in ["01234", "01243"] {
        game.guess(rules.parse(guess).unwrap()).unwrap();
    }
    let advice = advise(&game.clues(), Effort::QUICK).unwrap();
    assert!(!advice.best.exact && (4.0..5.5).contains(&advice.best.expected), "{:?}", advice.best);
}

#[test]
fn stronger_opponents_need_fewer_guesses() {
    let rules = Rules::default();
    let totals = [Strength::Ace, Strength::Regular, Strength::Rookie].map(|strength| {
        let mut rng = Pcg32::seed_from_u64(3);
        let mut choose = |clues: &Clues| opponent_guess(clues, strength, &mut rng).unwrap();
        let tries = |secret| play_out(Game::new(rules, secret, Origin::Chosen).unwrap(), &mut choose).tries();
        rules.codes().repeat(3).into_iter().map(tries).sum::<usize>()
    });
    assert!(totals.is_sorted_by(|stronger, weaker| stronger < weaker), "{totals:?}");
}

#[test]
fn a_review_names_the_contradicted_turn() {
    let rules = Rules::default();
    let mut game = Game::new(rules, rules.parse("789").unwrap(), Origin::Random).unwrap();
    for guess in ["123", "456", "178", "789"] {
        game.guess(rules.parse(guess).unwrap()).unwrap();
    }
    let verdicts = review(&game, Effort::QUICK).verdicts;
    let facts: Vec<_> = verdicts.iter().map(|it| (it.before, it.after, it.contradicts.as_slice())).collect();
    assert_eq!(facts, [(504, 120, &[][..]), (120, 6, &[]), (6, 3, &[0]), (3, 1, &[])]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 40, ..ProptestConfig::default() })]

    #[test]
    fn advice_is_as_good_as_the_model((length, few) in prop::sample::select(&[(3, 20), (3, 16), (4, 8), (5, 5)]), zero: bool, seed: u64) {
        let rules = rules(length, zero);
        let advice = advise(&careless_game(rules, few, &mut Pcg32::seed_from_u64(seed)).clues(), Effort::QUICK).unwrap();
        let mut model = Model::new(rules);
        let total = model.total(&advice.secrets);
        prop_assert!(advice.best.exact);
        prop_assert_eq!(advice.best.expected, total as f64 / advice.secrets.len() as f64);
        prop_assert_eq!(model.total_with(&advice.secrets, advice.best.guess), total);
    }

    #[test]
    fn a_review_accounts_for_every_try(zero: bool, seed: u64) {
        let (rules, mut rng) = (rules(3, zero), Pcg32::seed_from_u64(seed));
        let game = play_out(careless_game(rules, 10, &mut rng), |clues| opponent_guess(clues, Strength::Regular, &mut rng).unwrap());
        let review = review(&game, Effort::QUICK);
        prop_assert!(game.status() == Status::Won && review.is_exact());
        prop_assert!((review.par + review.cost() - review.luck() - game.tries() as f64).abs() < 1e-9);

        let (mut model, mut secrets) = (Model::new(rules), rules.codes());
        for verdict in review.verdicts {
            if secrets.len() <= 10 {
                let extra = model.total_with(&secrets, verdict.turn.guess) - model.total(&secrets);
                prop_assert!((verdict.cost - extra as f64 / secrets.len() as f64).abs() < 1e-9);
            }
            secrets.retain(|&secret| verdict.turn.allows(secret));
        }
    }
}
