use oraksil_minesweeper::{
    Action, Deal, Event, Game, Grade, Layout, Level, Point, Rules, Setup, Size, Status, Tile, files::Diagram,
};
use oraksil_records::minesweeper::{
    self as stored, Attempt, CellSize, DRAWINGS, Ending, GAMES, Origin, Outcome, PointerKey, RESULTS, best_time,
    daily_streak, form::Form,
};
use oraksil_records::{Entry, Id, MemoryHost, Records, Saved};

use crate::support::{copy, merge, thaw};

fn expert_win(millis: u32) -> Outcome {
    Outcome {
        setup: Level::Expert.setup(),
        origin: Origin::Dealt(Deal::Classic),
        ending: Ending::Won,
        helped: false,
        millis,
        bbbv: 170,
        solved_bbbv: 170,
        clicks: 200,
        used_flags: true,
    }
}

#[test]
fn version_1_results_decode() {
    let bytes = [30, 16, 99, 0, 0, 0, 0, 0xe2, 0x80, 0x03, 0xaa, 1, 0xaa, 1, 0xc8, 1, 1];
    assert_eq!(thaw(&bytes), Some(expert_win(49_250)));
    let daily: Outcome = thaw(&[9, 9, 10, 1, 6, 2, 1, 5, 7, 3, 4, 0]).unwrap();
    assert_eq!((daily.origin, daily.ending, daily.helped), (Origin::Daily { day: 3 }, Ending::Abandoned, true));
}

#[test]
fn a_version_1_attempt_decodes() {
    let game = [&[4, 1, 1][..], &[1, 4, 1, 1, 0b0100], &[0, 1], &[2, 9, 16, 16, 0xca, 0x0c, 64, 0]].concat();
    let attempt: Attempt = thaw(&[&game[..], &[2, 1, 50, 1, 0]].concat()).unwrap();
    let tiles: Vec<_> = (0..4).map(|cell| attempt.game.tile(cell)).collect();
    assert_eq!(tiles, [Tile::Open(0), Tile::Open(1), Tile::Flag, Tile::Closed]);
    assert_eq!((attempt.game.status(), attempt.game.time_ms()), (Status::Playing, 100));
    assert_eq!((attempt.origin, attempt.helped, attempt.idle_ms, attempt.start()), (Origin::Known, true, 50, Some(0)));
}

#[test]
fn fifty_thousand_results_take_about_half_of_local_storage() {
    let host = MemoryHost::default();
    host.clock.set(1_800_000_000_000);
    let records = Records::new(host.clone());
    let mut batch = records.batch();
    (0..5_000).for_each(|_| batch.append(&RESULTS, &expert_win(200_000)));
    batch.write();
    assert!(host.lasting.used() * 10 < 2_800_000, "{}", host.lasting.used());
}

#[test]
fn only_unaided_wins_on_fresh_boards_set_best_times() {
    let records = Records::in_memory();
    for outcome in [
        expert_win(90),
        expert_win(80),
        Outcome { helped: true, ..expert_win(1) },
        Outcome { origin: Origin::Known, ..expert_win(2) },
        Outcome { origin: Origin::Daily { day: 1 }, ..expert_win(3) },
        Outcome { ending: Ending::Lost, ..expert_win(4) },
        Outcome { origin: Origin::Dealt(Deal::NoGuess), ..expert_win(5) },
    ] {
        records.append(&RESULTS, &outcome);
    }
    let results = records.read(&RESULTS);
    let best = |level: Level, deal| best_time(&results, level.setup(), deal).map(|entry| entry.value.millis);
    assert_eq!(best(Level::Expert, Deal::Classic), Some(80));
    assert_eq!(best(Level::Expert, Deal::NoGuess), Some(5));
    assert_eq!(best(Level::Beginner, Deal::Classic), None);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let records = Records::in_memory();
    for (day, ending) in [(1, Ending::Won), (2, Ending::Lost), (3, Ending::Won), (4, Ending::Won), (4, Ending::Won)] {
        records.append(&RESULTS, &Outcome { origin: Origin::Daily { day }, ending, ..expert_win(1) });
    }
    let results = records.read(&RESULTS);
    assert_eq!([4, 5, 6].map(|today| daily_streak(&results, Level::Expert, today)), [2, 2, 0]);
    assert_eq!(daily_streak(&results, Level::Beginner, 4), 0);
}

