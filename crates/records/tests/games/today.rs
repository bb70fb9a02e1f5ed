use oraksil_baseball::learn::Topic;
use oraksil_baseball::{Day, Game};
use oraksil_learn::Activity;
use oraksil_minesweeper::learn::Lesson;
use oraksil_minesweeper::{Deal, Level};
use oraksil_records::minesweeper::progress::{CAUSES, Cause, Causes};
use oraksil_records::minesweeper::{Ending, Origin, Outcome, RESULTS};
use oraksil_records::today::{Daily, DailyState, PastGames, Task, tasks};
use oraksil_records::{Id, Records, baseball, learn};

const TODAY: u16 = 20_820;

fn offered(records: &Records) -> Vec<Task> {
    tasks(records, TODAY.into(), &past_games(records, &[]))
}

fn daily(state: DailyState, streak: usize) -> Daily {
    Daily { state, streak }
}

fn outcome(level: Level, origin: Origin, ending: Ending) -> Outcome {
    let setup = level.setup();
    Outcome { setup, origin, ending, helped: false, millis: 9000, bbbv: 9, solved_bbbv: 9, clicks: 9, used_flags: true }
}

fn play_baseball(records: &Records, day: u16, play: impl FnOnce(&mut Game)) {
    let mut round = baseball::daily(records, Day(day));
    play(&mut round.game);
    baseball::save(records, &mut round);
}

fn miss(game: &mut Game) {
    let codes = ["1234", "5678"].map(|typed| game.rules().parse(typed).unwrap());
    game.guess(codes.into_iter().find(|&code| code != game.secret()).unwrap()).unwrap();
}

#[test]
fn a_newcomer_is_offered_both_puzzles_and_both_first_lessons() {
    let expected = [
        Task::MinesweeperDaily(Level::Beginner, daily(DailyState::Open, 0)),
        Task::BaseballDaily(daily(DailyState::Open, 0)),
        Task::MinesweeperLesson(Lesson::all().next().unwrap()),
        Task::BaseballLesson(Topic::ALL[0]),
    ];
    assert_eq!(offered(&Records::in_memory()), expected);
}

#[test]
fn the_minesweeper_puzzle_is_of_the_level_last_played() {
    let records = Records::in_memory();
    let solve =
        |level, day: u16| records.append(&RESULTS, &outcome(level, Origin::Daily { day: day.into() }, Ending::Won));
    solve(Level::Beginner, TODAY);
    solve(Level::Expert, TODAY - 2);
    solve(Level::Expert, TODAY - 1);
    assert_eq!(offered(&records)[0], Task::MinesweeperDaily(Level::Expert, daily(DailyState::Open, 2)));
    solve(Level::Expert, TODAY);
    assert_eq!(offered(&records)[0], Task::MinesweeperDaily(Level::Expert, daily(DailyState::Solved, 3)));
}

#[test]
fn a_lost_baseball_puzzle_ends_the_streak_and_one_under_way_does_not() {
    let records = Records::in_memory();
    play_baseball(&records, TODAY - 1, |game| _ = game.guess(game.secret()).unwrap());
    play_baseball(&records, TODAY, miss);
    assert_eq!(offered(&records)[1], Task::BaseballDaily(daily(DailyState::Begun, 1)));
    play_baseball(&records, TODAY, Game::give_up);
    assert_eq!(offered(&records)[1], Task::BaseballDaily(daily(DailyState::Missed, 0)));
}

#[test]
fn a_mistake_is_due_until_it_is_practised_and_finished_courses_are_left_out() {
    let records = Records::in_memory();
    let [avoidable, unlucky] = [Cause::Avoidable, Cause::BadLuck].map(|cause| {
        let game = records.append(&RESULTS, &outcome(Level::Expert, Origin::Dealt(Deal::Classic), Ending::Lost));
        records.add(&CAUSES, game, &cause);
        game
    });
    Lesson::all().for_each(|lesson| _ = records.append(&learn::MINESWEEPER, &Activity::Lesson(lesson.name().into())));
    records.append(&learn::BASEBALL, &Activity::Lesson(Topic::ALL[0].name().into()));
    let after_the_puzzles =
        |day: u16| tasks(&records, day.into(), &past_games(&records, &[avoidable, unlucky])).split_off(2);
    assert_eq!(after_the_puzzles(TODAY), [Task::Drill(1), Task::BaseballLesson(Topic::ALL[1])]);

    records.append(&learn::MINESWEEPER, &Activity::Drill { game: avoidable.into(), day: TODAY.into(), right: true });
    assert_eq!(after_the_puzzles(TODAY), [Task::BaseballLesson(Topic::ALL[1])]);
    assert_eq!(after_the_puzzles(TODAY + 1)[0], Task::Drill(1));
}

fn past_games(records: &Records, replays: &[Id]) -> PastGames {
    let (baseball, minesweeper) = (baseball::results(records), records.read(&RESULTS));
    PastGames { baseball, minesweeper, causes: Causes::read(records), replays: replays.to_vec() }
}
