//! What to do today, under the games on the front page. It is a plain list, so it is drawn without Leptos's views,
//! which would double its download.

use std::{cell::Cell, time::Duration};

use leptos::prelude::{document, set_interval, window};
use oraksil_records::minesweeper::progress::{CAUSES, Causes};
use oraksil_records::today::{Daily, DailyState, PastGames, Task, tasks};
use oraksil_text::today as text;
use oraksil_web::{
    baseball::loading,
    lang,
    minesweeper::replays,
    records,
    shell::{clock, resume, route::Route, screen, storage::read_in_slices},
};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

const LOOK_AT_THE_DATE_EVERY: Duration = Duration::from_secs(5);

fn main() {
    screen::run_front(refresh);
    // Another tab may have played, and the day may have changed while the app lay in the background.
    on(&window(), "storage", refresh);
    on(&document(), "visibilitychange", refresh);
    let day = Cell::new(clock::today());
    let refresh_on_a_new_day = move || {
        if day.replace(clock::today()) != day.get() {
            refresh();
        }
    };
    set_interval(refresh_on_a_new_day, LOOK_AT_THE_DATE_EVERY);
}

fn on(target: &web_sys::EventTarget, event: &str, action: fn()) {
    let _ = target
        .add_event_listener_with_callback(event, Closure::<dyn Fn()>::new(action).into_js_value().unchecked_ref());
}

fn refresh() {
    if !Route::is_front() || document().hidden() {
        return;
    }
    spawn_local(async {
        let replays = replays::stored().await;
        let causes = Causes::new(read_in_slices(&CAUSES).await);
        let (baseball, minesweeper) = (loading::read_results().await, replays::read_results().await);
        let past = PastGames { baseball, minesweeper, causes, replays };
        let _ = draw(&tasks(&records(), clock::today(), &past));
    });
}

fn draw(tasks: &[Task]) -> Result<(), JsValue> {
    let Some(panel) = document().get_element_by_id("today") else { return Ok(()) };
    let list = document().create_element("ul")?;
    for task in tasks {
        let (title, note) = text::task(lang(), task);
        let link = child(&child(&list, "li", "")?, "a", "")?;
        link.set_attribute("href", &address(task))?;
        link.set_class_name(&format!("{} {}", game(task), state(task)));
        child(&link, "strong", &title)?;
        child(&link, "span", &note)?;
    }
    // A list that is replaced by its equal would lose the focus, and a tap that has begun.
    if panel.last_element_child().is_some_and(|shown| shown.is_equal_node(Some(&list))) {
        return Ok(());
    }
    // A screen then opens with its latest game under way, which is the one offered here.
    on(&list, "click", resume::forget_shown);
    panel.set_text_content(None);
    child(&panel, "h2", text::today(lang()))?;
    panel.append_with_node_1(&list)
}

fn child(parent: &Element, tag: &str, words: &str) -> Result<Element, JsValue> {
    let element = document().create_element(tag)?;
    element.set_text_content(Some(words));
    parent.append_with_node_1(&element)?;
    Ok(element)
}

fn address(task: &Task) -> String {
    match task {
        Task::AnswerDuel(id, _) => format!("#/baseball/match/{id}"),
        Task::ResumeMinesweeper { .. } => "#/minesweeper".into(),
        Task::ResumeBaseball { challenge: Some(challenge), .. } => format!("#/baseball/challenge/{challenge}"),
        Task::ResumeBaseball { challenge: None, .. } => "#/baseball".into(),
        Task::ResumeDuel => "#/baseball/duel".into(),
        Task::ResumeBowling(_) => "#/bowling".into(),
        Task::MinesweeperDaily(level, _) => format!("#/minesweeper?daily={}", level.name()),
        Task::BaseballDaily(_) => "#/baseball/daily".into(),
        Task::Drill(_) => "#/learn/minesweeper/drill".into(),
        Task::MinesweeperLesson(lesson) => format!("#/learn/minesweeper/lesson/{}", lesson.name()),
        Task::BaseballLesson(topic) => format!("#/learn/baseball/lesson/{}", topic.name()),
    }
}

/// The class that gives a task its game's colour.
fn game(task: &Task) -> &'static str {
    match task {
        Task::ResumeMinesweeper { .. } | Task::MinesweeperDaily(..) | Task::Drill(_) | Task::MinesweeperLesson(_) => {
            "of-minesweeper"
        }
        Task::ResumeBowling(_) => "of-bowling",
        _ => "of-baseball",
    }
}

/// The class that gives a task its sign.
fn state(task: &Task) -> &'static str {
    match task {
        Task::MinesweeperDaily(_, Daily { state, .. }) | Task::BaseballDaily(Daily { state, .. }) => {
            if *state == DailyState::Solved { "solved" } else { "daily" }
        }
        Task::Drill(_) | Task::MinesweeperLesson(_) | Task::BaseballLesson(_) => "lesson",
        _ => "waiting",
    }
}
