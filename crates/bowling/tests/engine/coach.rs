use oraksil_bowling::Step::{Pins, PinsInTwo, Spare, Strike};
use oraksil_bowling::{
    Aim, By, Card, Event, Filter, Game, Line, Need, Occasion, Practice, Ratio, Scoring, SeriesTotal, SpareKind,
    Statistics, Step, Subject, Throw,
};
use proptest::prelude::*;

use crate::model::{any_game, config, counts, endings, late_game, naive_totals};
use crate::{card, game, label, line, on_day, player, total};

fn ratio(sum: u32, count: u32) -> Ratio {
    Ratio { sum, count }
}

fn of_pjs() -> Filter {
    Filter::of(Subject::Bowler(player("PJS").id))
}

/// Bowls marks, where a word such as `=7-10` names the pins left.
fn with_leaves(balls: &str) -> Game {
    let mut game = game("");
    for word in balls.split(' ') {
        match word.strip_prefix('=') {
            Some(pins) => game.roll(Throw::Leaving(pins.parse().unwrap())).unwrap(),
            None => game.roll_marks(word).unwrap(),
        }
    }
    game
}

#[test]
fn needs_are_put_as_a_bowler_would() {
    let at_81 = game(&"9- ".repeat(9));
    assert_eq!(at_81.need(81), Need::Nothing);
    assert_eq!(at_81.need(88), Need::Ways(vec![vec![PinsInTwo(7)]]));
    assert_eq!(at_81.need(99), Need::Ways(vec![vec![Strike, Pins(8)], vec![Spare, Pins(8)]]));
    assert_eq!(at_81.need(111), Need::Ways(vec![vec![Strike; 3]]));
    assert_eq!(at_81.need(112), Need::OutOfReach);
    let on_a_strike = game(&("9- ".repeat(8) + "X"));
    assert_eq!(on_a_strike.need(118), Need::Ways(vec![vec![Strike, Pins(8)], vec![Strike, Pins(6), Spare]]));
}

/// Follows a way as poorly as its words allow.
fn follow(mut game: Game, way: &[Step]) -> Game {
    for step in way {
        let fresh = game.next().and_then(|spot| game.rack(spot)).unwrap().is_fresh();
        let throws = match *step {
            Strike => vec![Throw::Strike],
            Spare if fresh => vec![Throw::Count(0), Throw::Spare],
            Spare => vec![Throw::Spare],
            Pins(count) => vec![Throw::Count(count)],
            PinsInTwo(count) => vec![Throw::Count(0), Throw::Count(count)],
            Step::Anything => vec![Throw::Count(0); 1 + usize::from(fresh)],
        };
        throws.into_iter().for_each(|throw| game.roll(throw).unwrap());
    }
    game
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn costs_agree_with_scoring_the_whole_game_again(mut game in any_game()) {
        while game.roll(Throw::Count(0)).is_ok() {}
        let card = Card::new(on_day(0), game.scoring(), vec![line("PJS", game.clone())]).unwrap();
        let statistics = Statistics::new(&Filter { scoring: game.scoring(), ..of_pjs() }, [&card]);
        let balls: Vec<_> = (0..10).flat_map(|frame| game.frame(frame)).collect();
        let mut expected = 0;
        for (at, pair) in balls.windows(2).enumerate() {
            if pair[0].left().is_some() && pair[0].is_first() && !pair[1].is_first() {
                let mut spared = counts(&game);
                spared[at + 1] = 10 - spared[at];
                spared.push(statistics.first_ball.scaled(1).unwrap() as u16);
                expected += u32::from(naive_totals(game.scoring(), &spared)[9] - game.score());
            }
        }
        prop_assert_eq!(statistics.leaves.iter().map(|leave| leave.cost.sum).sum::<u32>(), expected);
    }

    #[test]
    fn every_way_reaches_the_target_and_no_pin_less_does(game in late_game(), more in 0..45u16) {
        let target = game.lowest() + more;
        let reaches: Vec<bool> = endings(&game).into_iter().map(|score| score >= target).collect();
        match game.need(target) {
            Need::Nothing => prop_assert!(!reaches.contains(&false)),
            Need::OutOfReach => prop_assert!(!reaches.contains(&true)),
            Need::Ways(ways) => for mut way in ways {
                prop_assert!(follow(game.clone(), &way).lowest() >= target);
                if let Some(Pins(count) | PinsInTwo(count)) = way.last_mut() {
                    *count -= 1;
                    prop_assert!(follow(game.clone(), &way).lowest() < target);
                }
            },
        }
    }
}

