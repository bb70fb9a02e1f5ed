//! Exporting, importing, and importing again.

use oraksil_bowling::{
    By, Card, Event, Game, Label, Line, Occasion, Pins, Player, Points, Roster, Score, Scoring, Spot, Throw, When,
    sheet::{Choices, Import, Report, Stored},
};
use oraksil_bowling_sheets::export;
use proptest::{option, prelude::*, sample::select, test_runner::RngSeed};

use crate::support::Club;

const BOWLERS: [(&str, &str); 7] = [
    ("KIM", ""),
    ("KIM", "김민수"),
    ("KMJ", "김민지"),
    ("EVL", "=HYPERLINK(\"x\",\"y\")"),
    ("TOT", "Total"),
    ("NAN", "NaN"),
    ("ONE", "O'Neil, \"Ace\"; -1"),
];

fn import(file: impl AsRef<[u8]>, roster: &Roster, stored: &[Card]) -> Import {
    Club(Stored { roster: roster.clone(), cards: stored.into(), ..Stored::default() })
        .preview(file, &Choices::default())
}

fn club() -> (Roster, Vec<Player>) {
    let mut roster = Roster::default();
    let players = BOWLERS.map(|(name, full)| roster.enrol(name.parse().ok(), &full.parse().unwrap()));
    (roster, players.into())
}

fn label() -> impl Strategy<Value = Label> {
    let awkward = select(&["", "", "Practice", "11-12", "Baker blind", "'", "화요 리그", "@here", "Total"][..]);
    prop_oneof![awkward.prop_map(String::from), "[-=+@'\",;| a1가]{0,6}"].prop_map(|text| text.parse().unwrap())
}

fn points() -> impl Strategy<Value = Points> {
    prop_oneof![Just(0), 0..=300_u16].prop_map(|points| points.try_into().unwrap())
}

/// Games that are finished, unfinished, or left with a gap by a correction.
fn game(scoring: Scoring) -> impl Strategy<Value = Game> {
    let throw = prop_oneof![
        6 => (0..=10_u8).prop_map(Throw::Count),
        2 => Just(Throw::Spare),
        1 => Just(Throw::Foul),
        1 => (1..=8_u8).prop_map(Throw::Split),
        3 => (0..1024_u16).prop_map(|bits| Throw::Leaving(Pins::try_from(bits).unwrap())),
    ];
    (prop::collection::vec(throw.clone(), 0..90), option::of((0..10_usize, throw))).prop_map(
        move |(throws, correction)| {
            let mut game = Game::new(scoring);
            for throw in throws {
                game.roll(throw).ok();
            }
            if let Some((frame, throw)) = correction.filter(|&(frame, _)| frame < game.frames_begun()) {
                game.set(Spot { frame, ball: 0 }, throw).ok();
            }
            game
        },
    )
}

fn line(scoring: Scoring) -> impl Strategy<Value = Line> {
    let player = select(club().1);
    let baker = |lineup| By::Baker { name: "OWL".parse().unwrap(), lineup };
    let by = prop_oneof![3 => player.clone().prop_map(By::Bowler), 1 => prop::collection::vec(player, 0..=10).prop_map(baker)];
    let score = prop_oneof![4 => game(scoring).prop_map(Score::from), 1 => points().prop_map(Score::Total), 1 => points().prop_map(Score::Blind)];
    (by, label(), points(), label(), score).prop_map(|(by, team, handicap, ball, score)| Line {
        by,
        team,
        handicap,
        ball,
        score,
    })
}

