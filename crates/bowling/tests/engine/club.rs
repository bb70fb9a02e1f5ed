use std::collections::BTreeMap;

use oraksil_bowling::{
    Allowance, Averaging, Card, Event, League, Line, Occasion, Points, Ranking, Roster, Score, Scoring, Season,
    SeasonColumn, Subject, draw_teams,
};
use proptest::prelude::*;
use rand::SeedableRng;

use crate::model::config;
use crate::{game, label, line, on_day, player, points, total};

pub fn tuesday() -> League {
    League::new(Event::League(label("Tuesday")))
}

pub fn bowled(day: i32, game: u16, lines: Vec<Line>) -> Card {
    Card::new(Occasion { event: tuesday().event, game, ..on_day(day) }, Scoring::Traditional, lines).unwrap()
}

pub fn season(league: League, cards: &[Card]) -> Season {
    Season::new(league, Scoring::Traditional, cards, &[])
}

fn member(name: &str, team: &str, score: Score) -> Line {
    Line { team: label(team), ..line(name, score) }
}

fn standing(season: &Season, day: i32) -> (Option<u16>, u16) {
    let (average, handicap) = season.standing(player("PJS").id, Some(day));
    (average.map(Points::get), handicap.get())
}

#[test]
fn a_handicap_comes_from_the_finished_games_of_earlier_evenings_in_that_league() {
    let elsewhere =
        |event, scoring| Card::new(Occasion { event, ..on_day(7) }, scoring, vec![line("PJS", total(290))]).unwrap();
    let cards = [
        bowled(14, 1, vec![Line { handicap: points(7), ..line("PJS", total(300)) }]),
        bowled(7, 1, vec![line("PJS", total(150))]),
        bowled(7, 2, vec![line("PJS", total(165))]),
        bowled(7, 3, vec![line("PJS", game("9- 9-"))]),
        bowled(7, 4, vec![line("PJS", Score::Blind(points(100)))]),
        elsewhere(Event::Practice, Scoring::Traditional),
        elsewhere(tuesday().event, Scoring::NoTap),
    ];
    let mut league = League::new(Event::League(label("tuesday ")));
    league.allow(Allowance { starting_average: Some(points(180)), ..league.allowance(player("PJS").id) });
    let season = season(league, &cards);
    assert_eq!(standing(&season, 0), (Some(180), 36));
    assert_eq!(standing(&season, 10), (Some(157), 56));
    assert_eq!(standing(&season, 14), (Some(157), 7), "a stored game keeps its handicap");
    assert_eq!(standing(&season, 21), (Some(205), 13));
}

#[test]
fn a_league_may_set_a_cap_a_window_and_a_bonus() {
    let cards = [(1, 200), (2, 100), (3, 120)].map(|(day, score)| bowled(day, 1, vec![line("PJS", total(score))]));
    let (mut league, id) = (tuesday(), player("PJS").id);
    assert_eq!(standing(&season(league.clone(), &cards), 4), (Some(140), 72));
    league.rules.averaging = Averaging::Recent(2.try_into().unwrap());
    assert_eq!(standing(&season(league.clone(), &cards), 4), (Some(110), 99));
    league.rules.cap = Some(points(50));
    league.rules.bonuses.insert(id, points(8));
    assert_eq!(standing(&season(league.clone(), &cards), 4), (Some(110), 58));
    league.rules.averaging = Averaging::Entered;
    league.allow(Allowance { bowler: id, starting_average: Some(points(210)), fixed_handicap: None });
    assert_eq!(standing(&season(league.clone(), &cards), 4), (Some(210), 17));
    league.allow(Allowance { fixed_handicap: Some(points(60)), ..league.allowance(id) });
    assert_eq!(standing(&season(league, &cards), 4), (Some(210), 68));
}

#[test]
fn a_second_series_counts_on_and_a_latecomer_keeps_their_column() {
    let at = |series, game, name| {
        let occasion = Occasion { series, ..bowled(0, game, vec![line(name, total(0))]).occasion().clone() };
        Card::new(occasion, Scoring::Traditional, vec![line(name, total(100))]).unwrap()
    };
    let season = season(tuesday(), &[at(3, 1, "AAA"), at(1, 1, "AAA"), at(1, 2, "AAA"), at(2, 2, "BBB")]);
    let rows = season.evenings()[0].rows.iter();
    let numbers: Vec<Vec<_>> =
        rows.map(|row| row.games.iter().map(|game| (game.number, game.card)).collect()).collect();
    assert_eq!(numbers, [vec![(1, 1), (2, 2), (3, 0)], vec![(2, 3)]]);
}

fn two_evenings() -> Vec<Card> {
    let blind = Score::Blind(points(140));
    vec![
        bowled(0, 1, vec![member("AAA", "Red", total(200)), member("BBB", "red", total(100))]),
        bowled(0, 1, vec![member("CCC", "Blue", total(160)), member("DDD", "Blue", blind.clone())]),
        bowled(0, 2, vec![member("AAA", "RED", total(180)), member("BBB", "Red", total(110))]),
        bowled(0, 2, vec![member("CCC", "Blue", total(170)), member("DDD", "Blue", blind)]),
        bowled(7, 1, vec![line("AAA", total(160)), line("BBB", total(125)), line("EEE", total(160))]),
    ]
}