#[test]
fn rates_count_every_fresh_rack_of_the_tenth() {
    let noted = with_leaves("X =7-10 1 =10 / X X X X X X X X =4-6");
    let statistics = Statistics::new(&of_pjs(), &[card(vec![line("PJS", noted)]), card(vec![line("PJS", total(100))])]);
    assert_eq!(statistics.average, ratio(256 + 100, 2));
    assert_eq!(statistics.strikes, ratio(9, 12));
    assert_eq!(statistics.spares, ratio(1, 2));
    assert_eq!(statistics.opens, ratio(1, 12));
    assert_eq!(statistics.splits, ratio(2, 12));
    assert_eq!(statistics.first_ball, ratio(115, 12));
}

#[test]
fn leaves_rank_by_what_their_misses_cost() {
    let first = with_leaves("X =10 - X =7 - -- =7 / -- -- -- --");
    let second = with_leaves("-- -- -- -- -- -- -- -- -- =7 -");
    let uncounted = game(&"-- ".repeat(10));
    let cards = [first, second, uncounted].map(|game| card(vec![line("PJS", game)]));
    let leaves = Statistics::new(&of_pjs(), &cards).leaves;
    let found: Vec<_> = leaves.iter().map(|leave| (leave.pins.to_string(), leave.converted, leave.cost)).collect();
    // The 10 pin: itself, once more for the strike before, and the strike after. The 7 pin: two in the first game,
    // and in the tenth of the second, itself and a fill ball at the first-ball average of 2.
    assert_eq!(found, [("10".into(), ratio(0, 1), ratio(12, 2)), ("7".into(), ratio(1, 3), ratio(5, 2))]);
}

#[test]
fn filters_choose_games_and_series_add_up() {
    let league = Event::League(label("Tuesday"));
    let bowled = |day, event: &Event, ball, score| {
        let line = Line { ball: label(ball), ..line("PJS", total(score)) };
        Card::new(Occasion { event: event.clone(), ..on_day(day) }, Scoring::Traditional, vec![line]).unwrap()
    };
    let baker = By::Baker { name: "RED".parse().unwrap(), lineup: vec![player("PJS")] };
    let cards = [
        bowled(9, &league, "blue", 210),
        bowled(9, &league, "red", 190),
        bowled(9, &Event::Practice, "red", 250),
        bowled(2, &league, "red", 150),
        bowled(2, &league, "red", 160),
        bowled(2, &league, "red", 170),
        card(vec![Line { team: label("Red"), ..Line::new(baker, total(300)) }]),
    ];
    let all = Statistics::new(&of_pjs(), &cards);
    assert_eq!(all.high_game, Some(250));
    assert_eq!(all.high_series, [SeriesTotal { games: 2, pins: 400 }, SeriesTotal { games: 3, pins: 480 }]);
    assert_eq!(
        all.trend,
        [(2, 150), (2, 160), (2, 170), (9, 210), (9, 190), (9, 250)].map(|(day, score)| (Some(day), score))
    );
    let average = |filter| Statistics::new(&filter, &cards).average;
    assert_eq!(average(Filter { days: Some(5..=9), event: Some(league.clone()), ..of_pjs() }), ratio(400, 2));
    assert_eq!(average(Filter { ball: Some(label("blue")), ..of_pjs() }), ratio(210, 1));
    assert_eq!(average(Filter::of(Subject::Baker(label("Red")))), ratio(300, 1));
}

fn statistics(games: impl IntoIterator<Item = Game>) -> Statistics {
    Statistics::new(&of_pjs(), &games.into_iter().map(|game| card(vec![line("PJS", game)])).collect::<Vec<_>>())
}

