use std::collections::HashMap;

use oraksil_bowling::{Game, Pins, Scoring, Throw, ThrowError};
use proptest::prelude::*;

use crate::game;
use crate::model::{after, any_game, config, counts, endings, late_game, naive_totals, throw};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn totals_agree_with_a_naive_scorer(game in any_game()) {
        let expected = naive_totals(game.scoring(), &counts(&game));
        prop_assert_eq!(game.is_complete(), expected.len() == 10);
        prop_assert_eq!(game.totals().into_iter().flatten().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn highest_and_lowest_are_the_extremes_of_all_endings(game in late_game()) {
        let endings = endings(&game);
        prop_assert_eq!(Some(&game.highest()), endings.iter().max());
        prop_assert_eq!(Some(&game.lowest()), endings.iter().min());
    }

    #[test]
    fn a_refused_ball_changes_nothing(before in any_game(), throw in throw()) {
        let mut game = before.clone();
        let refused = game.roll(throw).is_err();
        prop_assert_eq!(refused, game == before);
    }
}

/// What can follow depends only on the frame under way, so one game stands for all that agree on it.
#[test]
fn the_engine_allows_exactly_the_known_number_of_games() {
    let mut states = vec![(Game::new(Scoring::Traditional), 1u64)];
    let mut finished = 0;
    while !states.is_empty() {
        let mut next_states = HashMap::new();
        for (game, ways) in states {
            for next in (0..=11).filter_map(|count| after(&game, Throw::Count(count))) {
                match next.next() {
                    None => finished += ways,
                    Some(spot) => {
                        next_states.entry((spot.frame, next.frame_marks(spot.frame))).or_insert((next, 0)).1 += ways
                    }
                }
            }
        }
        states = next_states.into_values().collect();
    }
    assert_eq!(finished, 5_726_805_883_325_784_576);
}

#[test]
fn a_total_appears_only_once_its_bonus_is_known() {
    let game = game("X 7/ 9");
    assert_eq!(game.totals()[..3], [Some(20), Some(39), None]);
    assert_eq!((game.score(), game.highest()), (39, 269));
}

#[test]
fn ten_pins_after_a_foul_are_a_spare_in_any_frame() {
    let nine = "-- ".repeat(9);
    assert_eq!(game("FX 5-").frame_marks(0), "F|/");
    assert_eq!(game("FX 5-").totals()[0], Some(15));
    for (tenth, marks, score) in [("FXX", "F|/|X", 20), ("XFX", "X|F|/", 20), ("XXF", "X|X|F", 20), ("9F", "9|F", 9)] {
        let game = game(&format!("{nine}{tenth}"));
        assert_eq!((game.frame_marks(9).as_str(), game.score(), game.is_complete()), (marks, score, true));
    }
}

#[test]
fn current_frame_scoring_has_no_bonus_to_wait_for_and_no_fill_ball() {
    let game = Game::from_marks(Scoring::CurrentFrame, "X 7/ 9- X X X X X X X").unwrap();
    assert_eq!(game.totals()[..3], [Some(30), Some(47), Some(56)]);
    assert!(game.is_complete());
}

#[test]
fn no_tap_turns_only_a_first_ball_of_nine_into_a_strike() {
    assert_eq!(Game::from_marks(Scoring::NoTap, &"9 ".repeat(12)).unwrap().score(), 300);
    assert_eq!(Game::from_marks(Scoring::NoTap, "-9").unwrap().score(), 9);
}

#[test]
fn pins_left_give_the_count_and_only_a_first_ball_leaves_a_split() {
    let leaving = |pins: &str| Throw::Leaving(pins.parse::<Pins>().unwrap());
    let mut game = game("");
    game.roll(leaving("4-6-7-10")).unwrap();
    assert_eq!(game.roll(leaving("5")), Err(ThrowError::PinAlreadyDown));
    for throw in [leaving("7-10"), Throw::Foul, leaving("7-10")] {
        game.roll(throw).unwrap();
    }
    assert_eq!(game.marks(), "62 F8");
    let splits: Vec<bool> = [0, 1].iter().flat_map(|&frame| game.frame(frame)).map(|ball| ball.is_split()).collect();
    assert_eq!(splits, [true, false, false, false]);
}
