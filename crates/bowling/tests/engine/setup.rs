use oraksil_bowling::{
    Allowance, Card, EventKind, Field, League, Line, Roster, Score, Setup, SetupError, Start, ValueError,
};

use crate::club::{bowled, season, tuesday};
use crate::{line, player, points, total};

fn setup(names: &[&str]) -> Setup {
    let mut setup = Setup::on(7);
    names.iter().for_each(|name| setup.add_named(name, &Roster::default()).unwrap());
    (setup.occasion.kind, setup.occasion.event_name) = (EventKind::League, "tuesday".into());
    setup
}

fn start(setup: &Setup, league: League, cards: &[Card]) -> Result<Start, SetupError> {
    setup.start(&season(league, cards), cards)
}

fn handicaps(start: &Start) -> Vec<u16> {
    start.card.lines().iter().map(|line| line.handicap.get()).collect()
}

#[test]
fn any_name_is_taken_once_and_its_board_name_is_checked() {
    let mut setup = setup(&["김철수", "Mike", "pjs", "김창식"]);
    let names: Vec<_> = setup.seats.iter().map(|seat| format!("{} {}", seat.bowler.title(), seat.board_name)).collect();
    assert_eq!(names, ["김철수 KCS", "Mike MIK", "PJS PJS", "김창식 KCC"]);
    assert_eq!(setup.add_named(" 김 철수", &Roster::default()), Err(SetupError::AlreadyPlaying("김철수".into())));
    assert_eq!(setup.add_named(" ", &Roster::default()), Err(SetupError::NoName));
    setup.seats[1].board_name = "MIKE".into();
    assert_eq!(start(&setup, tuesday(), &[]), Err(SetupError::Invalid(Field::BoardName, ValueError::Name)));
    setup.seats[1].board_name = "mjk".into();
    assert_eq!(start(&setup, tuesday(), &[]).unwrap().card.lines()[1].name().to_string(), "MJK");
}

#[test]
fn what_was_typed_wins_over_the_league_and_the_rest_follows_it() {
    let mut setup = setup(&["AAA", "BBB"]);
    setup.seats[0].starting_average = Some("150".into());
    let mut league = League { basis: points(200), ..tuesday() };
    for name in ["AAA", "BBB"] {
        league.allow(Allowance { starting_average: Some(points(190)), ..league.allowance(player(name).id) });
    }
    let started = start(&setup, league, &[]).unwrap();
    assert_eq!(handicaps(&started), [45, 9]);
    assert_eq!(started.league.unwrap().allowance(player("AAA").id).starting_average, Some(points(150)));
}

#[test]
fn a_league_evening_goes_on_with_its_handicaps_and_its_next_game() {
    let tonight = Line { handicap: points(12), ..line("AAA", total(300)) };
    let cards = [
        bowled(0, 1, vec![line("BBB", total(200))]),
        bowled(7, 1, vec![tonight]),
        bowled(14, 1, vec![line("BBB", total(20))]),
    ];
    let started = start(&setup(&["AAA", "BBB"]), tuesday(), &cards).unwrap();
    assert_eq!(handicaps(&started), [12, 18]);
    assert_eq!((started.card.occasion().series, started.card.occasion().game), (1, 2));
}

#[test]
fn an_absent_bowler_gets_their_average_less_ten() {
    let mut setup = setup(&["AAA", "BBB"]);
    setup.seats[1].absent = true;
    assert_eq!(start(&setup, tuesday(), &[]), Err(SetupError::NoAverage(player("BBB").name)));
    let cards = [bowled(0, 1, vec![line("BBB", total(180))])];
    let blind = |setup: &Setup| start(setup, tuesday(), &cards).unwrap().card.lines()[1].score.clone();
    assert_eq!(blind(&setup), Score::Blind(points(170)));
    setup.seats[1].blind = Some("120".into());
    assert_eq!(blind(&setup), Score::Blind(points(120)));
}

#[test]
fn a_baker_team_has_the_mean_handicap_of_those_present() {
    let mut setup = Setup { baker: true, ..setup(&["AAA", "BBB", "CCC"]) };
    for (seat, (team, handicap)) in setup.seats.iter_mut().zip([("Red", "10"), ("red", "21"), ("Red", "90")]) {
        (seat.team, seat.fixed_handicap) = (team.into(), Some(handicap.into()));
    }
    setup.seats[2].absent = true;
    assert_eq!(handicaps(&start(&setup, tuesday(), &[]).unwrap()), [15]);
}
