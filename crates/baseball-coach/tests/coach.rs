//! The coach, against published totals and a search that knows no bounds or symmetry.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroUsize;

use oraksil_baseball::advice::RuledOut;
use oraksil_baseball::{Clues, Code, Fact, Game, Origin, Rules, Score, Status, Strength, Turn, Zero};
use oraksil_baseball_coach::{Breadth, Effort, advise, book, books, opponent_guess, plan, review};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn rules(length: usize, zero: Zero) -> Rules {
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
    for (rules, expected) in Rules::unlimited().zip([2337, 3151, 3575, 14914, 23283, 26274, 82203, 152942, 172278]) {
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
    for (length, zero, threads) in
        [(3, Zero::Never, 1), (3, Zero::Never, 5), (3, Zero::NotFirst, 2), (3, Zero::Anywhere, 3), (4, Zero::Never, 2)]
    {
        let rules = rules(length, zero);
        let found = plan(rules, Breadth::All, NonZeroUsize::new(threads).unwrap(), |_| {});
        assert!(found == books(rules), "{rules:?} on {threads} threads");
    }
}

#[test]
fn following_the_advice_is_perfect_play_after_any_first_guess() {
    for (zero, first, total) in
        [(Zero::Never, "862", 2337), (Zero::NotFirst, "862", 3151), (Zero::NotFirst, "860", 3178)]
    {
        let rules = rules(3, zero);
        let choose = |clues: &Clues| match clues.turns() {
            [] => rules.parse(first).unwrap(),
            _ => advise(clues, Effort::QUICK).unwrap().best.guess,
        };
        let tries = |secret| play_out(Game::new(rules, secret, Origin::Random).unwrap(), choose).tries();
        assert_eq!(rules.codes().into_iter().map(tries).sum::<usize>(), total);
    }
}

#[test]
fn three_digit_advice_is_exact_in_the_largest_positions() {
    let rules = rules(3, Zero::Anywhere);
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
    let rules = rules(5, Zero::Anywhere);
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

fn played(rules: Rules, secret: &str, guesses: &str) -> Game {
    let mut game = Game::new(rules, rules.parse(secret).unwrap(), Origin::Random).unwrap();
    guesses.split(' ').for_each(|guess| _ = game.guess(rules.parse(guess).unwrap()).unwrap());
    game
}

#[test]
fn a_review_explains_a_ruled_out_guess_by_a_fact() {
    let verdicts = review(&played(Rules::default(), "789", "123 456 178 789"), Effort::QUICK).verdicts;
    let counts: Vec<_> = verdicts.iter().map(|it| (it.before, it.after, it.ruled_out.is_some())).collect();
    assert_eq!(counts, [(504, 120, false), (120, 6, false), (6, 3, true), (3, 1, false)]);
    let Some(RuledOut::ByFact(deduction)) = &verdicts[2].ruled_out else { panic!("{:?}", verdicts[2]) };
    assert_eq!((deduction.main_facts(), &deduction.because), (vec![Fact::is_out(1)], &vec![0]));
}

#[test]
fn skill_and_luck_span_their_scales() {
    let scores = |secret, guesses| {
        let review = review(&played(Rules::default(), secret, guesses), Effort::QUICK);
        (review.skill().unwrap(), review.luck, review.weakest())
    };
    assert_eq!(scores("123", "123"), (100, 100, None));
    assert!(matches!(scores("789", "123 321"), (0, _, Some(1))), "the second guess tells nothing");
    let by_the_book = |secret| {
        play_out(Game::new(Rules::default(), secret, Origin::Random).unwrap(), |clues| {
            advise(clues, Effort::QUICK).unwrap().best.guess
        })
    };
    let reviews: Vec<_> =
        Rules::default().codes().into_iter().map(|secret| review(&by_the_book(secret), Effort::QUICK)).collect();
    assert!(reviews.iter().all(|review| review.skill() == Some(100)));
    assert_eq!((reviews.iter().map(|review| f64::from(review.luck)).sum::<f64>() / 504.0).round(), 50.0);
}

#[test]
fn with_no_leading_zero_an_opening_with_zero_is_worse() {
    let verdict = &review(&played(rules(3, Zero::NotFirst), "789", "560"), Effort::QUICK).verdicts[0];
    assert!(verdict.exact && (verdict.cost - 27.0 / 648.0).abs() < 1e-9, "{verdict:?}");
}

#[test]
fn a_probe_in_the_last_inning_has_no_skill() {
    let rules = Rules::default().with_innings(Some(2)).unwrap();
    let skill = |guesses| review(&played(rules, "789", guesses), Effort::QUICK).verdicts[1].skill;
    assert_eq!((skill("123 145"), skill("123 987")), (0, 100));
}

/// The most secrets that any play finds with this many innings and outs left, starting with one of `guesses`.
fn most_found(guesses: &[Code], codes: &[Code], secrets: &[Code], innings: usize, outs: usize) -> usize {
    if innings == 0 || outs == 0 {
        return 0;
    }
    if innings == 1 || secrets.len() == 1 {
        return usize::from(guesses.iter().any(|guess| secrets.contains(guess)));
    }
    let found = |&guess: &Code| {
        let mut parts = BTreeMap::<_, Vec<Code>>::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(guess.score(secret)).or_default().push(secret);
        }
        let later = |(&score, part): (&Score, &Vec<Code>)| {
            most_found(
                if innings == 2 || part.len() == 1 { part } else { codes },
                codes,
                part,
                innings - 1,
                outs - usize::from(score == Score::OUT),
            )
        };
        usize::from(secrets.contains(&guess)) + parts.iter().map(later).sum::<usize>()
    };
    guesses.iter().map(found).max().unwrap()
}

#[test]
fn with_two_outs_the_coach_runs_only_the_risk_that_it_must() {
    // Six digits are left. Whichever three are guessed, the six secrets made of the other three give the third out.
    let rules = rules(3, Zero::Anywhere).with_three_outs(true);
    let advice = advise(&played(rules, "789", "012 013").clues(), Effort::QUICK).unwrap();
    let is_lost = |secret: &&Code| {
        let game = played(rules, &secret.to_string(), "012 013");
        play_out(game, |clues| advise(clues, Effort::QUICK).unwrap().best.guess).status() == Status::ThreeOuts
    };
    assert_eq!((advice.best.risk, advice.secrets.iter().filter(is_lost).count()), (6.0 / 120.0, 6));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 40, ..ProptestConfig::default() })]

    #[test]
    fn advice_is_as_good_as_the_model((length, few) in prop::sample::select(&[(3, 20), (3, 16), (4, 8), (5, 5)]), zero in prop::sample::select(&Zero::ALL), seed: u64) {
        let rules = rules(length, zero);
        let advice = advise(&careless_game(rules, few, &mut Pcg32::seed_from_u64(seed)).clues(), Effort::QUICK).unwrap();
        let mut model = Model::new(rules);
        let total = model.total(&advice.secrets);
        prop_assert!(advice.best.exact);
        prop_assert_eq!(advice.best.expected, total as f64 / advice.secrets.len() as f64);
        prop_assert_eq!(model.total_with(&advice.secrets, advice.best.guess), total);
    }

    #[test]
    fn near_the_limit_advice_wins_as_often_as_the_model(zero in prop::sample::select(&Zero::ALL), left in 1..=3usize, seed: u64) {
        let turns: Vec<Turn> = careless_game(rules(3, zero), 45, &mut Pcg32::seed_from_u64(seed)).turns().collect();
        let rules = rules(3, zero).with_innings(Some(turns.len() + left)).unwrap();
        let advice = advise(&Clues::of(rules, turns).unwrap(), Effort::QUICK).unwrap();
        let codes = rules.codes();
        let found = most_found(&codes, &codes, &advice.secrets, left, usize::MAX);
        prop_assert_eq!(most_found(&[advice.best.guess], &codes, &advice.secrets, left, usize::MAX), found);
        prop_assert_eq!(advice.best.risk, (advice.secrets.len() - found) as f64 / advice.secrets.len() as f64);
    }

    #[test]
    fn a_review_accounts_for_every_try(zero in prop::sample::select(&Zero::ALL), seed: u64) {
        let (rules, mut rng) = (rules(3, zero), Pcg32::seed_from_u64(seed));
        let game = play_out(careless_game(rules, 10, &mut rng), |clues| opponent_guess(clues, Strength::Regular, &mut rng).unwrap());
        let review = review(&game, Effort::QUICK);
        prop_assert!(game.status() == Status::Won && review.is_exact());
        prop_assert!((review.par + review.cost() - review.saved() - game.tries() as f64).abs() < 1e-9);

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
