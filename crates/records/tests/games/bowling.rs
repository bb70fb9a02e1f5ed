use oraksil_bowling::{
    Allowance, Bowler, By, Card, Details, Event, Game, Label, League, Line, Match, Move, Occasion, Roster, Score,
    Scoring, Throw, When,
};
use oraksil_records::bowling::{self as stored, Baseline, GAMES};
use oraksil_records::{IMPORTS, MemoryHost, Record, Records, Saved, Store, StoreError, decode};

use crate::support::{copy, merge};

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
    let mut play = Match::new(blank_card());
    play.roll(Throw::Strike).unwrap();
    play.apply(Move::Enter { line: 0, score: Score::Total(99.try_into().unwrap()) }).unwrap();

    let card = "AajFAgGQHAEJ7ZmU7JqU7J28AgMEQ2l0eQVob3VzZQIDAIjxl3RQSlMDUmVkJAUxNSBsYgACBwoYAgsH\
                4AQMAVJFRAGI8Zd0UEpTAAAAAbsBAVJFRAGI8Zd0UEpTAAAAAowBj3NPDQ";
    assert_eq!(decode(card), Some(full_card()));
    assert_eq!(decode("iPGXdFBKUwnrsJXsp4DshLHXV_zK"), Some(bowler()));
    assert_eq!(League::upgrade(1, b"\x02\x04Open\x00\xdc\x01\x5a\x01\x88\xf1\x97\x74\x01\xb4\x01\x00"), Some(league));

    let host = MemoryHost::default();
    host.lasting
        .set("oraksil.slot.bowling.v1", "AAAAAAAAAAcBAAABAQAAAAEAiPGXdFBKUwAAAAAAAAIAAAAAAQEAAWMIQQvX")
        .unwrap();
    let saved = Records::new(host).saved(&GAMES).remove(0);
    assert_eq!((saved.id(), saved.into_value()), (7.into(), play));
}

fn change(records: &Records, play: &mut Saved<Match>, change: impl FnOnce(&mut Saved<Match>)) {
    let mut baseline = Baseline::of(records, play);
    change(play);
    stored::save(records, play, &mut baseline);
}

fn strike(records: &Records, play: &mut Saved<Match>, balls: usize) {
    (0..balls).for_each(|_| change(records, play, |play| play.roll(Throw::Strike).unwrap()));
}

fn bowled(records: &Records, card: Card, strikes: usize) -> Saved<Match> {
    let mut play = records.begin(Match::new(card));
    strike(records, &mut play, strikes);
    play
}

/// Enters a ball in a frame, counted from 1, as a tap on that frame does.
fn correct(records: &Records, play: &mut Saved<Match>, frame: usize, count: u8) {
    let turn = play.pick(0, frame - 1).unwrap();
    change(records, play, |play| play.apply(Move::Throw(turn, Throw::Count(count))).unwrap());
}

fn marks(records: &Records) -> Vec<String> {
    stored::cards(records).iter().map(|card| card.lines()[0].score.game().unwrap().marks()).collect()
}

fn perfect_but(frames: &[(usize, &str)]) -> Vec<String> {
    let mut marks = ["X", "X", "X", "X", "X", "X", "X", "X", "X", "XXX"];
    frames.iter().for_each(|&(frame, own)| marks[frame - 1] = own);
    vec![Game::from_marks(Scoring::Traditional, &marks.join(" ")).unwrap().marks()]
}

#[test]
fn a_match_is_one_record_from_its_last_ball_on() {
    let records = Records::in_memory();
    let mut play = bowled(&records, blank_card(), 11);
    assert_eq!(stored::cards(&records), []);
    strike(&records, &mut play, 1);
    change(&records, &mut play, |play| play.undo());
    records.tidy(&GAMES);
    assert_eq!((marks(&records), records.saved(&GAMES)[0].is_under_way()), (perfect_but(&[]), true));
    correct(&records, &mut play, 10, 9);
    assert_eq!(marks(&records), perfect_but(&[(10, "XX9")]));
}