fn ready(records: &Records) -> Saved<Attempt> {
    let layout = Layout::new(Size::new(4, 1).unwrap(), [2]).unwrap();
    let mut attempt = records.begin(Attempt::new(Game::on(layout, Rules::default()), Origin::Known));
    stored::save(records, &mut attempt);
    attempt
}

fn open(records: &Records, attempt: &mut Saved<Attempt>, cell: usize) -> Option<Outcome> {
    attempt.game.act(Action::Open, cell, 0).unwrap();
    stored::save(records, attempt)
}

#[test]
fn an_abandoned_game_has_the_time_that_its_clock_showed() {
    let records = Records::in_memory();
    let mut attempt = ready(&records);
    open(&records, &mut attempt, 0);
    attempt.idle_ms = 4200;
    assert_eq!(stored::leave(&records, &attempt).map(|outcome| outcome.millis), Some(4200));
}

#[test]
fn practice_from_an_imported_replay_is_saved_but_never_recorded() {
    let records = Records::in_memory();
    for cells in [&[0][..], &[0, 2], &[0, 3]] {
        let mut attempt = ready(&records);
        attempt.origin = Origin::Imported.continued();
        cells.iter().for_each(|&cell| _ = open(&records, &mut attempt, cell));
        assert_eq!(records.find_saved(&GAMES, attempt.id()).map(|saved| saved.origin), Some(Origin::Imported));
        stored::leave(&records, &attempt);
    }
    assert_eq!(endings(&records), []);
}

fn endings(records: &Records) -> Vec<Ending> {
    records.read(&RESULTS).iter().map(|entry| entry.value.ending).collect()
}

#[test]
fn a_game_is_recorded_once_and_only_if_begun() {
    let records = Records::in_memory();
    assert_eq!(stored::leave(&records, &ready(&records)), None);

    let mut attempt = ready(&records);
    assert_eq!(open(&records, &mut attempt, 0), None);
    let outcome = stored::leave(&records, &attempt).unwrap();
    let setup = Setup::of(attempt.game.layout().unwrap());
    assert_eq!((outcome.setup, outcome.ending, outcome.bbbv, outcome.solved_bbbv), (setup, Ending::Abandoned, 2, 1));
    assert_eq!((records.read(&RESULTS)[0].id, records.saved(&GAMES).len()), (attempt.id(), 0));

    // Another tab goes on with it.
    assert_eq!(open(&records, &mut attempt, 3).map(|outcome| outcome.ending), Some(Ending::Won));
    assert_eq!((stored::save(&records, &mut attempt), stored::leave(&records, &attempt)), (None, None));
    assert_eq!(endings(&records), [Ending::Won]);
}

#[test]
fn a_board_that_was_not_begun_becomes_a_game_on_each_device() {
    let (here, there) = (Records::in_memory(), Records::in_memory());
    let mut attempt = ready(&here);
    copy(&here, &there);
    open(&here, &mut attempt, 2);
    open(&there, &mut there.saved(&GAMES).remove(0), 2);
    merge(&here, &there);
    assert_eq!(endings(&here), [Ending::Lost; 2]);
}

#[test]
fn earlier_drawings_stay_within_a_limit() {
    let records = Records::in_memory();
    let expert = Diagram::of(&Game::new(Level::Expert.setup(), Rules::default()));
    (0..60).for_each(|_| _ = stored::add_drawing(&records, expert.clone()));
    assert_eq!(records.saved(&DRAWINGS).len(), 1 + stored::MOST_DRAWN_CELLS.div_ceil(480));
}

#[test]
fn a_first_move_away_from_the_marked_start_opens_that_too() {
    let layout = Layout::new(Size::new(6, 1).unwrap(), [2, 5]).unwrap();
    let played = |cell| {
        let mut attempt = Attempt::on(layout.clone(), Some(0), Origin::Known, Rules::default());
        for action in [Action::LeftDown, Action::LeftUp] {
            attempt.play(Event { time_ms: 0, action, at: Point::centre(layout.size(), cell) }).unwrap();
        }
        (attempt.game.first_opened(), attempt.game.status(), attempt.game.safe_cells_left())
    };
    let (playing, lost) = (Status::Playing, Status::Lost);
    assert_eq!(
        [0, 1, 2, 3].map(played),
        [(Some(0), playing, 2), (Some(0), playing, 2), (Some(0), lost, 2), (Some(0), playing, 1)]
    );
}