#[test]
fn a_marked_split_counts_against_every_game_of_marks() {
    let plain = || game(&"9- ".repeat(10));
    let marked = game(&("S81 ".to_owned() + &"9- ".repeat(9)));
    assert_eq!(statistics([plain(), marked, plain()]).splits, ratio(1, 30));
    assert_eq!(statistics([plain()]).splits, ratio(0, 0));
}

#[test]
fn spares_are_told_apart_by_what_was_left() {
    let open = with_leaves("=10 / =7 - =3-6 / =7-10 1 X X X X X X X X");
    let clean = game(&("8/ ".repeat(9) + "X9-"));
    let found = statistics([open, clean]);
    assert_eq!([found.single_pins, found.makeable, found.clean_games], [ratio(1, 3), ratio(2, 3), ratio(1, 2)]);
}

#[test]
fn a_missed_ten_pin_is_practised_before_a_costlier_seven_ten() {
    let leaves = statistics([with_leaves("=7-10 - X =7-10 - X =7-10 - X =10 - -- -- --")]).leaves;
    assert_eq!(leaves.iter().map(|leave| leave.pins.to_string()).collect::<Vec<_>>(), ["10", "7-10"]);
    assert!(leaves[0].cost.sum < leaves[1].cost.sum);
}

#[test]
fn someone_with_only_no_tap_games_is_shown_those() {
    let cards = [Card::new(on_day(0), Scoring::NoTap, vec![line("PJS", total(250))]).unwrap()];
    assert_eq!(Filter::usual(of_pjs().subject, &cards).summary(&cards), (ratio(250, 1), Some(250)));
}

fn practice(games: impl IntoIterator<Item = (i32, oraksil_bowling::Score)>) -> Option<Practice> {
    let card = |(day, score)| Card::new(on_day(day), Scoring::Traditional, vec![line("PJS", score)]).unwrap();
    Practice::new(of_pjs().subject, &games.into_iter().map(card).collect::<Vec<_>>())
}

#[test]
fn counts_alone_say_which_kind_of_spare_costs_most() {
    // Each miss loses the pins left, and the next ball as a bonus.
    let found = practice([(0, game("9- 72 S61 9/ 5/ 5/ 5/ 5/ 5/ 5/5").into()), (1, total(100))]).unwrap();
    let spares: Vec<_> = found.spares.iter().map(|it| (it.kind, it.converted, it.cost)).collect();
    let expected = [
        (SpareKind::OnePin, ratio(1, 2), ratio(1 + 7, 1)),
        (SpareKind::SeveralPins, ratio(6, 7), ratio(1 + 6, 1)),
        (SpareKind::Split, ratio(0, 1), ratio(3 + 9, 1)),
    ];
    assert_eq!((found.games, spares, found.leaves), (1, expected.into(), vec![]));
    assert_eq!(practice([(0, total(100))]), None);
}

#[test]
fn practice_forgets_misses_before_the_latest_games() {
    let clean = |games| (1..=games).map(|day| (day, game(&"X".repeat(12)).into()));
    let missed = || (0, with_leaves("=10 - XXXXXXXXXXX").into());
    assert_eq!(practice(clean(29).chain([missed()])).unwrap().leaves[0].pins.to_string(), "10");
    assert_eq!(practice(clean(30).chain([missed()])), Some(Practice { games: 30, spares: vec![], leaves: vec![] }));
}

#[test]
fn a_leave_is_aimed_at_by_its_shape() {
    for (pins, aim) in [
        ("7", Aim::FromRight(7)),
        ("3-6-10", Aim::FromLeft(3)),
        ("5", Aim::Straight(5)),
        ("3-10", Aim::Between(3, 10)),
        ("4-5", Aim::Between(4, 5)),
        ("5-7", Aim::Slide(5, 7)),
        ("6-7-10", Aim::Slide(6, 7)),
        ("7-10", Aim::Count),
        ("4-6-7", Aim::Count),
    ] {
        assert_eq!(Aim::at(pins.parse().unwrap()), Some(aim), "{pins}");
    }
}