#[test]
fn a_half_made_correction_is_kept_and_counts_once_it_is_whole() {
    let records = Records::in_memory();
    let perfect = bowled(&records, blank_card(), 12);
    stored::leave(&records, &perfect);

    let mut play = stored::reopen(&records, perfect.id()).unwrap();
    correct(&records, &mut play, 10, 5);
    let centre = Occasion { place: label("City"), ..play.card().occasion().clone() };
    change(&records, &mut play, |play| stored::amend(&records, play, centre, &[]));
    assert_eq!((marks(&records), &stored::cards(&records)[0].occasion().place), (perfect_but(&[]), &label("City")));

    records.tidy(&GAMES);
    correct(&records, &mut stored::reopen(&records, perfect.id()).unwrap(), 10, 4);
    assert_eq!(marks(&records), perfect_but(&[(10, "54")]));
}

#[test]
fn corrections_to_different_frames_both_stand() {
    for strikes_before_parting in [8, 12] {
        let (here, there) = (Records::in_memory(), Records::in_memory());
        let mut play = bowled(&here, blank_card(), strikes_before_parting);
        copy(&here, &there);
        let mut other = there.saved(&GAMES).remove(0);
        [7, 2].into_iter().for_each(|count| correct(&here, &mut play, 1, count));
        [6, 3].into_iter().for_each(|count| correct(&there, &mut other, 5, count));
        strike(&there, &mut other, 12 - strikes_before_parting);
        merge(&here, &there);
        assert_eq!([marks(&here), marks(&there)], [(); 2].map(|()| perfect_but(&[(1, "72"), (5, "63")])));
    }
}

#[test]
fn saving_a_ball_does_not_read_the_corrections() {
    let host = MemoryHost::default();
    let records = Records::new(host.clone());
    let mut earlier = bowled(&records, blank_card(), 12);
    [7, 2].into_iter().for_each(|count| correct(&records, &mut earlier, 1, count));
    let mut play = records.begin(Match::new(blank_card()));
    let mut baseline = Baseline::of(&records, &play);

    // Whoever reads a damaged line reports it.
    let key = host.lasting.keys().into_iter().find(|key| stored::CORRECTIONS.is_at(key)).unwrap();
    host.lasting.set(&key, "damaged").unwrap();
    while play.roll(Throw::Count(4)).is_ok() {
        stored::save(&records, &mut play, &mut baseline);
    }
    assert!(host.reported.borrow().is_empty());
    assert_eq!(stored::cards(&records).len(), 2);
    assert!(!host.reported.borrow().is_empty());
}

#[test]
fn a_corrected_frame_that_is_undone_and_bowled_again_is_recorded_as_last_bowled() {
    let records = Records::in_memory();
    let mut play = bowled(&records, blank_card(), 1);
    let mut baseline = Baseline::of(&records, &play);
    let mut make = |change: &dyn Fn(&mut Match)| {
        change(&mut play);
        stored::save(&records, &mut play, &mut baseline);
    };
    (0..2).for_each(|_| make(&|play| play.roll(Throw::Count(4)).unwrap()));
    make(&|play| play.apply(Move::Throw(play.pick(0, 1).unwrap(), Throw::Count(3))).unwrap());
    (0..3).for_each(|_| make(&Match::undo));
    (0..11).for_each(|_| make(&|play| play.roll(Throw::Strike).unwrap()));
    assert_eq!(marks(&records), perfect_but(&[]));
}

#[test]
fn leaving_records_a_match_only_if_it_was_begun() {
    let records = Records::in_memory();
    stored::leave(&records, &records.begin(Match::new(blank_card())));
    assert_eq!(stored::cards(&records), []);
    stored::leave(&records, &records.begin(Match::new(full_card())));
    assert_eq!(stored::cards(&records), [full_card()]);
}

#[test]
fn one_bowler_entered_on_two_devices_merges_into_one() {
    let devices = [Records::in_memory(), Records::in_memory()];
    for records in &devices {
        let (roster, new_cards) = (Roster::from_iter([bowler()]), vec![full_card()]);
        let import = oraksil_bowling::sheet::Import { roster, new_cards, new_games: 1, ..Default::default() };
        stored::Snapshot::of(records).import(records, "club.csv", &import).unwrap();
    }
    copy(&devices[1], &devices[0]);
    assert_eq!(stored::roster(&devices[0]).bowlers(), [bowler()]);
    assert_eq!(stored::cards(&devices[0]).len(), 2);
}