#[test]
fn teams_span_lanes_and_earn_points_for_each_game_and_the_series() {
    let season = season(tuesday(), &two_evenings());
    let teams = season.evenings()[0].team_standings(Ranking::Scratch);
    let teams: Vec<_> =
        teams.iter().map(|team| format!("{} {} {} {}", team.rank, team.who, team.total, team.points)).collect();
    assert_eq!(teams, ["1 Blue 610 2.5", "2 Red 590 0.5"]);
    assert_eq!(season.evenings()[0].standings(Ranking::Scratch).len(), 3, "the absent are not ranked");
}

#[test]
fn pins_over_average_favour_whoever_beat_their_own() {
    let season = season(tuesday(), &two_evenings());
    let ranked = |ranking| {
        let standings = season.evenings()[1].standings(ranking);
        standings.iter().map(|it| format!("{} {} {}", it.rank, it.who.name, it.total)).collect::<Vec<_>>()
    };
    assert_eq!(ranked(Ranking::Scratch), ["1 AAA 160", "1 EEE 160", "3 BBB 125"]);
    assert_eq!(ranked(Ranking::OverAverage), ["1 BBB 20", "2 EEE 0", "3 AAA -30"]);
}

#[test]
fn the_season_table_adds_the_evenings_up_and_sorts() {
    let season = season(tuesday(), &two_evenings());
    let mut table = season.table(Ranking::Scratch, |row| row.title(&Roster::default()));
    let first = &table[0];
    assert_eq!((first.title.as_str(), first.average.floor(), first.change), ("AAA", Some(180), Some(-100)));
    assert_eq!((first.attended, first.high_game, first.high_series), (2, 200, Some(380)));
    assert_eq!((first.points.to_string(), first.next_handicap), ("3.5".into(), Some(points(36))));
    for (column, reversed, order) in [
        (SeasonColumn::Change, false, "BBB AAA CCC EEE"),
        (SeasonColumn::Change, true, "AAA BBB EEE CCC"),
        (SeasonColumn::Name, false, "AAA BBB CCC EEE"),
    ] {
        column.sort(&mut table, reversed);
        assert_eq!(table.iter().map(|row| row.title.as_str()).collect::<Vec<_>>().join(" "), order);
    }
    assert_eq!(season.team_table(Ranking::Scratch).iter().map(|row| row.total).collect::<Vec<_>>(), [610, 590]);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn standings_agree_with_counting_by_hand(
        games in prop::collection::btree_map((0..4i32, 0..5usize, 1..4u16), (148..152u16, 0..3u16), 1..40),
    ) {
        let names = ["AAA", "BBB", "CCC", "DDD", "EEE"];
        let card = |(&(day, who, number), &(pins, handicap)): (&(i32, usize, u16), &(u16, u16))| {
            bowled(day, number, vec![Line { handicap: points(handicap), ..line(names[who], total(pins)) }])
        };
        let season = season(tuesday(), &games.iter().rev().map(card).collect::<Vec<_>>());
        for evening in season.evenings() {
            let day = evening.id.day.unwrap();
            let worth = |who, number| games.get(&(day, who, number)).map(|(pins, handicap)| i32::from(pins + handicap));
            let series = |who| (1..4).filter_map(|number| worth(who, number)).reduce(|sum, game| sum + game);
            for placing in evening.standings(Ranking::Handicap) {
                let who = names.iter().position(|&name| Subject::Bowler(player(name).id) == placing.who.subject).unwrap();
                prop_assert_eq!(Some(placing.total), series(who));
                prop_assert_eq!(placing.rank, 1 + (0..5).filter(|&rival| series(rival) > series(who)).count());
                let mut won = 0.0;
                for rival in (0..5).filter(|&rival| rival != who) {
                    let contests = (1..4).map(|number| worth(who, number).zip(worth(rival, number)));
                    for (own, theirs) in contests.chain([series(who).zip(series(rival))]).flatten() {
                        won += f64::from((own - theirs).signum() + 1) / 2.0;
                    }
                }
                prop_assert_eq!(placing.points.to_string(), won.to_string());
                let earlier: Vec<u16> = games.iter().filter(|(key, _)| key.0 < day && key.1 == who).map(|(_, game)| game.0).collect();
                prop_assert_eq!(placing.who.average.map(Points::get), earlier.iter().sum::<u16>().checked_div(earlier.len() as u16));
            }
        }
    }

    #[test]
    fn no_swap_brings_two_drawn_teams_closer(averages in prop::collection::vec(90..230u16, 2..30), teams in 2..7usize, seed: u64) {
        let entered: Vec<_> = averages.iter().map(|&average| Some(points(average))).collect();
        let mut drawn: BTreeMap<_, Vec<i32>> = BTreeMap::new();
        for (team, &average) in draw_teams(&entered, teams, &mut rand_pcg::Pcg64::seed_from_u64(seed)).into_iter().zip(&averages) {
            drawn.entry(team).or_default().push(average.into());
        }
        prop_assert_eq!(drawn.len(), teams.min(averages.len()));
        for (one, other) in drawn.values().flat_map(|one| drawn.values().map(move |other| (one, other))) {
            prop_assert!(one.len() <= other.len() + 1);
            let gap = |moved: i32| {
                ((one.iter().sum::<i32>() - moved) * other.len() as i32 - (other.iter().sum::<i32>() + moved) * one.len() as i32).abs()
            };
            prop_assert!(one.iter().all(|given| other.iter().all(|taken| gap(given - taken) >= gap(0))));
        }
    }
}
