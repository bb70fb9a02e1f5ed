//! What the front page offers today, worked out from the records of every game.

use oraksil_baseball::by_link::{LinkMatch, Step};
use oraksil_baseball::learn::Topic;
use oraksil_baseball::{Challenge, Day, Game, Status};
use oraksil_minesweeper::learn::Lesson;
use oraksil_minesweeper::{Level, Setup};

use crate::baseball::matches::MATCHES;
use crate::minesweeper::drills::Drills;
use crate::minesweeper::progress::Causes;
use crate::minesweeper::{Ending, Origin, Outcome, daily_streak};
use crate::streak::days_in_a_row;
use crate::{Entry, Games, Id, Record, Records, Saved, baseball, bowling, learn, minesweeper};

/// More than this would push the daily puzzles off a phone's screen.
const MOST_DUELS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// A duel by link in which it is this player's turn.
    AnswerDuel(Id, LinkMatch),
    ResumeMinesweeper {
        setup: Setup,
        cells_left: usize,
    },
    /// With the challenge, if the secret came in a link.
    ResumeBaseball {
        innings: usize,
        challenge: Option<Challenge>,
    },
    ResumeDuel,
    /// Each line's name and score so far.
    ResumeBowling(Vec<(String, u16)>),
    /// At the level that was last played.
    MinesweeperDaily(Level, Daily),
    BaseballDaily(Daily),
    /// How many lost games are due to be practised.
    Drill(usize),
    MinesweeperLesson(Lesson),
    BaseballLesson(Topic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub state: DailyState,
    pub streak: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    Open,
    Begun,
    Solved,
    /// Lost, in a game that allows only one try.
    Missed,
}

/// The caller reads these, since they may be too many to read in one go.
pub struct PastGames {
    pub baseball: Vec<Entry<Game>>,
    pub minesweeper: Vec<Entry<Outcome>>,
    pub causes: Causes,
    /// The Minesweeper games whose replay is stored.
    pub replays: Vec<Id>,
}

/// What waits for the player comes first.
pub fn tasks(records: &Records, today: i32, past: &PastGames) -> Vec<Task> {
    let mut tasks = duels(records);
    let rounds: Vec<Game> = under_way(records, &baseball::GAMES).map(|round| round.into_value().game).collect();
    tasks.extend(games_to_resume(records, &rounds, today).into_iter().flatten());
    tasks.extend([minesweeper_daily(&past.minesweeper, today), baseball_daily(&past.baseball, &rounds, today)]);
    tasks.extend(learning(records, today, past).into_iter().flatten());
    tasks
}

fn duels(records: &Records) -> Vec<Task> {
    let matches = records.saved(&MATCHES).into_iter();
    let waiting = matches.filter(|kept| matches!(kept.played.step(), Step::Join | Step::Solve | Step::ChooseSecret));
    waiting.take(MOST_DUELS).map(|kept| Task::AnswerDuel(kept.id(), kept.into_value().played)).collect()
}

/// From the one last played.
fn under_way<T: Record>(records: &Records, games: &Games<T>) -> impl Iterator<Item = Saved<T>> + use<T> {
    records.saved(games).into_iter().filter(Saved::is_under_way)
}

/// The latest of each kind. Its screen lists any others.
fn games_to_resume(records: &Records, rounds: &[Game], today: i32) -> [Option<Task>; 4] {
    let minesweeper = under_way(records, &minesweeper::GAMES).next().map(|attempt| Task::ResumeMinesweeper {
        setup: attempt.game.setup(),
        cells_left: attempt.game.safe_cells_left(),
    });
    let baseball = rounds.iter().find(|game| day_of(game).is_none()).map(|game| {
        let is_challenge = game.origin() == oraksil_baseball::Origin::Chosen;
        Task::ResumeBaseball { innings: game.tries(), challenge: is_challenge.then(|| game.into()) }
    });
    let bowling = bowling::matches(records, today).into_iter().find(Saved::is_under_way).map(|play| {
        let roster = bowling::roster(records);
        Task::ResumeBowling(play.card().lines().iter().map(|line| (line.title(&roster), line.total())).collect())
    });
    [minesweeper, baseball, under_way(records, &baseball::DUELS).next().map(|_| Task::ResumeDuel), bowling]
}

fn minesweeper_daily(results: &[Entry<Outcome>], today: i32) -> Task {
    let dailies =
        || results.iter().rev().map(|entry| entry.value).filter(|it| matches!(it.origin, Origin::Daily { .. }));
    let level = dailies().find_map(|outcome| outcome.setup.level()).unwrap_or(Level::Beginner);
    let solves_todays = |outcome: Outcome| {
        (outcome.origin, outcome.setup, outcome.ending) == (Origin::Daily { day: today }, level.setup(), Ending::Won)
    };
    let state = if dailies().any(solves_todays) { DailyState::Solved } else { DailyState::Open };
    Task::MinesweeperDaily(level, Daily { state, streak: daily_streak(results, level, today) })
}

fn day_of(game: &Game) -> Option<i32> {
    if let oraksil_baseball::Origin::Daily(Day(day)) = game.origin() { Some(day.into()) } else { None }
}

fn baseball_daily(results: &[Entry<Game>], rounds: &[Game], today: i32) -> Task {
    let games = || results.iter().map(|entry| &entry.value);
    let solved: Vec<i32> = games().filter(|game| game.status() == Status::Won).filter_map(day_of).collect();
    let streak = days_in_a_row(&solved, today);
    let (state, streak) = if solved.contains(&today) {
        (DailyState::Solved, streak)
    } else if games().any(|game| day_of(game) == Some(today)) {
        (DailyState::Missed, 0)
    } else if rounds.iter().any(|game| day_of(game).is_some()) {
        (DailyState::Begun, streak)
    } else {
        (DailyState::Open, streak)
    };
    Task::BaseballDaily(Daily { state, streak })
}

fn learning(records: &Records, today: i32, past: &PastGames) -> [Option<Task>; 3] {
    let [mines, digits] = [learn::MINESWEEPER, learn::BASEBALL].map(|log| learn::progress(records, &log));
    let due = Drills::new(&past.replays, &past.causes, &mines, today).due_count();
    [
        (due > 0).then_some(Task::Drill(due)),
        Lesson::all().find(|lesson| !mines.has_finished(lesson.name())).map(Task::MinesweeperLesson),
        Topic::ALL.into_iter().find(|topic| !digits.has_finished(topic.name())).map(Task::BaseballLesson),
    ]
}
