//! A lesson: its idea, and then its exercises one by one.

use leptos::prelude::*;
use oraksil_learn::Activity;
use oraksil_text::learn as text;
use oraksil_web::lang;

use crate::learn::course::{Course, Lesson};
use crate::learn::frame::{Frame, heading};
use crate::learn::{bookmark, progress};

/// The name of the bookmark that holds the number of the exercise.
const STEP: &str = "exercise";

pub fn page(course: &'static dyn Course, name: &str) -> Option<AnyView> {
    let lang = lang();
    let lessons = course.lessons();
    let index = lessons.iter().position(|lesson| lesson.name == name)?;
    let Lesson { name, title, idea, exercises, .. } = lessons[index];

    let frame = Frame::new(|_, _| {});
    let left_at = bookmark::read(STEP).and_then(|step| step.parse().ok()).filter(|&step| step < exercises);
    let step = RwSignal::new(left_at.unwrap_or(0));
    frame.load(course.lesson_exercise(index, step.get_untracked()));
    let go_on = Callback::new(move |()| {
        *step.write() += usize::from(!frame.has_failed());
        bookmark::write(STEP, &step.get().to_string());
        frame.load(course.lesson_exercise(index, step.get()));
    });
    let is_done =
        Memo::new(move |_| step.get() + 1 == exercises && frame.outcome().is_finished() && !frame.is_loading());
    Effect::new(move || {
        if is_done.get() {
            progress::record(course, Activity::Lesson(name.into()));
        }
    });

    let way_on = move || {
        if is_done.get() {
            return ending(course, &lessons[index], lessons.get(index + 1));
        }
        let words = Signal::derive(move || if frame.has_failed() { text::retry } else { text::next }(lang));
        let enabled = Signal::derive(move || frame.outcome().is_finished() || frame.has_failed());
        frame.next_button(words, enabled, go_on)
    };
    let count =
        view! { <span class="muted" data-testid="step">{move || text::step(lang, step.get() + 1, exercises)}</span> };
    let page = view! {
        {heading(course, title, count.into_any())}
        <p class="idea">{idea}</p>
        {frame.view()}
        <footer class="way-on">{way_on}</footer>
    };
    Some(page.into_any())
}

/// The ways on from a finished lesson. The first stands out, and takes the focus.
fn ending(course: &'static dyn Course, lesson: &Lesson, next: Option<&Lesson>) -> AnyView {
    let lang = lang();
    let next = next.map(|next| (text::next_lesson(lang, next.title), course.lesson_link(next.name)));
    let puzzles = lesson.has_puzzles.then(|| (text::practise(lang).to_owned(), course.theme_link(lesson.name)));
    let link = |(index, (words, address)): (usize, (String, String))| {
        let link = NodeRef::<leptos::html::A>::new();
        if index == 0 {
            link.on_load(|link| drop(link.focus()));
        }
        view! { <a class="button" class:primary={index == 0} href=address node_ref=link>{words}</a> }
    };
    view! {
        <strong class="grow" role="status">{text::lesson_done(lang)}</strong>
        {[lesson.game.clone(), next, puzzles].into_iter().flatten().enumerate().map(link).collect_view()}
    }
    .into_any()
}