#[test]
fn a_game_that_is_taken_back_leaves_no_loss_even_in_a_backup() {
    let records = Records::new(MemoryHost::default());
    let layout = Layout::new(Size::new(4, 1).unwrap(), [2]).unwrap();
    let mut attempt = records.begin(Attempt::on(layout, None, Origin::Known, Rules::default()));
    attempt.game.act(Action::Open, 0, 0).unwrap();
    stored::save(&records, &mut attempt);
    stored::leave(&records, &attempt);
    let backup = Records::new(MemoryHost::default());
    copy(&records, &backup);
    let back = stored::take_back(&records, &attempt);
    merge(&backup, &records);
    assert_eq!((records.read(&RESULTS).len(), &back.game), (0, &attempt.game));
    assert_eq!(records.saved(&GAMES).iter().map(Saved::id).collect::<Vec<_>>(), [back.id()]);
}

#[test]
fn a_graded_deal_is_stored_after_the_others_and_has_its_own_best_time() {
    let bytes = [30, 16, 99, 0, 3, 1, 0, 0, 5, 0xaa, 1, 0xaa, 1, 0xc8, 1, 1];
    let chain = Outcome { origin: Origin::Dealt(Deal::Graded(Grade::Chain)), ..expert_win(5) };
    assert_eq!(thaw(&bytes), Some(chain));
    let ranked = [Deal::NoGuess, Deal::Graded(Grade::Pairs), Deal::Graded(Grade::Chain)];
    assert_eq!(ranked.map(|deal| chain.sets_time(chain.setup, deal)), [false, false, true]);
}

#[test]
fn options_are_read_back_as_they_are_written() {
    for word in ["fit", "8", "16", "37", "80"] {
        assert_eq!(word.parse::<CellSize>().unwrap().to_string(), word);
    }
    for word in ["off", "space", "z", ";"] {
        assert_eq!(word.parse::<PointerKey>().unwrap().to_string(), word);
    }
    assert!("7".parse::<CellSize>().is_err() && "zz".parse::<PointerKey>().is_err());
}

#[test]
fn form_counts_only_ranked_games_like_this_one() {
    let loss = Outcome { ending: Ending::Lost, ..expert_win(1) };
    let others =
        [Outcome { helped: true, ..expert_win(1) }, Outcome { setup: Level::Beginner.setup(), ..expert_win(1) }];
    let games = [90, 80, 70, 60].map(expert_win).into_iter().chain(others).chain([loss, expert_win(70), expert_win(2)]);
    let results: Vec<_> = games.zip(0..).map(|(value, id)| Entry { id: Id::from(id), created: id, value }).collect();
    let form = |id| Form::of(Id::from(id), &results);
    assert_eq!((form(7).place, form(7).wins, form(7).latest.len()), (Some(3), 5, 6));
    assert_eq!((form(7).mean_of_5_ms, form(7).mean_of_12_ms), (Some(74), None));
    assert_eq!((form(6).place, form(6).mean_of_5_ms, form(6).latest.last()), (None, None, Some(&loss)));
    assert_eq!(form(4), Form { is_beginner: true, ..Form::default() });
}

#[test]
fn deleting_results_one_by_one_frees_space_however_little_is_left() {
    for room in [0, 100, 1000] {
        let host = MemoryHost::default();
        host.clock.set(1_800_000_000_000);
        let records = Records::new(host.clone());
        let mut batch = records.batch();
        (0..400).for_each(|_| batch.append(&RESULTS, &expert_win(200_000)));
        batch.write();
        let used = host.lasting.used();
        host.lasting.quota.set(Some(used + room));

        records.read(&RESULTS).iter().take(100).for_each(|result| stored::delete(&records, result.id));
        let freed = used as i64 - host.lasting.used() as i64;
        assert!(freed > 2500 && !records.has_unsaved(), "{freed} characters were freed, with room for {room}");
        assert_eq!(host.another_tab().read(&RESULTS).len(), 300);
    }
}
