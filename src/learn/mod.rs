//! The Learn screen: each game's lessons, its endless puzzles and its rush.

#[path = "../baseball/learn/mod.rs"]
mod baseball;
mod bookmark;
mod course;
mod frame;
mod lesson;
#[path = "../minesweeper/learn/mod.rs"]
mod minesweeper;
mod overview;
mod progress;
mod puzzles;
mod rush;

use leptos::prelude::*;
use oraksil_web::{
    shell::route::{Route, use_route},
    widgets::BadLink,
};

use course::Course;

/// `#/learn` shows the first.
const COURSES: &[&dyn Course] = &[&minesweeper::Minesweeper, &baseball::Baseball];

pub fn screen() -> AnyView {
    let route = use_route();
    let route = Memo::new(move |_| route.get());
    let page = move || {
        let route = route.get();
        untrack(|| page(&route)).unwrap_or_else(|| view! { <BadLink /> }.into_any())
    };
    view! { <div class="page learn">{frame::fresh(page)}</div> }.into_any()
}

/// The page at `#/learn/GAME/PART`, if there is one.
fn page(route: &Route) -> Option<AnyView> {
    let course = *COURSES.iter().find(|course| [course.name(), ""].contains(&route.part(0)))?;
    course.warm_up();
    progress::watch_for_changes(course);
    if !route.part(1).is_empty() {
        // The link to a late lesson is far down the overview.
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
    match route.part(1) {
        "" => Some(overview::page(course)),
        "lesson" => lesson::page(course, route.part(2)),
        "puzzles" => puzzles::page(course, route.get("theme"), route.get("puzzle")),
        "rush" => Some(rush::page(course)),
        _ => course.own_page(route),
    }
}
