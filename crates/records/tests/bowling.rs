use oraksil_bowling::{
    Allowance, Bowler, By, Card, Details, Event, Game, Label, League, Line, Move, Occasion, Roster, Score, Scoring,
    Throw, When,
};
use oraksil_records::bowling::{self as stored, Sitting};
use oraksil_records::{Id, Records, decode};

fn label(text: &str) -> Label {
    text.parse().unwrap()
}

fn bowler() -> Bowler {
    let mut roster = Roster::default();
    roster.enrol(Some("PJS".parse().unwrap()), &label("박지성"));
    roster.bowlers()[0].clone()
}

fn blank_card() -> Card {
    let line = Line::blank(bowler().player(), Scoring::Traditional);
    Card::new(Occasion::on(None), Scoring::Traditional, vec![line]).unwrap()
}

/// Has every kind of ball, score and line.
fn full_card() -> Card {
    let mut game = Game::from_marks(Scoring::NoTap, "X S8/ F7").unwrap();
    game.roll(Throw::Leaving("7-10".parse().unwrap())).unwrap();
    let baker = || By::Baker { name: "RED".parse().unwrap(), lineup: vec![bowler().player()] };
    let own = Line::new(By::Bowler(bowler().player()), game.into());
    let lines = vec![
        Line { team: label("Red"), handicap: 36.try_into().unwrap(), ball: label("15 lb"), ..own },
        Line::new(baker(), Score::Total(187.try_into().unwrap())),
        Line::new(baker(), Score::Blind(140.try_into().unwrap())),
    ];
    let when = When::new(20_820, Some(3600)).ok();
    let event = Event::League(label("화요일"));
    let occasion = Occasion { when, event, series: 2, game: 3, place: label("City"), lane: label("house") };
    Card::new(occasion, Scoring::NoTap, lines).unwrap()
}

#[test]
fn version_1_values_still_open() {
    let mut league = League::new(Event::Tournament(label("Open")));
    league.allow(Allowance { bowler: bowler().id, starting_average: "180".parse().ok(), fixed_handicap: None });
    let mut sitting = Sitting::reopen(Id::from(7), blank_card());
    sitting.play.roll(Throw::Strike).unwrap();
    sitting.play.apply(Move::Enter { line: 0, score: Score::Total(99.try_into().unwrap()) }).unwrap();

    let card = "AajFAgGQHAEJ7ZmU7JqU7J28AgMEQ2l0eQVob3VzZQIDAIjxl3RQSlMDUmVkJAUxNSBsYgACBwoYAgsH\
                4AQMAVJFRAGI8Zd0UEpTAAAAAbsBAVJFRAGI8Zd0UEpTAAAAAowBj3NPDQ";
    assert_eq!(decode(card), Some(full_card()));
    assert_eq!(decode("iPGXdFBKUwnrsJXsp4DshLHXV_zK"), Some(bowler()));
    assert_eq!(decode("AgRPcGVuANwBWgGI8Zd0AbQBABC2Kts"), Some(league));
    assert_eq!(decode("AAAAAAAAAAcBAAABAQAAAAEAiPGXdFBKUwAAAAAAAAIAAAAAAQEAAWMIQQvX"), Some(sitting));
}

#[test]
fn a_match_is_one_record_from_its_last_ball_on() {
    let records = Records::in_memory();
    let mut sitting = Sitting::new(&records, blank_card());
    let scores = || stored::cards(&records).iter().map(|card| card.lines()[0].score.for_average()).collect::<Vec<_>>();
    for _ in 0..12 {
        assert_eq!(scores(), []);
        sitting.play.roll(Throw::Strike).unwrap();
        sitting.record(&records);
    }
    assert_eq!(scores(), [Some(300)]);
    sitting.play.undo();
    sitting.record(&records);
    assert_eq!(scores(), [None]);
}

#[test]
fn a_past_game_keeps_its_score_until_its_correction_is_whole() {
    let records = Records::in_memory();
    let mut perfect = Sitting::new(&records, blank_card());
    (0..12).for_each(|_| perfect.play.roll(Throw::Strike).unwrap());
    perfect.record(&records);
    let score = || stored::cards(&records)[0].lines()[0].score.for_average();

    let mut sitting = Sitting::reopen(perfect.id(), perfect.play.card().clone());
    let turn = sitting.play.pick(0, 9).unwrap();
    sitting.play.apply(Move::Throw(turn, Throw::Count(5))).unwrap();
    sitting.record(&records);
    assert_eq!(score(), Some(300));
    sitting.play.roll(Throw::Count(4)).unwrap();
    sitting.record(&records);
    assert_eq!(score(), Some(263));
}

#[test]
fn leaving_records_a_match_only_if_it_was_begun() {
    let records = Records::in_memory();
    Sitting::new(&records, blank_card()).leave(&records);
    assert_eq!(stored::cards(&records), []);
    Sitting::new(&records, full_card()).leave(&records);
    assert_eq!(stored::cards(&records), [full_card()]);
}

