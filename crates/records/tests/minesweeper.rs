use oraksil_minesweeper::{Action, Deal, Game, Layout, Level, Rules, Setup, Size, Status, Tile};
use oraksil_records::minesweeper::{Ending, Origin, Outcome, RESULTS, Sitting, best_time, daily_streak};
use oraksil_records::{Records, encode};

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
    assert_eq!(postcard::from_bytes(&bytes), Ok(expert_win(49_250)));
    let daily: Outcome = postcard::from_bytes(&[9, 9, 10, 1, 6, 2, 1, 5, 7, 3, 4, 0]).unwrap();
    assert_eq!((daily.origin, daily.ending, daily.helped), (Origin::Daily { day: 3 }, Ending::Abandoned, true));
}

#[test]
fn a_version_1_sitting_decodes() {
    let game = [&[4, 1, 1][..], &[1, 4, 1, 1, 0b0100], &[0, 1], &[2, 9, 16, 16, 0xca, 0x0c, 64, 0]].concat();
    let sitting: Sitting = postcard::from_bytes(&[&game[..], &[2, 1, 50, 1, 0, 0]].concat()).unwrap();
    let tiles: Vec<_> = (0..4).map(|cell| sitting.game.tile(cell)).collect();
    assert_eq!(tiles, [Tile::Open(0), Tile::Open(1), Tile::Flag, Tile::Closed]);
    assert_eq!((sitting.game.status(), sitting.game.time_ms()), (Status::Playing, 100));
    assert_eq!((sitting.origin, sitting.helped, sitting.idle_ms, sitting.start()), (Origin::Known, true, 50, Some(0)));
}

#[test]
fn fifty_thousand_results_take_about_half_of_local_storage() {
    // The line that the log writes has an id and a date before the result.
    let line = encode(&([0u8; 8], 1_800_000_000_000u64, 0u8, false, expert_win(200_000)));
    assert!((line.len() + 1) * 50_000 < 2_700_000);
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

#[test]
fn a_game_is_recorded_once_and_only_if_begun() {
    let records = Records::in_memory();
    let layout = Layout::new(Size::new(4, 1).unwrap(), [2]).unwrap();
    let setup = Setup::of(&layout);
    let mut sitting = Sitting::new(Game::on(layout, Rules::default()), Origin::Known);
    assert_eq!(sitting.record(&records), None);

    sitting.game.act(Action::Open, 0, 0).unwrap();
    let (id, outcome) = sitting.record(&records).unwrap();
    assert_eq!((outcome.setup, outcome.ending, outcome.bbbv, outcome.solved_bbbv), (setup, Ending::Abandoned, 2, 1));
    assert_eq!((sitting.record(&records), sitting.recorded()), (None, Some(id)));
    assert_eq!(records.read(&RESULTS).len(), 1);
}
