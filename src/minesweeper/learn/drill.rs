//! The drill: each loss that logic could have prevented, and then fresh puzzles of its theme.

use leptos::prelude::*;
use oraksil_jobs::puzzles::MakeDrill;
use oraksil_learn::{Activity, Progress};
use oraksil_minesweeper::learn::{FatalMove, Turn};
use oraksil_records::Id;
use oraksil_records::minesweeper::drills::Drills;
use oraksil_records::minesweeper::progress::{CAUSES, Causes};
use oraksil_text::minesweeper::learn::{drill_task, nothing_to_drill};
use oraksil_text::{Say, learn as text};
use oraksil_web::{
    lang,
    minesweeper::replays,
    shell::{asking::Asker, clock, other_tabs::settled_changes, random, route, storage::read_in_slices, worker},
};

use super::exercise::exercise_saying;
use crate::learn::course::{Course, Exercise, Label, Pending};
use crate::learn::frame::{Frame, fresh, heading};
use crate::learn::{bookmark, overview, progress};

/// The mistake itself, and then two fresh puzzles.
const STEPS: usize = 3;

/// The name of the bookmark that holds a [`Place`].
const PLACE: &str = "drill";

/// Where Back and a reload go on, once a mistake has been answered and is no longer due.
struct Place {
    game: Id,
    step: usize,
    theme: &'static str,
}

impl Place {
    fn write(self) {
        bookmark::write(PLACE, &format!("{} {} {}", self.game, self.step, self.theme));
    }

    fn read(course: &dyn Course) -> Option<Self> {
        let written = bookmark::read(PLACE)?;
        let [game, step, theme] = written.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let theme = course.lessons().into_iter().find(|lesson| lesson.name == theme)?.name;
        Some(Self { game: game.parse().ok()?, step: step.parse().ok().filter(|&step| step < STEPS)?, theme })
    }
}

async fn drills(progress: Progress) -> Drills {
    let (games, causes) = (replays::stored().await, Causes::new(read_in_slices(&CAUSES).await));
    Drills::new(&games, &causes, &progress, clock::today())
}

pub fn card(course: &'static dyn Course, progress: Progress) -> AnyView {
    let (figure, asker) = (RwSignal::new(None), Asker::default());
    let changes = settled_changes(replays::is_key_of_past_games);
    Effect::new(move || {
        changes.track();
        asker.wait_for(drills(progress.clone()), move |drills| {
            let due = drills.due_count();
            figure.set((due > 0).then(|| text::due(lang(), due)));
        });
    });
    overview::card(course.link("drill"), text::drill(lang()), text::drill_about(lang()), figure.into())
}

#[derive(Clone, Copy)]
enum Phase {
    Looking,
    Practising(Id),
    /// With the days until the next is due, if one ever is.
    NoneDue(Option<u32>),
}

/// Goes through the mistakes that are due. A `chosen` game is practised whether it is due or not.
pub fn page(course: &'static dyn Course, chosen: Option<Id>) -> AnyView {
    let first = chosen.or_else(|| Some(Place::read(course)?.game));
    let phase = RwSignal::new(first.map_or(Phase::Looking, Phase::Practising));
    // A game that gave no puzzle stays due, and must not come round again at once.
    let seen = StoredValue::new(Vec::new());
    let asker = Asker::default();
    let find_next = move || {
        asker.wait_for(drills(progress::read(course)), move |drills| {
            phase.set(match seen.with_value(|seen| drills.next(seen)) {
                Some((0, game)) => Phase::Practising(game),
                soonest => Phase::NoneDue(soonest.map(|(days, _)| days)),
            });
        });
    };
    if first.is_none() {
        find_next();
    }
    let on_done = Callback::new(move |game| {
        seen.write_value().push(game);
        bookmark::write(PLACE, "");
        if chosen.is_some() { route::go(&course.link("drill")) } else { find_next() }
    });
    fresh(move || match phase.get() {
        Phase::Looking => heading(course, text::drill(lang()), ().into_any()),
        Phase::Practising(game) => untrack(|| practice(course, game, on_done)),
        Phase::NoneDue(days) => none_due(course, days),
    })
    .into_any()
}

fn practice(course: &'static dyn Course, game: Id, on_done: Callback<Id>) -> AnyView {
    let lang = lang();
    let left_at = Place::read(course);
    let step = RwSignal::new(left_at.as_ref().map_or(0, |place| place.step));
    let frame = Frame::new(move |Label { theme, .. }, right| {
        Place { game, step: step.get() + 1, theme }.write();
        if step.get() == 0 {
            progress::record(course, Activity::Drill { game: game.into(), day: clock::today(), right });
        }
    });
    let puzzle = move |theme| course.puzzle(Some(theme), progress::read(course).rating().points());
    frame.load(left_at.map_or_else(|| Box::pin(mistake(game)) as Pending, |place| puzzle(place.theme)));
    let go_on = Callback::new(move |()| match frame.label().filter(|_| step.get() + 1 < STEPS) {
        Some(label) => {
            *step.write() += 1;
            frame.load(puzzle(label.theme));
        }
        None => on_done.run(game),
    });
    let enabled = Signal::derive(move || frame.outcome().is_finished() || frame.has_failed());
    let count =
        view! { <span class="muted" data-testid="step">{move || text::step(lang, step.get() + 1, STEPS)}</span> };
    view! {
        {heading(course, text::drill(lang), count.into_any())}
        <p class="idea" hidden=move || frame.has_failed()>
            {move || if step.get() == 0 { text::your_mistake(lang) } else { text::same_theme(lang) }}
        </p>
        {frame.view()}
        <footer class="way-on">
            <a class="grow small" href=format!("#/review?game={game}")>{text::whole_game(lang)}</a>
            {frame.next_button(text::next(lang).into(), enabled, go_on)}
        </footer>
    }
    .into_any()
}

async fn mistake(game: Id) -> Result<Exercise, String> {
    let lang = lang();
    let loss =
        replays::load(game).await.ok().and_then(|replay| FatalMove::of(&replay)).ok_or(nothing_to_drill(lang))?;
    let turn = Turn::numbered(1 + (random::seed() % u64::from(Turn::COUNT - 1)) as u8);
    let puzzle = worker::ask(MakeDrill(loss, turn)).await.map_err(|error| error.say(lang))?;
    Ok(exercise_saying(drill_task(lang), puzzle.ok_or(nothing_to_drill(lang))?))
}

fn none_due(course: &'static dyn Course, days: Option<u32>) -> AnyView {
    let lang = lang();
    let later = days.map_or(text::no_mistakes(lang).into(), |days| text::due_again(lang, days));
    view! {
        {heading(course, text::drill(lang), ().into_any())}
        <div class="empty">
            <p role="status" data-testid="none-due">{text::none_due(lang)} " " {later}</p>
            <a class="button primary" href=course.link("puzzles")>{text::practise(lang)}</a>
        </div>
    }
    .into_any()
}