#[test]
fn one_bowler_entered_on_two_devices_merges_into_one() {
    let devices = [Records::in_memory(), Records::in_memory()];
    for records in &devices {
        stored::add_cards(records, &Roster::from_iter([bowler()]), &[full_card()]);
    }
    devices[0].restore(&devices[1].backup()).unwrap();
    assert_eq!(stored::roster(&devices[0]).bowlers(), [bowler()]);
    assert_eq!(stored::cards(&devices[0]).len(), 2);
}

fn dated_card(day: i32) -> Card {
    let mut card = blank_card();
    card.amend(Occasion::on(When::new(day, None).ok()), &[]);
    card
}

fn strike(records: &Records, sitting: &mut Sitting, balls: usize) {
    (0..balls).for_each(|_| sitting.play.roll(Throw::Strike).unwrap());
    sitting.record(records);
    stored::save_under_way(records, sitting);
}

#[test]
fn a_backup_from_the_middle_of_a_game_cannot_undo_its_end() {
    let records = Records::in_memory();
    let mut sitting = Sitting::new(&records, blank_card());
    strike(&records, &mut sitting, 3);
    let midway = records.backup();
    strike(&records, &mut sitting, 9);
    records.clear(&stored::UNDER_WAY);
    let finished = records.backup();

    for backups in [[&midway, &finished], [&finished, &midway]] {
        let device = Records::in_memory();
        backups.into_iter().for_each(|backup| _ = device.restore(backup).unwrap());
        assert_eq!((device.load(&stored::UNDER_WAY), stored::cards(&device)), (None, stored::cards(&records)));
    }
    let device = Records::in_memory();
    device.restore(&midway).unwrap();
    assert!(device.load(&stored::UNDER_WAY).is_some());
}

#[test]
fn a_restore_says_that_a_deleted_game_stays_deleted() {
    let records = Records::in_memory();
    let mut sitting = Sitting::new(&records, blank_card());
    strike(&records, &mut sitting, 12);
    let backup = records.backup();
    stored::delete_card(&records, sitting.id());

    let restored = records.restore(&backup).unwrap();
    assert_eq!((restored.added, restored.still_deleted), (0, [sitting.id()].into()));
    assert_eq!((records.load(&stored::UNDER_WAY), stored::cards(&records)), (None, vec![]));
    assert!(records.restore(&records.backup()).unwrap().still_deleted.is_empty());
}

#[test]
fn a_series_moves_whole_to_another_day_and_follows_the_one_there() {
    let records = Records::in_memory();
    let first = dated_card(100);
    let cards = [dated_card(99), first.clone(), first.next_game(|line| line.handicap)];
    let mut sittings = cards.map(|card| Sitting::new(&records, card));
    sittings.iter_mut().for_each(|sitting| strike(&records, sitting, 12));

    let league = Event::League(label("Tuesday"));
    let entered = Occasion { event: league.clone(), lane: label("dry"), ..dated_card(99).occasion().clone() };
    sittings[2].amend(&records, entered, &[Details { handicap: 20.try_into().unwrap(), ..Details::default() }]);
    sittings[2].play.undo();
    strike(&records, &mut sittings[2], 1);

    let describe = |card: &Card| {
        let Occasion { event, series, game, lane, .. } = card.occasion().clone();
        (card.occasion().day(), event, series, game, lane.to_string(), card.lines()[0].total())
    };
    let expected = [
        (Some(99), Event::Practice, 1, 1, String::new(), 300),
        (Some(99), league.clone(), 2, 1, String::new(), 300),
        (Some(99), league, 2, 2, "dry".into(), 320),
    ];
    assert_eq!(stored::cards(&records).iter().map(describe).collect::<Vec<_>>(), expected);
}

#[test]
fn the_game_under_way_moves_with_an_earlier_game_of_its_series() {
    let records = Records::in_memory();
    let mut first = Sitting::new(&records, dated_card(100));
    strike(&records, &mut first, 12);
    strike(&records, &mut Sitting::new(&records, first.play.card().next_game(|line| line.handicap)), 3);

    first.amend(&records, dated_card(99).occasion().clone(), &[]);
    let under_way = records.load(&stored::UNDER_WAY).unwrap();
    assert_eq!(under_way.play.card().occasion(), &dated_card(99).occasion().next_game());
}

#[test]
fn a_corrected_game_is_matched_both_as_it_is_and_as_it_was() {
    let records = Records::in_memory();
    let mut sitting = Sitting::reopen(records.append(&stored::CARDS, &full_card()), full_card());
    sitting.play.apply(Move::Enter { line: 1, score: Score::Total(99.try_into().unwrap()) }).unwrap();
    sitting.record(&records);
    let scores = |card: &Card| card.lines().iter().map(|line| line.score.scratch()).collect::<Vec<_>>();
    let matched: Vec<_> = stored::cards_to_match(&records).iter().map(scores).collect();
    assert_eq!(matched, [vec![187], scores(sitting.play.card())]);
}
