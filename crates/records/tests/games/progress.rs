//! What results add up to, and which replays outlive the limit.

use oraksil_minesweeper::{Deal, Level};
use oraksil_records::minesweeper::drills::Drills;
use oraksil_records::minesweeper::progress::{CAUSES, Cause, Causes, Progress};
use oraksil_records::minesweeper::replays::{self, LATEST};
use oraksil_records::minesweeper::{Ending, Origin, Outcome};
use oraksil_records::{Entry, Id, Records};

fn game(ending: Ending, millis: u32) -> Outcome {
    let (setup, origin) = (Level::Beginner.setup(), Origin::Dealt(Deal::Classic));
    Outcome { setup, origin, ending, helped: false, millis, bbbv: 9, solved_bbbv: 9, clicks: 12, used_flags: true }
}

fn numbered(games: impl IntoIterator<Item = Outcome>) -> Vec<Entry<Outcome>> {
    games.into_iter().zip(0..).map(|(value, number)| Entry { id: Id::from(number), created: number, value }).collect()
}

fn beginner(results: &[Entry<Outcome>], causes: &Causes) -> Progress {
    Progress::of(results, causes, Level::Beginner.setup(), Deal::Classic)
}

#[test]
fn only_ranked_games_count_and_abandoning_one_ends_a_streak() {
    let results = numbered([
        game(Ending::Won, 9000),
        Outcome { used_flags: false, ..game(Ending::Won, 8000) },
        Outcome { origin: Origin::Known, ..game(Ending::Lost, 1) },
        game(Ending::Won, 5000),
        game(Ending::Abandoned, 1),
        Outcome { helped: true, ..game(Ending::Won, 1) },
        Outcome { origin: Origin::Dealt(Deal::Opening), ..game(Ending::Won, 1) },
        Outcome { setup: Level::Expert.setup(), ..game(Ending::Won, 1) },
        game(Ending::Won, 7000),
    ]);
    let progress = beginner(&results, &Causes::default());
    assert_eq!((progress.games, progress.wins.len(), progress.streak, progress.best_streak), (5, 4, 1, 3));
    assert_eq!(
        [progress.best_ms(), progress.best_ms_without_flags(), progress.median_ms()],
        [5000, 8000, 7500].map(Some)
    );
    assert_eq!(beginner(&results[..4], &Causes::default()).median_ms(), Some(8000));
    assert_eq!(beginner(&[], &Causes::default()).median_ms(), None);
}

#[test]
fn the_avoidable_share_is_of_the_losses_that_were_judged() {
    let (records, results) = (Records::in_memory(), numbered([game(Ending::Lost, 1); 5]));
    for (result, cause) in results.iter().zip([Cause::Avoidable, Cause::BadLuck, Cause::Unknown, Cause::Avoidable]) {
        records.put(&CAUSES, result.id, &cause);
    }
    let progress = beginner(&results, &Causes::read(&records));
    assert_eq!((progress.avoidable_losses, progress.judged_losses), (2, 3));
    assert_eq!(Causes::read(&records).missing(&results, &[9, 4, 2].map(Id::from)), [Id::from(4)]);
}

#[test]
fn the_limit_spares_best_times_kept_games_and_unknown_ones() {
    let old = [
        game(Ending::Won, 6000),
        game(Ending::Won, 5000),
        game(Ending::Won, 5000),
        Outcome { used_flags: false, ..game(Ending::Won, 9000) },
        Outcome { origin: Origin::Dealt(Deal::NoGuess), ..game(Ending::Won, 9000) },
        Outcome { origin: Origin::Known, ..game(Ending::Won, 1) },
        game(Ending::Lost, 1),
        game(Ending::Lost, 1),
    ];
    let results = numbered(old.into_iter().chain([game(Ending::Lost, 1); LATEST]));
    let stored: Vec<Id> = results.iter().map(|result| result.id).chain([Id::from(u64::MAX)]).collect();
    let kept = [Entry { id: Id::from(6), created: 0, value: () }];
    assert_eq!(replays::surplus(&stored, &results, &kept), [7, 5, 2, 0].map(Id::from));
    assert_eq!(replays::surplus(&stored[..LATEST], &results, &kept), []);
}

#[test]
fn stored_forms_are_those_of_version_one() {
    let causes = [[0], [1], [2], [3]].map(|bytes| postcard::from_bytes::<Cause>(&bytes).unwrap());
    assert_eq!(causes, [Cause::Unknown, Cause::BadLuck, Cause::Avoidable, Cause::PoorGuess]);
    let name = "minesweeper-replay.1.00000000000000ff";
    assert_eq!((replays::shelf_name(Id::from(255)).as_str(), replays::game_named(name)), (name, Some(Id::from(255))));
}

#[test]
fn the_drill_offers_avoidable_losses_as_they_fall_due() {
    let games @ [fresh, practised, _unlucky] = [1, 2, 3].map(Id::from);
    let causes = games.into_iter().zip([Cause::Avoidable, Cause::Avoidable, Cause::BadLuck]);
    let causes = Causes::new(causes.map(|(id, value)| Entry { id, created: 0, value }).collect());
    let progress =
        [oraksil_learn::Activity::Drill { game: practised.into(), day: 5, right: false }].into_iter().collect();
    let drills = Drills::new(&games, &causes, &progress, 5);
    assert_eq!((drills.due_count(), drills.next(&[])), (1, Some((0, fresh))));
    assert_eq!(drills.next(&[fresh, practised]), Some((1, practised)));
    assert_eq!(Drills::new(&[], &causes, &progress, 5).next(&[]), None);
}
