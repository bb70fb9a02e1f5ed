//! Random games, and a naive scorer that shares no code with the engine.

use oraksil_bowling::{Game, Pins, Scoring, Throw};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(300), failure_persistence: None, ..ProptestConfig::with_cases(500) }
}

pub fn scoring() -> impl Strategy<Value = Scoring> {
    prop::sample::select(&Scoring::ALL[..])
}

/// Any throw, possible or not, with the kinds that clear the deck made common.
pub fn throw() -> impl Strategy<Value = Throw> {
    let pins = (0..1024u16, 0..1024u16).prop_map(|(a, b)| Pins::try_from(a & b).unwrap());
    prop_oneof![
        4 => (0..=11u8).prop_map(Throw::Count),
        3 => Just(Throw::Strike),
        3 => Just(Throw::Spare),
        1 => Just(Throw::Foul),
        1 => (0..=10u8).prop_map(Throw::Split),
        2 => pins.prop_map(Throw::Leaving),
    ]
}

/// A game at any stage, often finished.
pub fn any_game() -> impl Strategy<Value = Game> {
    (scoring(), prop::collection::vec(throw(), 0..50)).prop_map(|(scoring, throws)| {
        let mut game = Game::new(scoring);
        for throw in throws {
            let _refused = game.roll(throw);
        }
        game
    })
}

pub fn counts(game: &Game) -> Vec<u16> {
    (0..10).flat_map(|frame| game.frame(frame)).map(|ball| ball.count().into()).collect()
}

/// The running totals that a flat list of counts settles.
pub fn naive_totals(scoring: Scoring, counts: &[u16]) -> Vec<u16> {
    let mut rolls = counts.to_vec();
    if scoring == Scoring::NoTap {
        let mut fresh = true;
        for roll in &mut rolls {
            if fresh && *roll == 9 {
                *roll = 10;
            }
            fresh = !fresh || *roll == 10;
        }
    }
    let (mut totals, mut total, mut rest) = (Vec::new(), 0, &rolls[..]);
    while totals.len() < 10 {
        let (points, used) = match (scoring, rest) {
            (Scoring::CurrentFrame, [10, ..]) => (30, 1),
            (Scoring::CurrentFrame, [a, b, ..]) if a + b == 10 => (10 + a, 2),
            (_, [10, a, b, ..]) => (10 + a + b, 1),
            (_, [a, b, c, ..]) if a + b == 10 => (10 + c, 2),
            (_, [a, b, ..]) if a + b < 10 => (a + b, 2),
            _ => break,
        };
        total += points;
        totals.push(total);
        rest = &rest[used..];
    }
    totals
}

/// The final score of every way to finish a game.
pub fn endings(game: &Game) -> Vec<u16> {
    if game.is_complete() {
        return vec![game.score()];
    }
    (0..=10).filter_map(|count| after(game, Throw::Count(count))).flat_map(|game| endings(&game)).collect()
}

pub fn after(game: &Game, throw: Throw) -> Option<Game> {
    let mut game = game.clone();
    game.roll(throw).ok().map(|()| game)
}

/// A game with nine frames bowled, and perhaps some of the tenth.
pub fn late_game() -> impl Strategy<Value = Game> {
    (any_game(), 0..2usize).prop_map(|(source, balls)| {
        let mut game = Game::new(source.scoring());
        let mut throws = (0..10).flat_map(|frame| source.frame(frame)).map(|ball| ball.throw());
        while game.next().is_some_and(|spot| spot.frame < 9 || spot.ball < balls) {
            game.roll(throws.next().unwrap_or(Throw::Count(0))).unwrap();
        }
        game
    })
}
