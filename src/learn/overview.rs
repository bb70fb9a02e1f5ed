//! A course at a glance: what to do next, the ways to practise, and the lessons.

use leptos::prelude::*;
use oraksil_learn::Progress;
use oraksil_text::learn as text;
use oraksil_web::{
    lang,
    widgets::{Icon, icon},
};

use crate::learn::course::{Course, Lesson};
use crate::learn::progress;

pub fn page(course: &'static dyn Course) -> AnyView {
    let lang = lang();
    let (progress, lessons) = (progress::read(course), course.lessons());
    let done = lessons.iter().filter(|lesson| progress.has_finished(lesson.name)).count();
    let next = lessons.iter().find(|lesson| !progress.has_finished(lesson.name)).map(|lesson| {
        let words = if done == 0 { text::start_with } else { text::next_lesson }(lang, lesson.title);
        view! { <a class="button primary" href=course.lesson_link(lesson.name)>{words}</a> }
    });
    let rating = Some(progress.rating()).filter(|_| progress.puzzles() > 0);
    let rating = rating.map(|rating| text::your_rating(lang, rating.points(), rating.is_provisional()));
    let best = progress.best_rush().map(|solved| text::best(lang, solved));
    view! {
        {next}
        <div class="ways">
            {card(course.link("puzzles"), text::puzzles(lang), text::puzzles_about(lang), rating.into())}
            {card(course.link("rush"), text::rush(lang), text::rush_about(lang), best.into())}
            {course.own_card(&progress)}
        </div>
        <section class="card">
            <header class="row">
                <h2 class="grow">{text::lessons(lang)}</h2>
                <span class="muted small" data-testid="lessons-done">{text::lessons_done(lang, done, lessons.len())}</span>
            </header>
            <ol class="list lessons">
                {(1..).zip(&lessons).map(|(number, lesson)| row(course, number, lesson, &progress)).collect_view()}
            </ol>
        </section>
    }
    .into_any()
}

/// A way to practise, with the player's figure in it if there is one yet.
pub fn card(link: String, title: &'static str, about: &'static str, figure: Signal<Option<String>>) -> AnyView {
    view! {
        <a class="card way" href=link>
            <strong>{title}</strong>
            <span class="muted small">{about}</span>
            <span class="badge" hidden=move || figure.read().is_none()>{move || figure.get()}</span>
        </a>
    }
    .into_any()
}

fn row(course: &'static dyn Course, number: usize, lesson: &Lesson, progress: &Progress) -> AnyView {
    let is_done = progress.has_finished(lesson.name);
    let sign = if is_done {
        view! { <span class="sign done" role="img" aria-label=text::done(lang())><Icon path=icon::CHECK /></span> }
            .into_any()
    } else {
        view! { <span class="sign" aria-hidden="true">{number}</span> }.into_any()
    };
    let puzzles = lesson.has_puzzles.then(|| {
        let (link, label) = (course.theme_link(lesson.name), text::puzzles_of(lang(), lesson.title));
        view! { <a class="button quiet small" href=link aria-label=label>{text::puzzles(lang())}</a> }
    });
    view! { <li><a class="grow lesson" href=course.lesson_link(lesson.name)>{sign} {lesson.title}</a> {puzzles}</li> }
        .into_any()
}
