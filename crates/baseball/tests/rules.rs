//! The rules, against examples and a model that works on plain strings.

use oraksil_baseball::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand_pcg::Pcg32;

fn code(digits: &str) -> Code {
    Code::new(&digits.bytes().map(|byte| byte - b'0').collect::<Vec<_>>()).unwrap()
}

fn model_score(guess: Code, secret: Code) -> Score {
    let (guess, secret) = (guess.to_string(), secret.to_string());
    let strikes = guess.chars().zip(secret.chars()).filter(|(a, b)| a == b).count() as u8;
    Score::new(strikes, guess.chars().filter(|&digit| secret.contains(digit)).count() as u8 - strikes)
}

/// Any rules, with some random codes that fit them.
fn rules_and_codes(count: usize) -> impl Strategy<Value = (Rules, Vec<Code>)> {
    let limits = (prop::option::of(1..=Rules::MAX_INNINGS), any::<bool>());
    (prop::sample::select(Rules::unlimited().collect::<Vec<_>>()), limits, any::<u64>()).prop_map(
        move |(rules, (innings, outs), seed)| {
            let (rules, mut rng) =
                (rules.with_innings(innings).unwrap().with_three_outs(outs), Pcg32::seed_from_u64(seed));
            (rules, (0..count).map(|_| rules.random_code(&mut rng)).collect())
        },
    )
}

#[test]
fn codes_and_scores_are_listed_in_full() {
    for (rules, count) in Rules::unlimited().zip([504, 648, 720, 3024, 4536, 5040, 15120, 27216, 30240]) {
        let codes = rules.codes();
        assert_eq!((codes.len(), rules.code_count()), (count, count));
        assert!(codes.is_sorted_by(|a, b| a < b && a.to_string() < b.to_string()));
        let earned: std::collections::BTreeSet<_> = codes.iter().map(|code| code.score(codes[0])).collect();
        assert!(rules.scores().eq(earned));
    }
}

#[test]
fn random_secrets_are_even() {
    let mut rng = Pcg32::seed_from_u64(1);
    for rules in Zero::ALL.map(|zero| Rules::default().with_zero(zero)) {
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..rules.code_count() * 200 {
            *counts.entry(rules.random_code(&mut rng)).or_insert(0) += 1;
        }
        assert!(counts.keys().eq(&rules.codes()));
        assert!(counts.values().all(|count| (135..265).contains(count)));
    }
}

#[test]
fn guesses_are_read_as_meant_or_refused_with_the_reason() {
    let rules = Rules::default();
    for typed in ["123", " 1 2 3\r\n", "1,2, 3", "１２３", "１，２\u{3000}3"] {
        assert_eq!(rules.parse(typed), Ok(code("123")));
    }
    assert_eq!(rules.parse("1a3"), Err(InvalidCode::NotADigit('a')));
    assert_eq!(rules.parse(""), Err(InvalidCode::Length { expected: 3, found: 0 }));
    assert_eq!(rules.parse("1234567"), Err(InvalidCode::Length { expected: 3, found: 7 }));
    assert_eq!(rules.parse("121"), Err(InvalidCode::Repeated(1)));
    assert_eq!(rules.parse("012"), Err(InvalidCode::Zero));
    assert_eq!(rules.with_zero(Zero::NotFirst).parse("012"), Err(InvalidCode::LeadingZero));
    assert_eq!(rules.with_zero(Zero::Anywhere).parse("012").unwrap().to_string(), "012");
}

#[test]
fn scores_are_read_as_meant_or_refused() {
    let rules = Rules::default();
    for typed in ["1S2B", "2b 1s", "1 2", "1,2", "1스트라이크 2볼", "2볼 1스트라이크", "1 strike, 2 balls", "１s２b"]
    {
        assert_eq!(rules.parse_score(typed), Ok(Score::new(1, 2)), "{typed}");
    }
    for typed in ["1A2B", "1B2C", "2c 1b", "1 bull 2 cows", "2 Cows and 1 Bull", "+1 -2", "-2+1", "+1 −2"] {
        assert_eq!(rules.parse_score(typed), Ok(Score::new(1, 2)), "{typed}");
    }
    for (typed, strikes, balls) in
        [("2A", 2, 0), ("2C", 0, 2), ("2 bulls", 2, 0), ("2B0C", 2, 0), ("+2", 2, 0), ("-2", 0, 2)]
    {
        assert_eq!(rules.parse_score(typed), Ok(Score::new(strikes, balls)), "{typed}");
    }
    for typed in ["0S0B", "OUT", "아웃", "0", "0 0"] {
        assert_eq!(rules.parse_score(typed), Ok(Score::OUT), "{typed}");
    }
    assert_eq!(rules.parse_score("2B"), Ok(Score::new(0, 2)));
    for typed in ["", "1", "S", "1S1S", "1S1", "1x1b", "10S", "-1S", "1B2B", "1S2C", "+1+2", "1-2"] {
        assert_eq!(rules.parse_score(typed), Err(InvalidScore::Unreadable), "{typed}");
    }
    assert_eq!(rules.parse_score("2S1B"), Err(InvalidScore::Impossible(Score::new(2, 1))));
    assert_eq!(rules.parse_score("2S2B"), Err(InvalidScore::Impossible(Score::new(2, 2))));
}

#[test]
fn daily_secrets_and_challenge_links_never_change() {
    for (day, secret) in [(0, "0123"), (20820, "3896"), (20821, "3509"), (65535, "3021")] {
        assert_eq!(Game::daily(Day(day)).secret(), code(secret));
    }
    assert_eq!(Challenge::new(Rules::default(), code("713")).unwrap().to_string(), "a01bf176d284");
}

