//! Puzzles without end, near the player's rating.

use leptos::prelude::*;
use oraksil_learn::{Activity, Outcome};
use oraksil_text::learn as text;
use oraksil_web::{
    lang,
    shell::{route, share},
    widgets::{IconButton, Select, icon},
};

use crate::learn::course::{Course, Label, Lesson};
use crate::learn::frame::{Frame, heading};
use crate::learn::{bookmark, progress};

/// The names of the bookmarks that hold the codes of the puzzle shown, and of the last one that changed the rating.
const SHOWN: &str = "puzzle";
const RATED: &str = "rated";

/// With a `code` it shows that one puzzle, unrated, and then leads on to the others.
pub fn page(course: &'static dyn Course, theme: Option<String>, code: Option<String>) -> Option<AnyView> {
    let lang = lang();
    let themes: Vec<Lesson> = course.lessons().into_iter().filter(|lesson| lesson.has_puzzles).collect();
    let theme = match theme {
        Some(name) => Some(themes.iter().find(|theme| theme.name.eq_ignore_ascii_case(name.trim()))?.name),
        None => None,
    };
    let is_linked = code.is_some();
    let rating = RwSignal::new(progress::read(course).rating());
    let change = RwSignal::new(None);

    let frame = Frame::new(move |puzzle, solved| {
        if !is_linked && bookmark::read(RATED).as_ref() != Some(&puzzle.code) {
            bookmark::write(RATED, &puzzle.code);
            // Read afresh, since another tab may have played too.
            let before = progress::read(course).rating();
            progress::record(course, Activity::Puzzle { rating: puzzle.rating, solved });
            rating.set(before.after(puzzle.rating, solved));
            change.set(Some(i32::from(rating.get().points()) - i32::from(before.points())));
        }
    });
    let deal = move || course.puzzle(theme, rating.get_untracked().points());
    frame.load(code.or_else(|| bookmark::read(SHOWN)).map_or_else(deal, |code| course.linked_puzzle(&code)));
    Effect::new(move || frame.label().into_iter().for_each(|label| bookmark::write(SHOWN, &label.code)));
    let go_on = Callback::new(move |()| {
        change.set(None);
        if is_linked { route::go(&course.link("puzzles")) } else { frame.load(deal()) }
    });

    let standing = view! {
        <span class="standing" data-testid="rating" role="status">
            {move || text::your_rating(lang, rating.get().points(), rating.get().is_provisional())}
            {move || change.get().map(|by| view! { " " <b class:lost={by < 0}>{format!("{by:+}")}</b> })}
        </span>
    };
    let menu = (!is_linked).then(|| theme_menu(course, &themes, theme));
    let is_open = move || frame.outcome() == Outcome::Open && !frame.has_failed();
    // The theme would give the answer away, so it is named only afterwards.
    let about = move || match frame.label().filter(|_| !is_open()) {
        Some(label) => about(course, &themes, &label),
        None => is_linked.then(|| text::unrated(lang).into_any()),
    };
    let words = Signal::derive(move || if is_open() { text::skip } else { text::next_puzzle }(lang));
    let share = move |_| {
        if let Some(label) = frame.label() {
            share::text(route::link(&course.link(&format!("puzzles?puzzle={}", label.code))));
        }
    };
    let page = view! {
        {heading(course, text::puzzles(lang), (menu, standing).into_any())}
        {frame.view()}
        <footer class="way-on">
            <span class="grow small" data-testid="about">{about}</span>
            <IconButton path=icon::LINK label=text::share_puzzle(lang) on:click=share />
            {frame.next_button(words, true.into(), go_on)}
        </footer>
    };
    Some(page.into_any())
}

fn theme_menu(course: &'static dyn Course, themes: &[Lesson], shown: Option<&'static str>) -> AnyView {
    let named = themes.iter().map(|theme| (Some(theme.name), theme.title));
    let options = [(None, text::any_theme(lang()))].into_iter().chain(named).collect();
    let value = RwSignal::new(shown);
    Effect::new(move || match value.get() {
        chosen if chosen == shown => {}
        Some(theme) => route::go(&course.theme_link(theme)),
        None => route::go(&course.link("puzzles")),
    });
    view! { <Select label=text::theme(lang()) options value unlabelled=true /> }.into_any()
}

fn about(course: &'static dyn Course, themes: &[Lesson], label: &Label) -> Option<AnyView> {
    let theme = themes.iter().find(|theme| theme.name == label.theme)?;
    let rating = text::puzzle_rating(lang(), label.rating);
    Some(view! { <a href=course.lesson_link(theme.name)>{theme.title}</a> <br /> {rating} }.into_any())
}