fn card() -> impl Strategy<Value = Card> {
    let when = (19_000..19_003, option::of(0..86_400_u32)).prop_map(|(day, second)| When::new(day, second).unwrap());
    let event =
        prop_oneof![Just(Event::Practice), label().prop_map(Event::League), label().prop_map(Event::Tournament)];
    let occasion = (option::of(when), event, 1..3_u16, 1..4_u16, label(), label())
        .prop_map(|(when, event, series, game, place, lane)| Occasion { when, event, series, game, place, lane });
    let lines =
        select(&Scoring::ALL[..]).prop_flat_map(|scoring| (Just(scoring), prop::collection::vec(line(scoring), 1..4)));
    (occasion, lines).prop_filter_map("a bowler is there twice", |(occasion, (scoring, lines))| {
        Card::new(occasion, scoring, lines).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn an_export_imports_as_the_same_cards_and_only_once(mut cards in prop::collection::vec(card(), 1..6)) {
        cards.push(cards[0].clone());
        cards.sort_by_key(|card| card.occasion().order());
        let roster = club().0;
        let file = export(&roster, &cards);

        let elsewhere = import(&file, &Roster::default(), &[]);
        prop_assert_eq!(&elsewhere.report, &Report::default());
        prop_assert_eq!(&elsewhere.new_cards, &cards);
        prop_assert!(elsewhere.roster.bowlers().iter().all(|bowler| roster.get(bowler.id) == Some(bowler)));

        let again = import(&file, &roster, &cards);
        prop_assert!(again.is_all_known(), "{:?}", again.corrections);
        prop_assert_eq!((again.new_games, again.new_bowlers, again.known_games), (0, 0, elsewhere.new_games));
    }

    #[test]
    fn no_exported_cell_is_a_formula(card in card()) {
        let file = export(&club().0, &[card]);
        for separator in *b",;" {
            let mut reader = csv::ReaderBuilder::new().delimiter(separator).flexible(true).from_reader(file.as_bytes());
            for row in reader.records() {
                prop_assert!(row.unwrap().iter().all(|cell| !cell.trim().starts_with(['=', '+', '-', '@'])));
            }
        }
    }
}

#[test]
fn an_export_is_what_excel_expects() {
    let first = import("Date,Name,Marks\n2024-02-13,김민수,X X X X X X X X X X S8/", &Roster::default(), &[]);
    let file = export(&first.roster, &first.new_cards);
    assert!(file.starts_with("\u{feff}Date,Time,Bowler,Score,"), "{file}");
    assert!(file.contains("\r\n2024-02-13,,김민수,288,0,1,1,Practice,"), "{file}");
}

#[test]
fn equal_games_and_similar_names_stay_apart() {
    let file = "Name,Score\nalpha,150\nalpha,150\nalphonse,150\nALPHA,160\n";
    let first = import(file, &Roster::default(), &[]);
    assert_eq!((first.new_games, first.new_bowlers), (4, 2));
    assert_ne!(first.roster.bowlers()[0].name, first.roster.bowlers()[1].name);

    let grown = import(format!("{file}alpha,150"), &first.roster, &first.new_cards);
    assert_eq!((grown.new_games, grown.new_bowlers, grown.known_games), (1, 0, 4));
}

#[test]
fn mending_a_bad_row_adds_only_that_row() {
    let file = "Name,Date,Score\nMina,2024-02-13,15O\nMina,2024-02-13,160\n";
    let first = import(file, &Roster::default(), &[]);
    let mended = import(file.replace('O', "0"), &first.roster, &first.new_cards);
    assert_eq!((mended.new_games, mended.has_changed_games()), (1, false));
    assert_eq!(mended.new_cards[0].lines()[0].score.scratch(), 150);
}

#[test]
fn the_same_score_in_another_game_of_the_day_is_new() {
    let first = import("Name,Date,Game,Score\nMina,2024-02-13,1,150", &Roster::default(), &[]);
    assert_eq!(import("Name,Date,Game,Score\nMina,2024-02-13,2,150", &first.roster, &first.new_cards).new_games, 1);
}

#[test]
fn games_fall_into_cards_and_series() {
    let file = "Date,Name,G1,G2\n2024-02-13,Mina,150,160\n2024-02-13,Joon,170,180\n2024-02-13,Mina,190,200";
    let cards = import(file, &Roster::default(), &[]).new_cards;
    let shape: Vec<_> =
        cards.iter().map(|card| (card.occasion().series, card.occasion().game, card.lines().len())).collect();
    assert_eq!(shape, [(1, 1, 2), (1, 2, 2), (2, 1, 1), (2, 2, 1)]);
}

#[test]
fn a_sheet_adds_nothing_after_its_bowlers_are_renamed() {
    let sheet = "bowler,date,score\nalpha,2024-02-06,183\nalphonse,2024-02-06,144\n";
    let first = import(sheet, &Roster::default(), &[]);
    let mut bowlers = first.roster.bowlers().to_vec();
    bowlers[0].name = "AKM".parse().unwrap();
    bowlers[0].full_name = "Alpha Kim".parse().unwrap();
    bowlers[1].full_name = "Alphonse Lee".parse().unwrap();

    let again = import(sheet, &bowlers.into_iter().collect(), &first.new_cards);
    assert_eq!((again.new_cards, again.new_bowlers, again.known_games), (vec![], 0, 2));
}