#[test]
fn a_duel_plays_out_its_inning() {
    let play = |guesses: &[&str]| {
        let mut duel = Duel::new(Rules::default(), [code("123"), code("456")]).unwrap();
        guesses.iter().for_each(|guess| _ = duel.guess(code(guess)).unwrap());
        duel
    };
    assert_eq!((play(&["456"]).ending(), play(&["456"]).at_bat()), (None, Some(Side::Second)));
    assert_eq!(play(&["456", "123"]).ending(), Some(Ending::Draw));
    assert_eq!(play(&["456", "124"]).ending(), Some(Ending::Winner(Side::First)));
    assert_eq!(play(&["457", "123"]).ending(), Some(Ending::Winner(Side::Second)));
    assert_eq!(play(&["457", "123"]).guess(code("456")), Err(Refusal::Over));
    let mut conceded = play(&["457"]);
    conceded.concede(Side::Second);
    assert_eq!(conceded.ending(), Some(Ending::Winner(Side::First)));
}

#[test]
fn the_third_out_loses_a_duel_unless_both_make_it_in_one_inning() {
    let ending = |guesses: &str| {
        let mut duel = Duel::new(Rules::default().with_three_outs(true), [code("123"), code("123")]).unwrap();
        guesses.split(' ').for_each(|guess| _ = duel.guess(code(guess)).unwrap());
        duel.ending()
    };
    assert_eq!(ending("456 456 457 457 458"), None);
    assert_eq!(ending("456 456 457 457 458 458"), Some(Ending::Draw));
    assert_eq!(ending("456 456 457 457 458 145"), Some(Ending::Winner(Side::Second)));
    assert_eq!(ending("456 456 457 457 145 458"), Some(Ending::Winner(Side::First)));
}

#[test]
fn a_tally_leaves_out_practice_and_chosen_secrets() {
    let play = |origin, helped, guesses: &[&str]| {
        let mut game = Game::new(Rules::default(), code("123"), origin).unwrap();
        if helped {
            game.take_help();
        }
        guesses.iter().for_each(|guess| _ = game.guess(code(guess)).unwrap());
        game.give_up();
        game
    };
    let games = [
        play(Origin::Random, false, &["456", "123"]),
        play(Origin::Random, false, &["456", "789", "123"]),
        play(Origin::Random, false, &["456"]),
        play(Origin::Random, true, &["123"]),
        play(Origin::Chosen, false, &["123"]),
    ];
    let tally = &Tally::by_rules(&games)[&Rules::default()];
    assert_eq!((tally.games(), tally.wins(), tally.best(), tally.mean()), (3, 2, Some(2), Some(2.5)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn a_game_follows_the_model((rules, codes) in rules_and_codes(6), picks in prop::collection::vec(0..30usize, 0..25)) {
        let secret = codes[0];
        let pool: Vec<Code> = codes.into_iter().chain(rules.codes().into_iter().take(24)).collect();
        let mut game = Game::new(rules, secret, Origin::Random).unwrap();
        let mut made = Vec::new();
        for guess in picks.into_iter().map(|pick| pool[pick]) {
            let score = model_score(guess, secret);
            let outs = made.iter().filter(|&&earlier| model_score(earlier, secret) == Score::OUT).count();
            let expected = if made.contains(&secret) || rules.innings() == Some(made.len()) || rules.has_three_outs() && outs == 3 {
                Err(Refusal::Over)
            } else if let Some(index) = made.iter().position(|&earlier| earlier == guess) {
                Err(Refusal::AlreadyGuessed { inning: index + 1, turn: Turn { guess, score } })
            } else {
                made.push(guess);
                Ok(score)
            };
            prop_assert_eq!(game.guess(guess), expected);
            prop_assert_eq!((game.tries(), game.status() == Status::Won), (made.len(), made.contains(&secret)));
        }
        prop_assert!(game.clues().secrets().unwrap().contains(&secret));
    }

    #[test]
    fn a_contradiction_names_just_enough_turns((rules, codes) in rules_and_codes(12)) {
        let turns: Vec<Turn> = codes.chunks(2).map(|pair| Turn { guess: pair[0], score: pair[0].score(pair[1]) }).collect();
        let all = rules.codes();
        let fit = |indexes: &[usize]| all.iter().any(|&secret| indexes.iter().all(|&index| turns[index].allows(secret)));
        match Clues::of(rules, turns.clone()).unwrap().secrets() {
            Ok(_) => prop_assert!(fit(&[0, 1, 2, 3, 4, 5])),
            Err(Contradiction { turns: named }) => {
                prop_assert!(!fit(&named));
                for skipped in 0..named.len() {
                    prop_assert!(fit(&[&named[..skipped], &named[skipped + 1..]].concat()));
                }
            }
        }
    }

    #[test]
    fn a_challenge_survives_its_link_but_not_a_typo((rules, codes) in rules_and_codes(1), at in 0..12usize, typo in "[0-9a-z]?") {
        let challenge = Challenge::new(rules, codes[0]).unwrap();
        let token = challenge.to_string();
        prop_assert_eq!(token.parse(), Ok(challenge));
        let damaged = format!("{}{typo}{}", &token[..at], &token[at + 1..]);
        prop_assert_eq!(damaged.parse::<Challenge>().is_ok(), damaged == token);
    }

    #[test]
    fn a_stored_number_is_one_code_or_none(number in prop_oneof![0..300_000u32, any::<u32>()]) {
        let text = number.to_string();
        let distinct = text[1..].chars().collect::<std::collections::BTreeSet<_>>().len() == text.len() - 1;
        let valid = text.starts_with('1') && (4..=6).contains(&text.len()) && distinct;
        prop_assert_eq!(Code::try_from(number).ok().map(u32::from), valid.then_some(number));
    }
}
