use oraksil_minesweeper::{Deal, Grade, Level};
use oraksil_records::{
    Records,
    minesweeper::standing::Standing::{self, *},
    minesweeper::{Ending, Origin, Outcome, RESULTS},
};

fn win(origin: Origin, millis: u32) -> Outcome {
    let (setup, ending) = (Level::Beginner.setup(), Ending::Won);
    Outcome { setup, origin, ending, helped: false, millis, bbbv: 9, solved_bbbv: 9, clicks: 12, used_flags: false }
}

#[test]
fn each_win_is_set_beside_the_games_before_it() {
    let classic = Origin::Dealt(Deal::Classic);
    let games = [
        (win(classic, 9000), Some(NewBest { by_ms: None })),
        (win(classic, 9000), Some(Behind { best_ms: 9000 })),
        (Outcome { helped: true, ..win(classic, 1000) }, Some(Unranked)),
        (Outcome { ending: Ending::Lost, ..win(classic, 1000) }, None),
        (win(Origin::Known, 1000), Some(Unranked)),
        (win(classic, 8000), Some(NewBest { by_ms: Some(1000) })),
        (win(Origin::Dealt(Deal::NoGuess), 20_000), Some(NewBest { by_ms: None })),
        (win(Origin::Dealt(Deal::Graded(Grade::Chain)), 30_000), Some(NewBest { by_ms: None })),
        (win(Origin::Daily { day: 7 }, 1000), Some(DailyStreak(1))),
        (win(Origin::Daily { day: 8 }, 1000), Some(DailyStreak(2))),
        (win(Origin::Daily { day: 10 }, 1000), Some(DailyStreak(1))),
    ];
    let records = Records::in_memory();
    for (outcome, expected) in games {
        let game = records.append(&RESULTS, &outcome);
        assert_eq!(Standing::of(game, &records.read(&RESULTS)), expected, "{outcome:?}");
    }
}