#[test]
fn a_finished_game_beats_its_abandoned_beginning() {
    let (here, there) = (Records::in_memory(), Records::in_memory());
    let play = bowled(&here, blank_card(), 3);
    let midway = here.backup();
    copy(&here, &there);
    strike(&there, &mut there.saved(&GAMES).remove(0), 9);
    stored::leave(&here, &play);
    merge(&here, &there);

    for device in [here, there] {
        assert_eq!(device.restore(&midway).unwrap().added, 0);
        assert_eq!(marks(&device), perfect_but(&[]));
        assert!(!device.saved(&GAMES).iter().any(Saved::is_under_way));
    }
}

#[test]
fn a_restore_says_that_a_deleted_game_stays_deleted() {
    let records = Records::in_memory();
    let play = bowled(&records, blank_card(), 12);
    let backup = records.backup();
    stored::delete_card(&records, play.id());

    let restored = records.restore(&backup).unwrap();
    assert_eq!((restored.added, restored.still_deleted), (0, [play.id()].into()));
    assert_eq!((records.saved(&GAMES).len(), stored::cards(&records)), (0, vec![]));
    assert!(records.restore(&records.backup()).unwrap().still_deleted.is_empty());
}

#[test]
fn an_import_is_undone_whole_and_refused_if_it_will_not_fit() {
    let host = MemoryHost::default();
    let records = Records::new(host.clone());
    let own = bowled(&records, blank_card(), 12);
    let mut roster = Roster::from_iter([bowler()]);
    roster.enrol(None, &label("Mike"));
    let import = || {
        let mut batch = records.batch();
        stored::put_roster(&mut batch, &roster);
        (0..300).for_each(|_| batch.append(&stored::CARDS, &full_card()));
        stored::change_card(&mut batch, own.id(), own.card(), &full_card());
        batch.write_as_import("club.csv")
    };

    let before = host.lasting.values.borrow().clone();
    host.lasting.quota.set(Some(30_000));
    assert_eq!(import(), Err(StoreError::Full));
    assert_eq!((&*host.lasting.values.borrow(), records.has_unsaved()), (&before, false));

    host.lasting.quota.set(None);
    import().unwrap();
    assert_eq!(stored::cards(&records), vec![full_card(); 301]);
    stored::undo_import(&records, &records.read(&IMPORTS)[0]);
    assert_eq!((marks(&records), records.read(&IMPORTS)), (perfect_but(&[]), vec![]));
    assert_eq!(stored::roster(&records).bowlers(), [bowler()], "one who has a game of their own stays");
    assert!(host.lasting.used() < 8_000);
}

fn dated_card(day: i32) -> Card {
    let mut card = blank_card();
    card.amend(Occasion::on(When::new(day, None).ok()), &[]);
    card
}

#[test]
fn a_series_moves_whole_to_another_day_and_follows_the_one_there() {
    let records = Records::in_memory();
    let first = dated_card(100);
    let cards = [dated_card(99), first.clone(), first.next_game()];
    let [.., mut last] = cards.map(|card| bowled(&records, card, 12));

    let league = Event::League(label("Tuesday"));
    let entered = Occasion { event: league.clone(), lane: label("dry"), ..dated_card(99).occasion().clone() };
    let details = [Details { handicap: 20.try_into().unwrap(), ..Details::default() }];
    change(&records, &mut last, |play| stored::amend(&records, play, entered, &details));
    change(&records, &mut last, |play| play.undo());
    strike(&records, &mut last, 1);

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
    let mut first = bowled(&records, dated_card(100), 12);
    bowled(&records, first.card().next_game(), 3);

    stored::amend(&records, &mut first, dated_card(99).occasion().clone(), &[]);
    assert_eq!(stored::matches(&records, 100)[0].card().occasion(), &dated_card(99).occasion().next_game());
}
