//! The front page's list of what to do today.

use oraksil_records::today::{Daily, DailyState, Task};

use crate::{Lang, Say, baseball, common, learn, minesweeper, plural};

messages! {
    today { "오늘", "Today" }
    resume_minesweeper { "지뢰찾기 이어 하기", "Resume Minesweeper" }
    resume_baseball { "숫자야구 이어 하기", "Resume number baseball" }
    resume_bowling { "볼링 이어 하기", "Resume bowling" }
    resume_duel { "대결 이어 하기", "Resume the duel" }
    after_inning(innings: usize) { "{innings}회까지 진행", "{innings} inning{s} played", s = plural(innings) }
    minesweeper_daily { "오늘의 지뢰찾기", "Daily Minesweeper" }
    baseball_daily { "오늘의 숫자야구", "Daily baseball" }
    open { "아직 풀지 않음", "Not solved yet" }
    begun { "푸는 중", "Under way" }
    solved { "완료", "Solved" }
    missed { "내일 다시 도전하세요", "Try again tomorrow" }
    minesweeper_lesson { "지뢰찾기 레슨", "Minesweeper lesson" }
    baseball_lesson { "숫자야구 레슨", "Baseball lesson" }
}

/// A task's title, and the line under it.
pub fn task(lang: Lang, task: &Task) -> (String, String) {
    match task {
        Task::AnswerDuel(_, played) => (baseball::by_link::versus(lang, played), played.step().say(lang)),
        Task::ResumeMinesweeper { setup, cells_left } => {
            let facts = [minesweeper::setup_name(lang, *setup), minesweeper::play::cells_to_go(lang, *cells_left)];
            (resume_minesweeper(lang).into(), facts.join(" · "))
        }
        Task::ResumeBaseball { innings, .. } => (resume_baseball(lang).into(), after_inning(lang, *innings)),
        Task::ResumeDuel => (resume_duel(lang).into(), common::baseball(lang).into()),
        Task::ResumeBowling(lines) => {
            let lines: Vec<String> = lines.iter().map(|(name, score)| format!("{name} {score}")).collect();
            (resume_bowling(lang).into(), lines.join(" · "))
        }
        Task::MinesweeperDaily(level, daily) => {
            (minesweeper_daily(lang).into(), format!("{} · {}", minesweeper::level_name(lang, *level), daily.say(lang)))
        }
        Task::BaseballDaily(daily) => (baseball_daily(lang).into(), daily.say(lang)),
        Task::Drill(due) => (learn::drill(lang).into(), learn::due(lang, *due)),
        Task::MinesweeperLesson(lesson) => {
            (minesweeper_lesson(lang).into(), minesweeper::learn::lesson_title(lang, *lesson).into())
        }
        Task::BaseballLesson(topic) => (baseball_lesson(lang).into(), baseball::learn::lesson(lang, *topic).0.into()),
    }
}

impl Say for Daily {
    fn say(&self, lang: Lang) -> String {
        let state = match self.state {
            DailyState::Open => open(lang),
            DailyState::Begun => begun(lang),
            DailyState::Solved => solved(lang),
            DailyState::Missed => missed(lang),
        };
        match self.streak {
            0 => state.into(),
            days => format!("{state} · {}", minesweeper::play::streak(lang, days)),
        }
    }
}
