use oraksil_bowling::{BadLink, Card, CardError, Line, Match, Move, Name, Roster, Score, Scoring, Spot, Throw, Turn};
use proptest::prelude::*;

use crate::model::{config, throw};
use crate::{card, game, label, line, on_day, player, points, total};

fn winners(card: &Card) -> Vec<String> {
    card.winners().iter().map(|side| side.title(&Roster::default())).collect()
}

#[test]
fn a_name_is_three_english_letters_in_either_case() {
    assert_eq!(" pJs ".parse::<Name>().unwrap().to_string(), "PJS");
    for bad in ["", "PJ", "PJSS", "P1S", "P S", "박", "박지성", "éa"] {
        assert!(bad.parse::<Name>().is_err(), "{bad}");
    }
}

#[test]
fn bowlers_whose_names_start_alike_stay_apart() {
    let mut roster = Roster::default();
    let names = ["alpha", "alphonse", "김민수", "김민지", "Park Ji Sung", "ALPHA", "KYJ"];
    let enrolled = names.map(|name| roster.enrol(None, &label(name)));
    assert_eq!(enrolled.map(|player| player.name.to_string()), ["ALP", "ALH", "KMS", "KMJ", "PJS", "ALP", "KYJ"]);
    assert_eq!(roster.bowlers().len(), 6);
    assert_eq!(roster.enrol(Some(enrolled[4].name), &label("")), enrolled[4]);
    assert_eq!(enrolled[6], player("KYJ"));
}

#[test]
fn a_card_has_up_to_a_hundred_different_bowlers() {
    let new = |lines| Card::new(on_day(0), Scoring::Traditional, lines);
    let many =
        |count| Name::suggestions("Kim").skip(5).take(count).map(|name| line(&name.to_string(), game(""))).collect();
    assert_eq!(new(many(0)), Err(CardError::PlayerCount));
    assert_eq!(new(many(100)).unwrap().lines().len(), 100);
    assert_eq!(new(many(101)), Err(CardError::PlayerCount));
    assert_eq!(new(vec![line("PJS", game("")); 2]), Err(CardError::Twice(player("PJS").name)));
}

#[test]
fn players_take_turns_by_frame_and_a_gap_comes_first() {
    let turn = |line, frame, ball| Turn { line, spot: Spot { frame, ball } };
    let absent = line("KIM", Score::Blind(points(140)));
    let mut play = Match::new(card(vec![line("PJS", game("")), absent, line("KYJ", game(""))]));
    let turns = ["X", "8", "/", "7"].map(|mark| {
        play.roll(mark.parse().unwrap()).unwrap();
        play.turn().unwrap()
    });
    assert_eq!(turns, [turn(2, 0, 0), turn(2, 0, 1), turn(0, 1, 0), turn(0, 1, 1)]);
    play.apply(Move::Throw(turn(0, 0, 0), Throw::Count(9))).unwrap();
    assert_eq!(play.turn(), Some(turn(0, 0, 1)));
}

#[test]
fn teams_win_on_their_sum_with_handicaps_and_blinds() {
    let member =
        |name, team, score, handicap| Line { team: label(team), handicap: points(handicap), ..line(name, score) };
    let with = |score: Score| {
        card(vec![
            member("AAA", "Red", total(200), 0),
            member("BBB", "Blue", score, 30),
            member("CCC", "Red", total(150), 10),
            member("DDD", "Blue", Score::Blind(points(140)), 20),
        ])
    };
    assert_eq!(winners(&with(total(169))), ["Red"]);
    assert_eq!(winners(&with(total(170))), ["Red", "Blue"]);
    assert!(winners(&with(game("X").into())).is_empty());
    assert_eq!(with(game("X").into()).score_to_win(1), Some(171));
}

#[test]
fn a_baker_line_up_takes_a_frame_each() {
    let member = |name, team, score| Line { team: label(team), ..line(name, score) };
    let teams = Line::baker_teams(vec![
        member("AAA", "Red", game("").into()),
        member("BBB", "Reds", game("").into()),
        member("CCC", "Red", Score::Blind(points(140))),
        member("DDD", "Red", game("").into()),
    ]);
    assert_eq!(teams.iter().map(|team| team.name().to_string()).collect::<Vec<_>>(), ["RED", "RES"]);
    assert_eq!([0, 1, 2, 9].map(|frame| teams[0].player_in(frame).unwrap()), ["AAA", "DDD", "AAA", "DDD"].map(player));
}

#[test]
fn a_correction_goes_on_through_its_frame() {
    let turn = |frame, ball| Turn { line: 0, spot: Spot { frame, ball } };
    let mut play = Match::new(card(vec![line("PJS", game("72 9-"))]));
    play.apply(Move::Throw(turn(0, 0), Throw::Count(8))).unwrap();
    assert_eq!(play.after(turn(0, 0)), Some(turn(0, 1)));
    play.apply(Move::Throw(turn(0, 1), Throw::Count(1))).unwrap();
    assert_eq!(play.after(turn(0, 1)), None);
    assert_eq!(play.card().lines()[0].score, game("81 9-").into());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn undo_walks_back_through_every_card(moves in prop::collection::vec((any::<bool>(), 0..3usize, 0..4usize, throw()), 0..40)) {
        let mut play = Match::new(card(vec![line("PJS", game("")), line("KYJ", game(""))]));
        let mut earlier = Vec::new();
        for (corrects, line, frame, throw) in moves {
            let before = play.card().clone();
            let turn = Turn { line, spot: Spot { frame, ball: 0 } };
            let made = if corrects { play.apply(Move::Throw(turn, throw)) } else { play.roll(throw) };
            earlier.extend(made.ok().map(|()| before));
        }
        prop_assert_eq!(&Card::from_link(&play.card().to_link()).unwrap(), play.card());
        while let Some(card) = earlier.pop() {
            play.undo();
            prop_assert_eq!(play.card(), &card);
        }
        prop_assert!(!play.can_undo());
    }

    #[test]
    fn a_damaged_link_is_refused_or_still_a_legal_card(at in any::<prop::sample::Index>(), letter in "[A-Za-z0-9_-]") {
        let mut link = card(vec![line("PJS", game("X 7/ F8 S81")), line("KYJ", total(200))]).to_link();
        let at = at.index(link.len());
        prop_assert_eq!(Card::from_link(&link[..at]), Err(BadLink));
        link.replace_range(at..=at, &letter);
        if let Ok(card) = Card::from_link(&link) {
            prop_assert!(card.lines().iter().all(|line| line.score.scratch() <= 300));
        }
    }
}
